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
        self.draw_title(canvas, head.cut_top(26.0));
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

    /// A long one takes two smaller lines, or three, and grows upwards into the margin.
    fn draw_title(&self, canvas: &mut Canvas, area: Area) {
        let style = |size| Style::bold(size, Ink::ACCENT);
        if canvas.line_count(self.title, area.width, style(15.0)) <= 1 {
            canvas.text(self.title, area, Align::Start, style(21.0));
            return;
        }
        let mut lines = |size| canvas.line_count(self.title, area.width, style(size));
        let size = [15.0, 13.0, 11.0].into_iter().find(|&size| lines(size) <= 2).unwrap_or(9.0);
        let height = lines(size) as f32 * style(size).line_height();
        let mut room = Area { y: area.y + area.height - height, height, ..area };
        canvas.paragraph(self.title, &mut room, style(size));
    }
}
