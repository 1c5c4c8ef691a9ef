//! Pages of puzzles, and then pages of their answers.

use coach::{Difficulty, Puzzle, Theme};
use engine::Engine;
use record::Colour;
use rules::Position;

use crate::answer::Answer;
use crate::board::Board;
use crate::canvas::{Align, Canvas, Style};
use crate::frame::{Frame, LABEL};
use crate::shape::{Area, Ink, MM, Shape};
use crate::{Document, Fonts, Paper, SheetError, Words};

/// The solver's mark and colour, then the opponent's. They are the same in every language.
const SIDES: [(&str, Colour); 2] = [("X", Colour::Blue), ("O", Colour::Orange)];
/// Columns and rows on a page.
const PUZZLES: (usize, usize) = (2, 3);
const SMALL_ANSWERS: (usize, usize) = (3, 4);
const GAP: f32 = 10.0;
const TABLE_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "wire", derive(serde::Deserialize, specta::Type))]
pub struct Puzzles {
    /// `None` for any.
    pub theme: Option<Theme>,
    pub difficulty: Option<Difficulty>,
    /// There are fewer if no more match.
    pub count: u16,
    /// The same number always picks the same puzzles.
    pub set: u16,
}

impl Puzzles {
    /// The easiest first. The next set has other puzzles, for as long as there are any.
    pub fn chosen(&self) -> Vec<&'static Puzzle> {
        let matches = |puzzle: &&Puzzle| {
            self.theme.is_none_or(|theme| theme == puzzle.theme)
                && self.difficulty.is_none_or(|difficulty| difficulty == puzzle.difficulty)
        };
        let mut pool: Vec<&Puzzle> = coach::puzzles().iter().filter(matches).collect();
        // Ids are hashes, so their order mixes themes and difficulties.
        pool.sort_unstable_by_key(|puzzle| &puzzle.id);
        let skipped = usize::from(self.set.saturating_sub(1)) * usize::from(self.count);
        let skipped = skipped.checked_rem(pool.len()).unwrap_or(0);
        pool.rotate_left(skipped);
        pool.truncate(self.count.into());
        pool.sort_by_key(|it| (it.difficulty, it.exercise.start.position().free_count()));
        pool
    }

    pub fn lay_out(
        &self,
        fonts: &mut Fonts,
        paper: Paper,
        words: &Words,
    ) -> Result<Document, SheetError> {
        let numbered: Vec<(usize, &Puzzle)> = (1..).zip(self.chosen()).collect();
        if numbered.is_empty() {
            return Err(SheetError::NoPuzzles);
        }
        let are_small = numbered.iter().all(|(_, it)| it.exercise.start.setup().grid().rows() <= 4);
        let are_many = numbered.len() > PUZZLES.0 * PUZZLES.1;
        let answers = if are_small && are_many { SMALL_ANSWERS } else { PUZZLES };
        let parts = [(false, PUZZLES), (true, answers)].into_iter().flat_map(|(solved, layout)| {
            numbered.chunks(layout.0 * layout.1).map(move |puzzles| (solved, layout, puzzles))
        });
        let (count, engine) = (parts.clone().count(), &mut Engine::new(TABLE_BYTES));
        let mut pages = Vec::new();
        for (solved, (columns, rows), puzzles) in parts {
            let mut canvas = Canvas::new(fonts, paper, words);
            let (title, subtitle, instructions) = match solved {
                false => (&words.title, &words.subtitle, &words.how_to_solve),
                true => (&words.answers, &words.title, &words.how_to_read_answers),
            };
            let page = (pages.len() + 1, count);
            let body =
                Frame { title, subtitle, instructions, signed: !solved, page }.draw(&mut canvas);
            for (&(number, puzzle), card) in puzzles.iter().zip(body.cells(columns, rows, GAP)) {
                canvas.panel(card, 7.0, Ink::WHITE, Some(Ink::RULE));
                if solved {
                    let answer = Answer::find(engine, puzzle.exercise.start.position());
                    draw_answer(&mut canvas, card.inset(7.0), number, puzzle, &answer);
                } else {
                    draw_puzzle(&mut canvas, card.inset(9.0), number, puzzle);
                }
            }
            pages.push(canvas.shapes);
        }
        Ok(Document::new(fonts, paper, words, pages))
    }
}

fn draw_puzzle(canvas: &mut Canvas, mut card: Area, number: usize, puzzle: &Puzzle) {
    let (position, words) = (puzzle.exercise.start.position(), canvas.words);
    let mut head = card.cut_top(20.0);
    canvas.badge(number, head.cut_start(head.height), Ink::ACCENT);
    head.cut_start(7.0);
    canvas.text(&words.task, head, Align::Start, Style::bold(9.5, Ink::BLACK));

    let mut foot = card.cut_bottom(14.0);
    let difficulty = words.difficulties.get(&puzzle.difficulty).map_or("", |name| name);
    canvas.text(difficulty, foot.cut_end(50.0), Align::End, LABEL);
    let names = [&words.you, &words.opponent];
    for (((mark, colour), name), score) in SIDES.into_iter().zip(names).zip(position.scores()) {
        canvas.token(mark, foot.cut_start(foot.height), Ink::of(colour));
        foot.cut_start(4.0);
        let width = canvas.text(name, Area { width: 55.0, ..foot }, Align::Start, LABEL);
        foot.cut_start(width + 4.0);
        let style = Style::bold(LABEL.size, Ink::BLACK);
        canvas.text(&score.to_string(), foot.cut_start(18.0), Align::Start, style);
    }
    card.cut_top(3.0);
    card.cut_bottom(6.0);
    draw_start(canvas, card, position).dots(canvas);
}

fn draw_answer(
    canvas: &mut Canvas,
    mut card: Area,
    number: usize,
    puzzle: &Puzzle,
    answer: &Answer,
) {
    let mut head = card.cut_top(16.0);
    canvas.badge(number, head.cut_start(head.height), Ink::ACCENT);
    head.cut_start(5.0);
    let theme = canvas.words.themes.get(&puzzle.theme).map_or("", |name| name);
    canvas.text(theme, head, Align::Start, Style::bold(9.0, Ink::BLACK));
    let rows = answer.rows(5);
    for (row, area) in
        rows.iter().zip(card.cut_bottom(rows.len() as f32 * 10.5).cells(1, rows.len(), 0.0))
    {
        canvas.text(row, area, Align::Centre, Style::plain(8.0, Ink::BLACK));
    }
    card.cut_bottom(4.0);

    let board = draw_start(canvas, card, puzzle.exercise.start.position());
    for (step, line) in answer.numbered() {
        let (from, to) = (board.along(line, 0.0), board.along(line, 1.0));
        let width = board.line_width() * 0.8;
        canvas.shapes.push(Shape::Stroke { from, to, width, ink: Ink::ANSWER });
        let badge = Area::around(board.along(line, 0.5), (board.pitch * 0.55).min(12.0));
        canvas.badge(step, canvas.mirrored(badge), Ink::ANSWER);
    }
    board.dots(canvas);
}

fn draw_start(canvas: &mut Canvas, area: Area, position: &Position) -> Board {
    let grid = position.grid();
    let board = Board::labelled(canvas, position.shape(), area, 15.0 * MM);
    for line in grid.lines().filter(|&line| position.is_drawn(line)) {
        board.line(canvas, line, Ink::BLACK);
    }
    for square in grid.squares() {
        if let Some((mark, colour)) = position.owner(square).map(|side| SIDES[usize::from(side)]) {
            board.claim(canvas, square, mark, Ink::of(colour));
        }
    }
    board
}
