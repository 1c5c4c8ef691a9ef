//! A page of blank grids to play on.

use rules::{Grid, Setup, Shape, Start, Variant};

use crate::board::Board;
use crate::canvas::Canvas;
use crate::frame::{Frame, LABEL};
use crate::shape::{Area, Ink, MM};
use crate::{Document, Fonts, Paper, SheetError, Words};

/// Room for a child to write an initial.
const COMFORTABLE_PITCH: f32 = 10.0 * MM;
const SMALLEST_PITCH: f32 = 4.0 * MM;
const LARGEST_PITCH: f32 = 32.0 * MM;
/// Room to write a name and a score.
const NARROWEST_CARD: f32 = 55.0 * MM;
const MOST_UNASKED: u8 = 12;
const GAP: f32 = 10.0;
const PADDING: f32 = 13.0;
const PLAYER_ROW: f32 = 19.0;

#[derive(Clone, Copy, Debug)]
pub struct Grids {
    pub grid: Grid,
    pub start: Start,
    /// How many name and score lines each grid has, up to 4.
    pub players: u8,
    /// `None` for as many as are comfortable to play on.
    pub per_page: Option<u8>,
    /// For random starts, which differ from grid to grid. The first is [`Start::lines`] of it.
    pub seed: u32,
}

/// Cards in columns and rows, and the pitch of their grids.
struct Plan {
    columns: usize,
    rows: usize,
    pitch: f32,
}

impl Grids {
    pub fn lay_out(
        &self,
        fonts: &mut Fonts,
        paper: Paper,
        words: &Words,
    ) -> Result<Document, SheetError> {
        self.lay_out_shape(&self.grid.into(), fonts, paper, words)
    }

    /// The same with a board of any shape, which takes the place of `grid`.
    pub fn lay_out_shape(
        mut self,
        shape: &Shape,
        fonts: &mut Fonts,
        paper: Paper,
        words: &Words,
    ) -> Result<Document, SheetError> {
        self.grid = shape.grid();
        let start = Variant { drawn: self.start.lines_on(shape, 0), ..Variant::default() };
        if Setup::two_players(self.grid).with_shape(shape.clone()).with_variant(start).is_err() {
            return Err(SheetError::StartClosesBox);
        }
        let mut canvas = Canvas::new(fonts, paper, words);
        let (title, subtitle, instructions) =
            (&*words.title, &*words.subtitle, &*words.how_to_play);
        let frame = Frame { title, subtitle, instructions, signed: false, page: (1, 1) };
        let body = frame.draw(&mut canvas);
        let count =
            self.per_page.map_or_else(|| self.comfortable_count(body), |count| count.max(1));
        let plan = self.plan(body, count).ok_or_else(|| SheetError::TooManyGrids {
            most: (1..count).rfind(|&fewer| self.plan(body, fewer).is_some()).unwrap_or(1),
        })?;
        for (index, card) in (0..count).zip(body.cells(plan.columns, plan.rows, GAP)) {
            self.draw_card(&mut canvas, card, shape, u64::from(index) << 32 | u64::from(self.seed));
        }
        let pages = vec![canvas.shapes];
        Ok(Document::new(fonts, paper, words, pages))
    }

    fn comfortable_count(&self, body: Area) -> u8 {
        let fills_the_page = |&count: &u8| {
            self.plan(body, count).is_some_and(|Plan { columns, rows, pitch }| {
                pitch >= COMFORTABLE_PITCH && columns * rows == usize::from(count)
            })
        };
        (1..=MOST_UNASKED).rfind(fills_the_page).unwrap_or(1)
    }

    /// The arrangement with the largest boxes. A single grid always has one, however fine.
    fn plan(&self, body: Area, count: u8) -> Option<Plan> {
        let plans = (1..=usize::from(count)).filter_map(|columns| {
            let rows = usize::from(count).div_ceil(columns);
            let card = body.cells(columns, rows, GAP).next()?;
            let pitch = Board::pitch_in(self.grid, self.split(card).0);
            let has_room_for_names = self.players == 0 || card.width >= NARROWEST_CARD;
            let fits = count == 1 || (pitch >= SMALLEST_PITCH && has_room_for_names);
            fits.then_some(Plan { columns, rows, pitch })
        });
        plans.max_by(|a, b| a.pitch.total_cmp(&b.pitch))
    }

    fn player_rows(&self) -> u8 {
        self.players.min(*Setup::PLAYERS.end())
    }

    /// A card's room for its grid, and for its players.
    fn split(&self, card: Area) -> (Area, Area) {
        let mut inside = card.inset(PADDING);
        let mut players = inside.cut_bottom(f32::from(self.player_rows()) * PLAYER_ROW);
        players.y += PADDING / 2.0;
        (inside, players)
    }

    fn draw_card(&self, canvas: &mut Canvas, card: Area, shape: &Shape, seed: u64) {
        let (room, mut players) = self.split(card);
        canvas.panel(card, 7.0, Ink::WHITE, Some(Ink::RULE));
        let board = Board::centred(canvas, shape, room, LARGEST_PITCH);
        for line in self.start.lines_on(shape, seed) {
            board.line(canvas, line, Ink::BLACK);
        }
        board.dots(canvas);
        for _ in 0..self.player_rows() {
            let mut row = players.cut_top(PLAYER_ROW);
            let score = row.cut_end((row.width * 0.38).min(90.0));
            row.cut_end(7.0);
            canvas.blank(&canvas.words.name, row, LABEL);
            canvas.blank(&canvas.words.score, score, LABEL);
        }
    }
}
