//! Writes pages as one PDF, which carries every glyph that it uses.

use std::collections::HashMap;
use std::sync::Arc;

use cosmic_text::fontdb;
use krilla::color::rgb;
use krilla::error::KrillaResult;
use krilla::geom::{PathBuilder, Point};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};

use crate::Paper;
use crate::fonts::{Face, Run};
use crate::shape::{Anchor, Area, HAIRLINE, Ink, Shape};

/// How far a Bézier curve's handles stop short of the corner, to draw a quarter circle.
const HANDLE: f32 = 1.0 - 0.552_284_8;

pub fn write(title: &str, paper: Paper, pages: &[Vec<Shape>]) -> Vec<u8> {
    let attempt =
        |as_outlines| Writer { as_outlines, fonts: HashMap::new() }.write(title, paper, pages);
    // A damaged font can be drawn but not embedded, and its page must still print.
    attempt(false).or_else(|_| attempt(true)).expect("only embedding a font can fail")
}

struct Writer {
    /// Text is drawn as shapes, which can't be searched or copied.
    as_outlines: bool,
    fonts: HashMap<(fontdb::ID, u16), Option<Font>>,
}

impl Writer {
    fn write(mut self, title: &str, paper: Paper, pages: &[Vec<Shape>]) -> KrillaResult<Vec<u8>> {
        let mut document = krilla::Document::new();
        document.set_metadata(Metadata::new().title(title.into()));
        let (width, height) = paper.size();
        for shapes in pages {
            let settings = PageSettings::from_wh(width, height).expect("paper has a size");
            let mut page = document.start_page_with(settings);
            let mut surface = page.surface();
            shapes.iter().for_each(|shape| self.draw(&mut surface, shape));
        }
        document.finish()
    }

    fn draw(&mut self, surface: &mut Surface, shape: &Shape) {
        match *shape {
            Shape::Panel { area, radius, fill, edge } => {
                set_inks(surface, Some(fill), edge.map(|ink| (ink, HAIRLINE)));
                draw_path(surface, rounded(area, radius));
            }
            Shape::Stroke { from, to, width, ink } => {
                let mut path = PathBuilder::new();
                path.move_to(from.0, from.1);
                path.line_to(to.0, to.1);
                set_inks(surface, None, Some((ink, width)));
                draw_path(surface, path);
            }
            Shape::Disc { centre, radius, ink } => {
                set_inks(surface, Some(ink), None);
                draw_path(surface, rounded(Area::around(centre, 2.0 * radius), radius));
            }
            Shape::Text { ref run, at: (x, y), anchor, size, ink } => {
                let left = match anchor {
                    Anchor::Left => x,
                    Anchor::Middle => x - run.width * size / 2.0,
                    Anchor::Right => x - run.width * size,
                };
                set_inks(surface, Some(ink), None);
                self.draw_text(surface, run, (left, y), size);
            }
        }
    }

    fn draw_text(&mut self, surface: &mut Surface, run: &Run, (left, y): (f32, f32), size: f32) {
        for glyph in &run.glyphs {
            let Some(font) = self.font(&glyph.face) else { continue };
            let (id, text) = (GlyphId::new(glyph.id.into()), &glyph.text);
            let set = KrillaGlyph::new(id, glyph.advance, 0.0, 0.0, 0.0, 0..text.len(), None);
            let at = Point::from_xy(left + glyph.x * size, y - glyph.rise * size);
            surface.draw_glyphs(at, &[set], font, text, size, self.as_outlines);
        }
    }

    fn font(&mut self, face: &Face) -> Option<Font> {
        let read = || {
            let file: Arc<dyn AsRef<[u8]> + Send + Sync> = Arc::new(face.clone());
            Font::new_variable(file.into(), face.index, &[(Tag::new(b"wght"), face.weight.into())])
        };
        self.fonts.entry((face.font.id(), face.weight)).or_insert_with(read).clone()
    }
}

fn set_inks(surface: &mut Surface, fill: Option<Ink>, pen: Option<(Ink, f32)>) {
    let paint = |Ink([red, green, blue])| Paint::from(rgb::Color::new(red, green, blue));
    surface.set_fill(fill.map(|ink| Fill { paint: paint(ink), ..Fill::default() }));
    surface.set_stroke(pen.map(|(ink, width)| Stroke {
        paint: paint(ink),
        width,
        line_cap: LineCap::Round,
        ..Stroke::default()
    }));
}

fn draw_path(surface: &mut Surface, path: PathBuilder) {
    if let Some(path) = path.finish() {
        surface.draw_path(&path);
    }
}

fn rounded(area: Area, radius: f32) -> PathBuilder {
    let (left, top, right, bottom) = (area.x, area.y, area.right(), area.bottom());
    let handle = radius * HANDLE;
    let mut path = PathBuilder::new();
    path.move_to(left + radius, top);
    path.line_to(right - radius, top);
    path.cubic_to(right - handle, top, right, top + handle, right, top + radius);
    path.line_to(right, bottom - radius);
    path.cubic_to(right, bottom - handle, right - handle, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.cubic_to(left + handle, bottom, left, bottom - handle, left, bottom - radius);
    path.line_to(left, top + radius);
    path.cubic_to(left, top + handle, left + handle, top, left + radius, top);
    path.close();
    path
}
