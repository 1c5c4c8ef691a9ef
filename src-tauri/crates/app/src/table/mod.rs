//! One live game: its seats, turns, clock and take-backs. It knows nothing of storage.

mod clock;
mod computer;
mod draft;
mod plan;
mod play;
pub(crate) mod seating;

use std::mem;

use record::Record;
use rules::Position;
use store::{Claim, Filing, Game, Step};

use self::clock::Clock;
pub use self::clock::{ClockStatus, Tick};
use self::computer::Computer;
pub use self::draft::SeatEdit;
pub use self::plan::{Plan, Ways, most_head_start};
use crate::error::{AppError, Result};
use crate::settings::Settings;
use crate::view::Turn;

pub(crate) struct Table {
    game: Game,
    claim: Claim,
    /// It came onto the board finished, so it has counted as it stands.
    is_sealed: bool,
    /// Those that are yet to be stored.
    steps: Vec<Step>,
    computer: Computer,
    clock: Clock,
    in_classroom: bool,
    offers_finish: bool,
}

impl Table {
    pub fn new(game: Game, claim: Claim) -> Table {
        let mut table = Table {
            is_sealed: game.record.game().position().turn().is_none(),
            game,
            claim,
            steps: Vec::new(),
            computer: Computer::default(),
            clock: Clock::default(),
            in_classroom: false,
            offers_finish: false,
        };
        table.position_changed();
        table
    }

    /// Returns the game that was here. The same game keeps the claim that it has.
    pub fn replace(&mut self, game: Game, claim: Claim) -> Game {
        if game.filing.key != self.game.filing.key {
            self.claim = claim;
        }
        let left = mem::replace(&mut self.game, game);
        self.is_sealed = self.is_over();
        self.clock = Clock::default();
        self.computer.calm_down();
        self.position_changed();
        left
    }

    pub fn refile(&mut self, filing: Filing) {
        self.game.filing = filing;
    }

    pub fn follow(&mut self, settings: &Settings) {
        (self.in_classroom, self.offers_finish) = (settings.classroom, settings.offer_finish);
    }

    pub fn take_steps(&mut self) -> Vec<Step> {
        mem::take(&mut self.steps)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn record(&self) -> &Record {
        &self.game.record
    }

    pub fn turn(&self) -> Turn {
        Turn { game: self.game.filing.id, move_count: self.record().game().moves().len() as u32 }
    }

    pub fn is_over(&self) -> bool {
        self.position().turn().is_none()
    }

    pub fn goes_again(&self) -> bool {
        let last = self.record().game().moves().last();
        last.is_some_and(|last| self.position().turn() == Some(last.player()))
    }

    /// How many lines were drawn in the latest turn.
    pub fn last_turn_length(&self) -> usize {
        let moves = self.record().game().moves();
        moves.chunk_by(|a, b| a.player() == b.player()).next_back().map_or(0, <[_]>::len)
    }

    /// Between people, help is agreed for each. Someone who plays only computers always has it.
    pub fn help(&self) -> Vec<bool> {
        let seats = self.record().seats();
        let alone = seats.iter().filter(|seat| seat.computer.is_none()).count() == 1;
        let may_ask = |seat: &record::Seat| seat.computer.is_none() && (seat.help || alone);
        seats.iter().map(|seat| !self.in_classroom && may_ask(seat)).collect()
    }

    /// The position, if the player to move may have help with it.
    pub fn position_for_coach(&self, turn: Turn) -> Result<Position> {
        self.expect_person(turn)?;
        let allowed = self.position().turn().is_some_and(|player| self.help()[usize::from(player)]);
        if allowed { Ok(self.position().clone()) } else { Err(AppError::HelpOff) }
    }

    fn position(&self) -> &Position {
        self.record().game().position()
    }

    fn position_changed(&mut self) {
        self.clock.start_again();
        self.ask_computer();
    }
}
