//! Sets text in the system's fonts: shaping, direction, fallback and line breaks.

use std::collections::HashMap;
use std::sync::Arc;

use cosmic_text::fontdb::Database;
use cosmic_text::{
    Attrs, AttrsList, Font, FontSystem, LayoutLine, ShapeLine, Shaping, Weight, Wrap,
};

use crate::SheetError;

/// The first that is installed sets the text. Other fonts fill in what it lacks.
pub const FAMILIES: [&str; 6] =
    ["Noto Sans", "Segoe UI", "Helvetica Neue", "Arial", "Liberation Sans", "DejaVu Sans"];

/// The glyph that every font has first.
const NO_SUCH_CHARACTER: u16 = 0;

/// The fonts of this computer. Finding them takes a moment, so keep one for many documents.
pub struct Fonts {
    system: FontSystem,
    /// The lines set for the document in hand, where labels repeat.
    lines: HashMap<(String, bool), Arc<Run>>,
}

/// One line of text at size 1.
pub struct Run {
    pub text: String,
    pub bold: bool,
    pub right_to_left: bool,
    pub width: f32,
    /// From left to right.
    pub glyphs: Vec<Glyph>,
    /// The characters that no font can draw.
    pub missing: String,
}

pub struct Glyph {
    pub face: Face,
    pub id: u16,
    pub x: f32,
    pub rise: f32,
    pub advance: f32,
    /// The characters that it stands for. Empty if an earlier glyph stands for them too.
    pub text: String,
}

#[derive(Clone)]
pub struct Face {
    pub font: Arc<Font>,
    /// Which font of its file it is.
    pub index: u32,
    pub weight: u16,
}

impl AsRef<[u8]> for Face {
    fn as_ref(&self) -> &[u8] {
        self.font.data()
    }
}

impl Fonts {
    pub fn of_system() -> Result<Fonts, SheetError> {
        let mut installed = Database::new();
        installed.load_system_fonts();
        Fonts::new(installed)
    }

    fn new(mut installed: Database) -> Result<Fonts, SheetError> {
        let names = || installed.faces().flat_map(|face| &face.families).map(|(name, _)| &**name);
        let family = FAMILIES.into_iter().find(|family| names().any(|name| name == *family));
        let family = family.or_else(|| names().next()).ok_or(SheetError::NoFont)?.to_owned();
        installed.set_sans_serif_family(family);
        let faces: Vec<_> = installed.faces().map(|face| face.id).collect();
        // The locale picks the simplified forms of Chinese characters, as the app's text has.
        let mut system = FontSystem::new_with_locale_and_db("zh-CN".into(), installed);
        // The shaper panics unless some font loads.
        faces
            .iter()
            .find_map(|&id| system.get_font(id, Weight::NORMAL))
            .ok_or(SheetError::NoFont)?;
        Ok(Fonts { system, lines: HashMap::new() })
    }

    pub(crate) fn forget_lines(&mut self) {
        self.lines.clear();
    }

    pub(crate) fn line(&mut self, text: &str, bold: bool) -> Arc<Run> {
        let key = (text.to_owned(), bold);
        if let Some(run) = self.lines.get(&key) {
            return run.clone();
        }
        let run = self.wrap(text, bold, None).swap_remove(0);
        self.lines.insert(key, run.clone());
        run
    }

    /// At least one line, each at most `width` at size 1.
    pub(crate) fn wrap(&mut self, text: &str, bold: bool, width: Option<f32>) -> Vec<Arc<Run>> {
        let text = printable(text);
        let weight = if bold { Weight::BOLD } else { Weight::NORMAL };
        let attributes = AttrsList::new(&Attrs::new().weight(weight));
        let shaped = ShapeLine::new(&mut self.system, &text, &attributes, Shaping::Advanced, 1);
        let lines = shaped.layout(1.0, width, Wrap::WordOrGlyph, None, None, Default::default());
        lines.iter().map(|line| Arc::new(self.run(&text, line, bold, shaped.rtl))).collect()
    }

    fn run(&mut self, text: &str, line: &LayoutLine, bold: bool, right_to_left: bool) -> Run {
        let left = line.glyphs.iter().map(|glyph| glyph.x).fold(f32::INFINITY, f32::min);
        let mut placed: Vec<_> = line.glyphs.iter().collect();
        placed.sort_by(|a, b| a.x.total_cmp(&b.x));
        let (mut glyphs, mut missing, mut spelled) = (Vec::new(), String::new(), Vec::new());
        for glyph in placed {
            let Some(font) = self.system.get_font(glyph.font_id, glyph.font_weight) else {
                continue;
            };
            let index = self.system.db().face(glyph.font_id).map_or(0, |face| face.index);
            let face = Face { font, index, weight: glyph.font_weight.0 };
            let cluster = text.get(glyph.start..glyph.end).unwrap_or_default();
            if glyph.glyph_id == NO_SUCH_CHARACTER {
                missing += cluster;
            }
            let text = if spelled.contains(&glyph.start) { "" } else { cluster }.to_owned();
            spelled.push(glyph.start);
            let (x, rise) = (glyph.x + glyph.x_offset - left, glyph.y_offset - glyph.y);
            glyphs.push(Glyph { face, id: glyph.glyph_id, x, rise, advance: glyph.w, text });
        }
        let start = line.glyphs.iter().map(|glyph| glyph.start).min().unwrap_or(0);
        let end = line.glyphs.iter().map(|glyph| glyph.end).max().unwrap_or(0);
        let text = text.get(start..end).unwrap_or_default().to_owned();
        Run { text, bold, right_to_left, width: line.w, glyphs, missing }
    }
}

/// One line that XML can hold. It has no way to write most control characters.
pub fn printable(text: &str) -> String {
    let shown = |c: char| match c {
        '\t'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER,
        c if c.is_control() => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    text.trim().chars().map(shown).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_computer_without_fonts_is_an_error() {
        assert_eq!(Fonts::new(Database::new()).err(), Some(SheetError::NoFont));
    }

    #[test]
    fn arabic_is_joined_and_runs_from_the_right() {
        let fonts = &mut Fonts::of_system().unwrap();
        let (word, alone) = (fonts.line("سلمى", false), fonts.line("س", false));
        assert_eq!(word.missing, "", "this test needs a font with Arabic, such as DejaVu Sans");
        let from_left: Vec<&str> = word.glyphs.iter().map(|glyph| &*glyph.text).collect();
        assert_eq!(from_left, ["ى", "م", "ل", "س"]);
        assert_ne!(word.glyphs[3].id, alone.glyphs[0].id);
    }
}
