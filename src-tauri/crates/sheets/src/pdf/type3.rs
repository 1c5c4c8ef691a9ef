//! The glyphs of a document, gathered into Type 3 fonts, in which each glyph is a small drawing.
//!
//! That one kind serves every font file (TrueType, CFF, variable or bitmap) with no subsetting,
//! and the text can still be searched and copied.

use std::collections::HashMap;

use cosmic_text::fontdb;
use cosmic_text::skrifa::outline::pen::PathElement;
use pdf_writer::types::{SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Finish, Name, Rect, Ref, Str};

use super::face::{EM, Face, Picture};
use super::{File, deflated};
use crate::fonts::Glyph;

const GLYPHS_IN_A_FONT: usize = 256;

#[derive(Default)]
pub struct Glyphs {
    used: Vec<Used>,
    places: HashMap<(fontdb::ID, u16, u16, String), usize>,
}

struct Used {
    face: Face,
    id: u16,
    width: f32,
    text: String,
}

impl Glyphs {
    /// The name of the glyph's font, and its code there.
    pub fn code_of(&mut self, glyph: &Glyph) -> (String, u8) {
        let Glyph { face, id, advance, text, .. } = glyph;
        let key = (face.font.id(), face.weight, *id, text.clone());
        let place = *self.places.entry(key).or_insert_with(|| {
            let (face, text) = (face.clone(), text.clone());
            self.used.push(Used { face, id: *id, width: advance * EM, text });
            self.used.len() - 1
        });
        (font_name(place / GLYPHS_IN_A_FONT), (place % GLYPHS_IN_A_FONT) as u8)
    }

    pub(super) fn write(&self, file: &mut File) -> Vec<(String, Ref)> {
        let fonts = self.used.chunks(GLYPHS_IN_A_FONT).enumerate();
        fonts.map(|(index, glyphs)| (font_name(index), write_font(file, glyphs))).collect()
    }
}

fn font_name(index: usize) -> String {
    format!("F{index}")
}

fn write_font(file: &mut File, glyphs: &[Used]) -> Ref {
    let names: Vec<String> = (0..glyphs.len()).map(|code| format!("g{code}")).collect();
    let names = || names.iter().map(|name| Name(name.as_bytes()));
    let system = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"UCS"), supplement: 0 };
    let mut meanings = UnicodeCmap::<u8>::new(Name(b"Adobe-Identity-UCS"), system);
    let (mut drawings, mut images) = (Vec::new(), Vec::new());
    for ((code, glyph), name) in (0..=u8::MAX).zip(glyphs).zip(names()) {
        if !glyph.text.is_empty() {
            meanings.pair_with_multiple(code, glyph.text.chars());
        }
        let mut content = Content::new();
        if let Some(picture) = glyph.face.picture(glyph.id) {
            content.start_color_glyph(glyph.width).transform(picture.placement).x_object(name);
            images.push((name, write_image(file, &picture)));
        } else {
            trace(&mut content, glyph.width, &glyph.face.outline(glyph.id));
        }
        drawings.push((name, file.stream(&content.finish())));
    }
    let (id, meanings) = (file.reserve(), file.stream(&meanings.finish()));
    let mut font = file.pdf.type3_font(id);
    font.bbox(Rect::new(-EM, -EM, 2.0 * EM, 2.0 * EM));
    font.matrix([1.0 / EM, 0.0, 0.0, 1.0 / EM, 0.0, 0.0]).to_unicode(meanings);
    font.first_char(0).last_char((glyphs.len() - 1) as u8);
    font.widths(glyphs.iter().map(|glyph| glyph.width));
    font.char_procs().pairs(drawings);
    font.encoding_custom().differences().consecutive(0, names());
    font.resources().x_objects().pairs(images);
    font.finish();
    id
}

fn trace(content: &mut Content, width: f32, outline: &[PathElement]) {
    let points = outline.iter().flat_map(|element| match *element {
        PathElement::MoveTo { x, y } | PathElement::LineTo { x, y } => vec![(x, y)],
        PathElement::QuadTo { cx0, cy0, x, y } => vec![(cx0, cy0), (x, y)],
        PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => vec![(cx0, cy0), (cx1, cy1), (x, y)],
        PathElement::Close => vec![],
    });
    let [left, bottom, right, top] = points
        .fold([0.0f32; 4], |[left, bottom, right, top], (x, y)| {
            [left.min(x), bottom.min(y), right.max(x), top.max(y)]
        });
    content.start_shape_glyph(width, left, bottom, right, top);
    let mut pen = (0.0, 0.0);
    for &element in outline {
        match element {
            PathElement::MoveTo { x, y } => {
                content.move_to(x, y);
                pen = (x, y);
            }
            PathElement::LineTo { x, y } => {
                content.line_to(x, y);
                pen = (x, y);
            }
            PathElement::QuadTo { cx0, cy0, x, y } => {
                // PDF has only cubic curves.
                let handle = |end: f32, control: f32| (end + 2.0 * control) / 3.0;
                let (x0, y0) = (handle(pen.0, cx0), handle(pen.1, cy0));
                content.cubic_to(x0, y0, handle(x, cx0), handle(y, cy0), x, y);
                pen = (x, y);
            }
            PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => {
                content.cubic_to(cx0, cy0, cx1, cy1, x, y);
                pen = (x, y);
            }
            PathElement::Close => _ = content.close_path(),
        }
    }
    if !outline.is_empty() {
        content.fill_nonzero();
    }
}

fn write_image(file: &mut File, picture: &Picture) -> Ref {
    let (id, mask) = (file.reserve(), file.reserve());
    for (plane, samples) in [(id, &picture.rgb), (mask, &picture.alpha)] {
        let samples = deflated(samples);
        let mut image = file.pdf.image_xobject(plane, &samples);
        image.width(picture.pixels.0 as i32).height(picture.pixels.1 as i32);
        image.bits_per_component(8).filter(Filter::FlateDecode);
        if plane == id {
            image.s_mask(mask).color_space().device_rgb();
        } else {
            image.color_space().device_gray();
        }
    }
    id
}
