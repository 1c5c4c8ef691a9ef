//! One page being laid out. Places are given as for a left-to-right page, and mirrored here.

use std::sync::Arc;

use unicode_segmentation::UnicodeSegmentation;

use crate::fonts::{Fonts, Run};
use crate::shape::{Anchor, Area, HAIRLINE, Ink, Shape};
use crate::{Paper, Words};

/// From the middle of a capital letter down to the baseline, at size 1.
const HALF_CAPITAL: f32 = 0.36;
const LEADING: f32 = 1.45;
/// Text that is too long shrinks this far, and is then cut short.
const SMALLEST_SCALE: f32 = 0.7;

pub struct Canvas<'a> {
    pub words: &'a Words,
    pub paper: Paper,
    pub fonts: &'a mut Fonts,
    pub shapes: Vec<Shape>,
}

#[derive(Clone, Copy)]
pub struct Style {
    pub size: f32,
    pub bold: bool,
    pub ink: Ink,
}

#[derive(Clone, Copy)]
pub enum Align {
    Start,
    Centre,
    End,
}

impl Style {
    pub const fn plain(size: f32, ink: Ink) -> Style {
        Style { size, bold: false, ink }
    }

    pub const fn bold(size: f32, ink: Ink) -> Style {
        Style { size, bold: true, ink }
    }

    pub fn line_height(self) -> f32 {
        self.size * LEADING
    }
}

impl<'a> Canvas<'a> {
    pub fn new(fonts: &'a mut Fonts, paper: Paper, words: &'a Words) -> Canvas<'a> {
        Canvas { words, paper, fonts, shapes: Vec::new() }
    }

    /// Where an area is on the paper. Mirroring twice gives it back.
    pub fn mirrored(&self, area: Area) -> Area {
        match self.words.right_to_left {
            true => Area { x: self.paper.size().0 - area.right(), ..area },
            false => area,
        }
    }

    /// One line, made to fit and centred from top to bottom. Returns its width.
    pub fn text(&mut self, text: &str, area: Area, align: Align, style: Style) -> f32 {
        let mut run = self.fonts.line(text, style.bold);
        let size = (area.width / run.width).clamp(style.size * SMALLEST_SCALE, style.size);
        let mut kept: Vec<&str> = text.graphemes(true).collect();
        while run.width * size > area.width + 0.01 && kept.len() > 1 {
            let share = area.width / (run.width * size);
            kept.truncate(((kept.len() as f32 * share) as usize).clamp(1, kept.len() - 1));
            run = self.fonts.line(&format!("{}…", kept.concat().trim_end()), style.bold);
        }
        let width = run.width * size;
        self.place(run, area, align, Style { size, ..style });
        width
    }

    /// As many lines as it needs, cut from the top of `area`.
    pub fn paragraph(&mut self, text: &str, area: &mut Area, style: Style) {
        self.aligned_paragraph(text, area, Align::Start, style);
    }

    pub fn aligned_paragraph(&mut self, text: &str, area: &mut Area, align: Align, style: Style) {
        for run in self.fonts.wrap(text, style.bold, Some(area.width / style.size)) {
            self.place(run, area.cut_top(style.line_height()), align, style);
        }
    }

    /// The size at which a paragraph of this width breaks no word, as far as text may shrink.
    pub fn size_for_words(&mut self, text: &str, width: f32, style: Style) -> f32 {
        // With room for a hyphen, at which a line may end.
        let widths =
            text.unicode_words().map(|it| self.fonts.line(&format!("{it}-"), style.bold).width);
        (width / widths.fold(0.0, f32::max)).clamp(style.size * SMALLEST_SCALE, style.size)
    }

    /// How many lines `paragraph` would take.
    pub fn line_count(&mut self, text: &str, width: f32, style: Style) -> usize {
        self.fonts.wrap(text, style.bold, Some(width / style.size)).len()
    }

    /// A label, and a line to write on that fills the rest.
    pub fn blank(&mut self, label: &str, mut area: Area, style: Style) {
        let width = self.text(label, Area { width: area.width * 0.6, ..area }, Align::Start, style);
        area.cut_start(width + 4.0);
        self.rule(Area { y: area.centre().1 + style.size * 0.55, ..area }, HAIRLINE, Ink::RULE);
    }

    /// Along the top of `area`.
    pub fn rule(&mut self, area: Area, width: f32, ink: Ink) {
        let area = self.mirrored(area);
        let (from, to) = ((area.x, area.y), (area.right(), area.y));
        self.shapes.push(Shape::Stroke { from, to, width, ink });
    }

    pub fn panel(&mut self, area: Area, radius: f32, fill: Ink, edge: Option<Ink>) {
        self.shapes.push(Shape::Panel { area: self.mirrored(area), radius, fill, edge });
    }

    /// A white number on a disc that fills `area`.
    pub fn badge(&mut self, number: usize, area: Area, ink: Ink) {
        let (centre, radius) = (self.mirrored(area).centre(), area.width / 2.0);
        self.shapes.push(Shape::Disc { centre, radius, ink });
        let style = Style::bold(radius * 1.2, Ink::WHITE);
        self.text(&number.to_string(), area.inset(radius * 0.2), Align::Centre, style);
    }

    /// A player's box, as on the board and in a legend.
    pub fn token(&mut self, mark: &str, area: Area, ink: Ink) {
        self.panel(area, area.width * 0.14, ink.tint(), None);
        // Emoji have no bold, and asking for it would find them in odd fonts.
        let bold = mark.chars().all(char::is_alphanumeric);
        let size = area.width * f32::min(0.6, 0.8 / self.fonts.line(mark, bold).width);
        self.text(mark, area, Align::Centre, Style { size, bold, ink: Ink::BLACK });
    }

    fn place(&mut self, run: Arc<Run>, area: Area, align: Align, Style { size, ink, .. }: Style) {
        let area = self.mirrored(area);
        let (x, anchor) = match (align, self.words.right_to_left) {
            (Align::Centre, _) => (area.centre().0, Anchor::Middle),
            (Align::Start, false) | (Align::End, true) => (area.x, Anchor::Left),
            (Align::Start, true) | (Align::End, false) => (area.right(), Anchor::Right),
        };
        if !run.text.is_empty() {
            let at = (x, area.centre().1 + size * HALF_CAPITAL);
            self.shapes.push(Shape::Text { run, at, anchor, size, ink });
        }
    }
}
