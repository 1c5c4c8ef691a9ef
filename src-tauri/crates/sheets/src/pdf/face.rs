//! Reads a glyph from its font, as an outline or, for many emoji, a picture.

use std::io::Cursor;
use std::sync::Arc;

use cosmic_text::Font;
use cosmic_text::skrifa::bitmap::{BitmapData, BitmapGlyph, Origin};
use cosmic_text::skrifa::instance::Size;
use cosmic_text::skrifa::outline::pen::PathElement;
use cosmic_text::skrifa::{FontRef, GlyphId, MetadataProvider};
use png::{ColorType, Decoder, Transformations};

/// The size of the em that glyphs are measured in, with y upwards.
pub const EM: f32 = 1000.0;

#[derive(Clone)]
pub struct Face {
    pub font: Arc<Font>,
    /// Which font of its file it is.
    pub index: u32,
    pub weight: u16,
}

pub struct Picture {
    pub pixels: (u32, u32),
    pub rgb: Vec<u8>,
    pub alpha: Vec<u8>,
    /// From the unit square to its place in the em.
    pub placement: [f32; 6],
}

impl Face {
    /// False for the font's sign for a missing character, and for emoji that are only gradients.
    pub fn can_draw(&self, id: u16) -> bool {
        let is_painted = self.read(|font| font.color_glyphs().get(id.into()).map(drop)).is_some();
        let has_bitmap = || self.read(|font| bitmap(&font, id.into()).map(drop)).is_some();
        id != 0 && (!is_painted || has_bitmap() || !self.outline(id).is_empty())
    }

    pub fn outline(&self, id: u16) -> Vec<PathElement> {
        let mut path = Vec::new();
        self.read(|font| {
            let location = font.axes().location([("wght", f32::from(self.weight))]);
            font.outline_glyphs().get(id.into())?.draw((Size::new(EM), &location), &mut path).ok()
        });
        path
    }

    pub fn picture(&self, id: u16) -> Option<Picture> {
        self.read(|font| {
            let glyph = bitmap(&font, id.into())?;
            let BitmapData::Png(png) = glyph.data else { return None };
            let mut decoder = Decoder::new(Cursor::new(png));
            decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
            let mut reader = decoder.read_info().ok()?;
            let mut bytes = vec![0; reader.output_buffer_size()?];
            let frame = reader.next_frame(&mut bytes).ok()?;
            let is_grey = frame.color_type == ColorType::GrayscaleAlpha;
            let pixels = bytes[..frame.buffer_size()].chunks_exact(if is_grey { 2 } else { 4 });
            let colour = |it: &[u8]| if is_grey { [it[0]; 3] } else { [it[0], it[1], it[2]] };

            let scale = EM / glyph.ppem_y;
            let (width, height) = (frame.width as f32 * scale, frame.height as f32 * scale);
            let (left, edge) = (glyph.inner_bearing_x * scale, glyph.inner_bearing_y * scale);
            let bottom =
                if glyph.placement_origin == Origin::TopLeft { edge - height } else { edge };
            Some(Picture {
                pixels: (frame.width, frame.height),
                rgb: pixels.clone().flat_map(colour).collect(),
                alpha: pixels.map(|pixel| pixel[pixel.len() - 1]).collect(),
                placement: [width, 0.0, 0.0, height, left, bottom],
            })
        })
    }

    fn read<T>(&self, reader: impl FnOnce(FontRef) -> Option<T>) -> Option<T> {
        reader(FontRef::from_index(self.font.data(), self.index).ok()?)
    }
}

/// The largest that the font has.
fn bitmap<'a>(font: &FontRef<'a>, id: GlyphId) -> Option<BitmapGlyph<'a>> {
    font.bitmap_strikes().glyph_for_size(Size::unscaled(), id)
}
