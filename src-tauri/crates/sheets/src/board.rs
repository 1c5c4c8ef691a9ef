//! A board placed on a page. It reads from the left in every language.

use rules::{Dot, Grid, Line, Square};

use crate::canvas::{Align, Canvas, Style};
use crate::shape::{Area, Ink, Point, Shape};

/// The room for coordinates, above the board and to its left.
const GUTTER: f32 = 15.0;

pub struct Board {
    outline: rules::Shape,
    origin: Point,
    /// From one dot to the next.
    pub pitch: f32,
}

impl Board {
    /// The largest pitch at which the grid fits.
    pub fn pitch_in(grid: Grid, area: Area) -> f32 {
        f32::min(area.width / f32::from(grid.columns()), area.height / f32::from(grid.rows()))
    }

    pub fn centred(
        canvas: &mut Canvas,
        outline: &rules::Shape,
        area: Area,
        largest_pitch: f32,
    ) -> Board {
        let grid = outline.grid();
        let pitch = Board::pitch_in(grid, area).min(largest_pitch);
        let (x, y) = canvas.mirrored(area).centre();
        let half = |boxes: u8| f32::from(boxes) * pitch / 2.0;
        let origin = (x - half(grid.columns()), y - half(grid.rows()));
        let board = Board { outline: outline.clone(), origin, pitch };
        board.shade(canvas);
        board
    }

    /// The same, with its columns and rows named.
    pub fn labelled(
        canvas: &mut Canvas,
        outline: &rules::Shape,
        mut area: Area,
        largest_pitch: f32,
    ) -> Board {
        let grid = outline.grid();
        area.cut_top(GUTTER);
        area.cut_bottom(4.0);
        area.cut_start(GUTTER);
        area.cut_end(GUTTER);
        let board = Board::centred(canvas, outline, area, largest_pitch);
        let style = Style::plain((board.pitch * 0.25).clamp(6.5, 10.0), Ink::SOFT);
        let away = board.dot_radius() + style.size * 0.6 + 3.5;
        let mut label = |text: String, centre| {
            let area = canvas.mirrored(Area::around(centre, 2.0 * style.size));
            canvas.text(&text, area, Align::Centre, style);
        };
        let step = (style.size * 1.8 / board.pitch).ceil() as usize;
        for dot in (0..=grid.columns()).step_by(step).map(|column| Dot { column, row: 0 }) {
            label(dot.column_name(), (board.at(dot).0, board.origin.1 - away));
        }
        for dot in (0..=grid.rows()).step_by(step).map(|row| Dot { column: 0, row }) {
            label((dot.row + 1).to_string(), (board.origin.0 - away, board.at(dot).1));
        }
        board
    }

    pub fn at(&self, Dot { column, row }: Dot) -> Point {
        let (x, y) = self.origin;
        (x + f32::from(column) * self.pitch, y + f32::from(row) * self.pitch)
    }

    /// The point that far along a line, from 0 to 1.
    pub fn along(&self, line: Line, share: f32) -> Point {
        let (from, to) = (self.at(line.start()), self.at(line.end()));
        (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
    }

    pub fn line_width(&self) -> f32 {
        self.dot_radius() * 0.75
    }

    pub fn line(&self, canvas: &mut Canvas, line: Line, ink: Ink) {
        let (from, to) = (self.at(line.start()), self.at(line.end()));
        canvas.shapes.push(Shape::Stroke { from, to, width: self.line_width(), ink });
    }

    pub fn claim(&self, canvas: &mut Canvas, Square { column, row }: Square, mark: &str, ink: Ink) {
        let (x, y) = self.at(Dot { column, row });
        let area = Area { x, y, width: self.pitch, height: self.pitch }.inset(self.pitch * 0.11);
        canvas.token(mark, canvas.mirrored(area), ink);
    }

    /// Last, so that they cover the ends of the lines.
    pub fn dots(&self, canvas: &mut Canvas) {
        let grid = self.outline.grid();
        let row_of = |row| (0..=grid.columns()).map(move |column| Dot { column, row });
        let dots = (0..=grid.rows()).flat_map(row_of).filter(|&dot| self.outline.has_dot(dot));
        let radius = self.dot_radius();
        canvas.shapes.extend(dots.map(|dot| Shape::Disc {
            centre: self.at(dot),
            radius,
            ink: Ink::BLACK,
        }));
    }

    /// Dots alone would not show where a shaped board has its holes.
    fn shade(&self, canvas: &mut Canvas) {
        if self.outline.is_rectangle() {
            return;
        }
        for Square { column, row } in self.outline.squares() {
            let (x, y) = self.at(Dot { column, row });
            let area =
                Area { x, y, width: self.pitch, height: self.pitch }.inset(self.pitch * 0.04);
            canvas.panel(canvas.mirrored(area), self.pitch * 0.1, Ink::TINT, None);
        }
    }

    fn dot_radius(&self) -> f32 {
        f32::min(self.pitch * 0.14, 1.3 + self.pitch * 0.04)
    }
}
