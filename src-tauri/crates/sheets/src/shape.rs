//! What a page is made of. The origin is its top left corner.

use std::sync::Arc;

use record::Colour;

use crate::fonts::Run;

pub const MM: f32 = 72.0 / 25.4;

pub type Point = (f32, f32);

#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink(pub [u8; 3]);

/// Which part of a text is at its given place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Anchor {
    Left,
    Middle,
    Right,
}

pub enum Shape {
    Panel {
        area: Area,
        radius: f32,
        fill: Ink,
        edge: Option<Ink>,
    },
    /// With round ends.
    Stroke {
        from: Point,
        to: Point,
        width: f32,
        ink: Ink,
    },
    Disc {
        centre: Point,
        radius: f32,
        ink: Ink,
    },
    /// `at` is on the baseline.
    Text {
        run: Arc<Run>,
        at: Point,
        anchor: Anchor,
        size: f32,
        ink: Ink,
    },
}

pub const HAIRLINE: f32 = 0.6;

impl Ink {
    pub const BLACK: Ink = Ink([0x1c, 0x1b, 0x1a]);
    pub const SOFT: Ink = Ink([0x5c, 0x58, 0x54]);
    pub const RULE: Ink = Ink([0xa8, 0xa4, 0x9e]);
    pub const TINT: Ink = Ink([0xec, 0xe9, 0xe3]);
    pub const WHITE: Ink = Ink([0xff; 3]);
    pub const ACCENT: Ink = Ink([0x1f, 0x4a, 0x48]);
    pub const ANSWER: Ink = Ink([0xc2, 0x2f, 0x22]);

    /// Dark enough for a line to survive a black and white printer.
    pub fn of(colour: Colour) -> Ink {
        Ink(match colour {
            Colour::Blue => [0x00, 0x72, 0xb2],
            Colour::Orange => [0xc8, 0x52, 0x00],
            Colour::Green => [0x00, 0x80, 0x5d],
            Colour::Pink => [0xb8, 0x48, 0x8a],
            Colour::Gold => [0xa8, 0x74, 0x00],
            Colour::Violet => [0x6a, 0x4c, 0xc0],
        })
    }

    /// A wash that takes little toner and leaves a letter on it readable.
    pub fn tint(self) -> Ink {
        Ink(self.0.map(|channel| 255 - (255 - channel) / 6))
    }
}

impl Area {
    pub fn around((x, y): Point, side: f32) -> Area {
        Area { x: x - side / 2.0, y: y - side / 2.0, width: side, height: side }
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn centre(self) -> Point {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn inset(self, by: f32) -> Area {
        let (width, height) = (self.width - 2.0 * by, self.height - 2.0 * by);
        Area { x: self.x + by, y: self.y + by, width, height }
    }

    /// Each `cut` returns a strip from one side, and keeps the rest.
    pub fn cut_top(&mut self, height: f32) -> Area {
        let strip = Area { height, ..*self };
        (self.y, self.height) = (self.y + height, self.height - height);
        strip
    }

    pub fn cut_bottom(&mut self, height: f32) -> Area {
        self.height -= height;
        Area { y: self.bottom(), height, ..*self }
    }

    pub fn cut_start(&mut self, width: f32) -> Area {
        let strip = Area { width, ..*self };
        (self.x, self.width) = (self.x + width, self.width - width);
        strip
    }

    pub fn cut_end(&mut self, width: f32) -> Area {
        self.width -= width;
        Area { x: self.right(), width, ..*self }
    }

    /// Equal cells, row by row.
    pub fn cells(self, columns: usize, rows: usize, gap: f32) -> impl Iterator<Item = Area> {
        let width = (self.width + gap) / columns as f32 - gap;
        let height = (self.height + gap) / rows as f32 - gap;
        (0..columns * rows).map(move |index| Area {
            x: self.x + (index % columns) as f32 * (width + gap),
            y: self.y + (index / columns) as f32 * (height + gap),
            width,
            height,
        })
    }
}
