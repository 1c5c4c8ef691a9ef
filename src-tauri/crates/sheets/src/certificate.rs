//! A page to hang on the wall, for each player of a tournament.

use record::Colour;

use crate::canvas::{Align, Canvas, Style};
use crate::frame::LABEL;
use crate::shape::{Area, Ink, MM, Shape};
use crate::{Document, Fonts, Paper, Words};

/// The border is a row of boxes, as in a game.
const BOX: f32 = 12.0 * MM;
const MEDALS: [Ink; 3] =
    [Ink([0xd9, 0x97, 0x00]), Ink([0x8c, 0x93, 0x9b]), Ink([0xb0, 0x6a, 0x35])];

#[derive(Clone, Debug)]
#[cfg_attr(feature = "wire", derive(serde::Deserialize, specta::Type))]
#[non_exhaustive]
pub struct Certificate {
    pub name: String,
    /// The first three get a medal with their number.
    pub place: u8,
    /// What they did, in a line.
    pub deed: String,
}

impl Certificate {
    pub fn new(name: &str, place: u8, deed: &str) -> Certificate {
        Certificate { name: name.into(), place, deed: deed.into() }
    }

    /// The words' title heads each, and their subtitle names the tournament.
    pub fn lay_out(
        all: &[Certificate],
        fonts: &mut Fonts,
        paper: Paper,
        words: &Words,
    ) -> Document {
        let canvas = &mut Canvas::new(fonts, paper, words);
        let page = |certificate: &Certificate| {
            let inside = draw_border(canvas);
            certificate.draw(canvas, inside);
            std::mem::take(&mut canvas.shapes)
        };
        let pages = all.iter().map(page).collect();
        Document::new(fonts, paper, words, pages)
    }

    fn draw(&self, canvas: &mut Canvas, mut body: Area) {
        let words = canvas.words;
        let mut foot = body.cut_bottom(22.0);
        canvas.blank(&words.date, foot.cut_start(foot.width * 0.45), LABEL);
        canvas.text(&words.footer, foot, Align::End, LABEL);

        body.cut_top(40.0);
        canvas.text(
            &words.title,
            body.cut_top(54.0),
            Align::Centre,
            Style::bold(40.0, Ink::ACCENT),
        );
        canvas.text(
            &words.subtitle,
            body.cut_top(34.0),
            Align::Centre,
            Style::plain(19.0, Ink::SOFT),
        );
        let medal = Area::around(body.cut_top(220.0).centre(), 130.0);
        match usize::from(self.place).checked_sub(1).and_then(|it| MEDALS.get(it)) {
            Some(&ink) => {
                canvas.shapes.push(Shape::Disc {
                    centre: medal.centre(),
                    radius: 76.0,
                    ink: ink.tint(),
                });
                canvas.badge(self.place.into(), medal, ink);
            }
            None => {
                for (cell, colour) in medal.cells(2, 2, 0.0).zip(Colour::ALL) {
                    draw_box(canvas, cell, Ink::of(colour), 4.0);
                }
            }
        }
        canvas.text(&self.name, body.cut_top(56.0), Align::Centre, Style::bold(34.0, Ink::BLACK));
        canvas.text(&self.deed, body.cut_top(34.0), Align::Centre, Style::plain(17.0, Ink::BLACK));
    }
}

/// Returns the room inside it.
fn draw_border(canvas: &mut Canvas) -> Area {
    let (width, height) = canvas.paper.size();
    let [columns, rows] = [width, height].map(|side| (side / BOX) as usize - 2);
    let (across, down) = (columns as f32 * BOX, rows as f32 * BOX);
    let ring =
        Area { x: (width - across) / 2.0, y: (height - down) / 2.0, width: across, height: down };
    for (index, cell) in ring.cells(columns, rows, 0.0).enumerate() {
        let (column, row) = (index % columns, index / columns);
        if [0, columns - 1].contains(&column) || [0, rows - 1].contains(&row) {
            draw_box(canvas, cell, Ink::of(Colour::ALL[(column + row) % Colour::ALL.len()]), 1.4);
        }
    }
    ring.inset(BOX + 24.0)
}

fn draw_box(canvas: &mut Canvas, area: Area, ink: Ink, width: f32) {
    let (left, top, right, bottom) = (area.x, area.y, area.right(), area.bottom());
    let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
    let tile = area.inset(area.width * 0.16);
    canvas.shapes.push(Shape::Panel {
        area: tile,
        radius: tile.width * 0.14,
        fill: ink.tint(),
        edge: None,
    });
    for (index, &from) in corners.iter().enumerate() {
        canvas.shapes.push(Shape::Stroke { from, to: corners[(index + 1) % 4], width, ink });
    }
    let dot = |centre| Shape::Disc { centre, radius: 1.7 * width, ink: Ink::BLACK };
    canvas.shapes.extend(corners.map(dot));
}
