//! The game on the board.

use rules::{Line, Position};

use crate::App;
use crate::error::{AppError, Result};
use crate::table::Tick;
use crate::view::Turn;

impl App {
    pub fn make_move(&mut self, turn: Turn, line: Line) -> Result<()> {
        self.play(|table| table.make_move(turn, line))
    }

    pub fn allow_take_backs(&mut self, turn: Turn) -> Result<()> {
        self.play(|table| table.allow_take_backs(turn))
    }

    pub fn undo(&mut self, turn: Turn) -> Result<()> {
        self.play(|table| table.undo(turn))
    }

    pub fn redo(&mut self, turn: Turn) -> Result<()> {
        self.play(|table| table.redo(turn))
    }

    pub fn finish(&mut self, turn: Turn) -> Result<()> {
        self.play(|table| table.finish(turn))
    }

    pub fn time_up(&mut self, turn: Turn) -> Result<()> {
        self.play(|table| table.time_up(turn))
    }

    pub fn tick_clock(&mut self, turn: Turn) -> Result<Tick> {
        let (tick, change) = self.table.tick(turn)?;
        self.play(|_| Ok(change)).map(|()| tick)
    }

    pub fn computer_moved(&mut self, ticket: u64, lines: &[Line]) {
        match self.play(|table| table.computer_moved(ticket, lines)) {
            Ok(()) | Err(AppError::Stale) => {}
            Err(error) => self.set_problem(Some(error)),
        }
    }

    pub fn skip_ahead(&mut self) {
        self.table.skip_ahead();
    }

    pub fn position_for_coach(&self, turn: Turn) -> Result<Position> {
        self.table.position_for_coach(turn)
    }
}
