//! Rows of text under a heading, over as many pages as they need.

use crate::canvas::{Align, Canvas, Style};
use crate::frame::Frame;
use crate::shape::{Area, HAIRLINE, Ink, Shape};
use crate::{Document, Fonts, Paper, Words};

const PADDING: f32 = 4.0;
const HEADING: Style = Style::bold(8.5, Ink::SOFT);
/// With more columns than this, the type is smaller.
const FEW_COLUMNS: usize = 7;
/// With more rows than this they stand closer, so that a class fits on a page.
const FEW_ROWS: usize = 22;

#[derive(Clone, Debug)]
#[cfg_attr(feature = "wire", derive(serde::Deserialize, specta::Type))]
#[non_exhaustive]
pub struct Table {
    pub columns: Vec<Column>,
    pub rows: Vec<Vec<String>>,
    /// Above the table.
    pub note: String,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "wire", derive(serde::Deserialize, specta::Type))]
#[non_exhaustive]
pub struct Column {
    pub title: String,
    /// Its share of the page, among the others'.
    pub width: u8,
    /// Its cells are centred on one line. Any other's wrap.
    pub short: bool,
}

impl Column {
    pub fn new(title: &str, width: u8, short: bool) -> Column {
        Column { title: title.into(), width, short }
    }
}

impl Table {
    pub fn new(columns: Vec<Column>, rows: Vec<Vec<String>>, note: &str) -> Table {
        Table { columns, rows, note: note.into() }
    }

    pub fn lay_out(&self, fonts: &mut Fonts, paper: Paper, words: &Words) -> Document {
        // Each page says how many there are, which is known only once they are laid out.
        let count = self.pages(&mut Canvas::new(fonts, paper, words), 1).len();
        let pages = self.pages(&mut Canvas::new(fonts, paper, words), count);
        Document::new(fonts, paper, words, pages)
    }

    fn pages(&self, canvas: &mut Canvas, count: usize) -> Vec<Vec<Shape>> {
        let style =
            Style::plain(if self.columns.len() > FEW_COLUMNS { 8.5 } else { 11.0 }, Ink::BLACK);
        let (mut pages, mut rows) = (Vec::new(), self.rows.iter().peekable());
        while pages.is_empty() || rows.peek().is_some() {
            let (title, subtitle) = (&*canvas.words.title, &*canvas.words.subtitle);
            let page = (pages.len() + 1, count);
            let mut body = Frame { title, subtitle, instructions: &self.note, signed: false, page }
                .draw(canvas);
            self.draw_heading(canvas, &mut body);
            let mut is_first = true;
            while let Some(row) =
                rows.next_if(|row| is_first || self.height(canvas, row, body, style) <= body.height)
            {
                self.draw_row(canvas, row, &mut body, style);
                is_first = false;
            }
            pages.push(std::mem::take(&mut canvas.shapes));
        }
        pages
    }

    /// Every title wraps, and all are of one size and end on one line.
    fn draw_heading(&self, canvas: &mut Canvas, body: &mut Area) {
        let widened = |(column, cell): (_, Area)| match column {
            &Column { short: true, .. } => {
                (column, Area { x: cell.x - PADDING, width: cell.width + 2.0 * PADDING, ..cell })
            }
            _ => (column, cell),
        };
        let cells: Vec<(&Column, Area)> = self.cells(*body).map(widened).collect();
        let sizes =
            cells.iter().map(|(it, cell)| canvas.size_for_words(&it.title, cell.width, HEADING));
        let style = Style { size: sizes.fold(HEADING.size, f32::min), ..HEADING };
        let heights: Vec<f32> = (cells.iter())
            .map(|(it, cell)| {
                canvas.line_count(&it.title, cell.width, style) as f32 * style.line_height()
            })
            .collect();
        let tallest = heights.iter().copied().fold(0.0, f32::max);
        for ((column, mut cell), height) in cells.into_iter().zip(heights) {
            cell.cut_top(tallest - height);
            let align = if column.short { Align::Centre } else { Align::Start };
            canvas.aligned_paragraph(&column.title, &mut cell, align, style);
        }
        body.cut_top(tallest + 2.0 * self.leading());
        canvas.rule(*body, HAIRLINE, Ink::RULE);
    }

    fn draw_row(&self, canvas: &mut Canvas, row: &[String], body: &mut Area, style: Style) {
        let strip = body.cut_top(self.height(canvas, row, *body, style));
        for ((column, mut cell), text) in self.cells(strip).zip(row) {
            if column.short {
                canvas.text(text, cell.cut_top(style.line_height()), Align::Centre, style);
            } else {
                canvas.paragraph(text, &mut cell, style);
            }
        }
        canvas.rule(*body, HAIRLINE, Ink::RULE);
    }

    fn height(&self, canvas: &mut Canvas, row: &[String], body: Area, style: Style) -> f32 {
        let wrapping = self.cells(body).zip(row).filter(|((column, _), _)| !column.short);
        let lines =
            wrapping.map(|((_, cell), text)| canvas.line_count(text, cell.width, style)).max();
        lines.unwrap_or(1).max(1) as f32 * style.line_height() + 2.0 * self.leading()
    }

    fn cells(&self, mut strip: Area) -> impl Iterator<Item = (&Column, Area)> {
        let share = |column: &Column| f32::from(column.width.max(1));
        let unit = strip.width / self.columns.iter().map(share).sum::<f32>();
        self.columns.iter().map(move |it| {
            let cell = strip.cut_start(unit * share(it));
            (it, Area { y: cell.y + self.leading(), ..cell.inset(PADDING) })
        })
    }

    /// The room above and below a row's text.
    fn leading(&self) -> f32 {
        if self.rows.len() > FEW_ROWS { 1.0 } else { PADDING }
    }
}
