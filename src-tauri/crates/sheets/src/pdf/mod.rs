//! Writes pages as one PDF, which carries every glyph that it uses.

mod face;
mod type3;

pub use face::Face;
use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use self::type3::Glyphs;
use crate::Paper;
use crate::shape::{Anchor, Area, HAIRLINE, Ink, Shape};

/// How far a Bézier curve's handles stop short of the corner, to draw a quarter circle.
const HANDLE: f32 = 1.0 - 0.552_284_8;

struct File {
    pdf: Pdf,
    next: Ref,
}

impl File {
    fn reserve(&mut self) -> Ref {
        self.next.bump()
    }

    fn stream(&mut self, bytes: &[u8]) -> Ref {
        let id = self.reserve();
        self.pdf.stream(id, &deflated(bytes)).filter(Filter::FlateDecode);
        id
    }
}

fn deflated(bytes: &[u8]) -> Vec<u8> {
    compress_to_vec_zlib(bytes, 6)
}

pub fn write(title: &str, paper: Paper, pages: &[Vec<Shape>]) -> Vec<u8> {
    let mut file = File { pdf: Pdf::new(), next: Ref::new(1) };
    let [catalogue, tree, about] = [(); 3].map(|()| file.reserve());
    let ((width, height), mut glyphs) = (paper.size(), Glyphs::default());
    let mut contents = Vec::new();
    for shapes in pages {
        let mut content = Content::new();
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, height]).set_line_cap(LineCapStyle::RoundCap);
        shapes.iter().for_each(|shape| draw(&mut content, &mut glyphs, shape));
        contents.push((file.reserve(), file.stream(&content.finish())));
    }
    let fonts = glyphs.write(&mut file);
    let mut pdf = file.pdf;
    for &(id, content) in &contents {
        let mut page = pdf.page(id);
        page.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(content);
        page.resources().fonts().pairs(fonts.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
        page.finish();
    }
    pdf.pages(tree).kids(contents.iter().map(|&(id, _)| id)).count(contents.len() as i32);
    pdf.catalog(catalogue).pages(tree);
    pdf.document_info(about).title(TextStr(title));
    pdf.finish()
}

fn draw(content: &mut Content, glyphs: &mut Glyphs, shape: &Shape) {
    match *shape {
        Shape::Panel { area, radius, fill, edge } => {
            content.set_fill_rgb(channel(fill, 0), channel(fill, 1), channel(fill, 2));
            edge.inspect(|&ink| set_pen(content, ink, HAIRLINE));
            rounded(content, area, radius);
            if edge.is_some() {
                content.fill_nonzero_and_stroke()
            } else {
                content.fill_nonzero()
            };
        }
        Shape::Stroke { from, to, width, ink } => {
            set_pen(content, ink, width);
            content.move_to(from.0, from.1).line_to(to.0, to.1).stroke();
        }
        Shape::Disc { centre, radius, ink } => {
            let area = Area::around(centre, 2.0 * radius);
            draw(content, glyphs, &Shape::Panel { area, radius, fill: ink, edge: None });
        }
        Shape::Text { ref run, at: (x, y), anchor, size, ink } => {
            let left = match anchor {
                Anchor::Left => x,
                Anchor::Middle => x - run.width * size / 2.0,
                Anchor::Right => x - run.width * size,
            };
            content.set_fill_rgb(channel(ink, 0), channel(ink, 1), channel(ink, 2)).begin_text();
            for glyph in &run.glyphs {
                let (font, code) = glyphs.code_of(glyph);
                let (x, y) = (left + glyph.x * size, y - glyph.rise * size);
                content.set_font(Name(font.as_bytes()), size);
                content.set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]).show(Str(&[code]));
            }
            content.end_text();
        }
    }
}

fn channel(ink: Ink, index: usize) -> f32 {
    f32::from(ink.0[index]) / 255.0
}

fn set_pen(content: &mut Content, ink: Ink, width: f32) {
    content.set_stroke_rgb(channel(ink, 0), channel(ink, 1), channel(ink, 2)).set_line_width(width);
}

fn rounded(content: &mut Content, area: Area, radius: f32) {
    let (left, top, right, bottom) = (area.x, area.y, area.right(), area.bottom());
    let handle = radius * HANDLE;
    content
        .move_to(left + radius, top)
        .line_to(right - radius, top)
        .cubic_to(right - handle, top, right, top + handle, right, top + radius)
        .line_to(right, bottom - radius)
        .cubic_to(right, bottom - handle, right - handle, bottom, right - radius, bottom)
        .line_to(left + radius, bottom)
        .cubic_to(left + handle, bottom, left, bottom - handle, left, bottom - radius)
        .line_to(left, top + radius)
        .cubic_to(left, top + handle, left + handle, top, left + radius, top)
        .close_path();
}
