//! The head and foot that every page shares.

use crate::canvas::{Align, Canvas, Style};
use crate::shape::{Area, Ink, MM};

const MARGIN: f32 = 14.0 * MM;
pub const LABEL: Style = Style::plain(9.0, Ink::SOFT);

pub struct Frame<'a> {
    pub title: &'a str,
    pub subtitle: &'a str,
    pub instructions: &'a str,
    /// Whether a pupil signs and dates it.
    pub signed: bool,
    /// This page's number, and how many there are.
    pub page: (usize, usize),
}

impl Frame<'_> {
    /// Returns the room that is left.
    pub fn draw(&self, canvas: &mut Canvas) -> Area {
        let ((width, height), words) = (canvas.paper.size(), canvas.words);
        let mut body = Area { x: 0.0, y: 0.0, width, height }.inset(MARGIN);

        let mut head = body.cut_top(44.0);
        if self.signed {
            let mut blanks = head.cut_end(175.0);
            head.cut_end(16.0);
            canvas.blank(&words.name, blanks.cut_top(22.0), LABEL);
            canvas.blank(&words.date, blanks, LABEL);
        }
        canvas.text(self.title, head.cut_top(26.0), Align::Start, Style::bold(21.0, Ink::ACCENT));
        canvas.text(self.subtitle, head, Align::Start, Style::plain(10.5, Ink::SOFT));
        body.cut_top(6.0);
        canvas.rule(body.cut_top(8.0), 1.2, Ink::ACCENT);
        if !self.instructions.is_empty() {
            canvas.paragraph(self.instructions, &mut body, Style::plain(9.5, Ink::BLACK));
        }
        body.cut_top(10.0);

        let (mut foot, small) = (body.cut_bottom(10.0), Style::plain(8.0, Ink::SOFT));
        if let (number, count @ 2..) = self.page {
            canvas.text(&format!("{number} / {count}"), foot.cut_end(50.0), Align::End, small);
        }
        canvas.text(&words.footer, foot, Align::Start, small);
        body.cut_bottom(10.0);
        body
    }
}
