use rules::{Game, Grid, Line, Move, MoveError, Player, Setup};

use crate::{LoadError, MAX_NAME_LENGTH, Seat, format};

/// A game with its players: everything that a save holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) game: Game,
    seats: Vec<Seat>,
    pub(crate) take_backs: bool,
}

impl Record {
    pub fn new(grid: Grid, seats: Vec<Seat>, starter: Player) -> Result<Record, LoadError> {
        let setup = Setup::new(grid, seats.len(), starter)?;
        for (index, seat) in seats.iter().enumerate() {
            if seat.name.chars().count() > MAX_NAME_LENGTH as usize {
                return Err(LoadError::name_too_long(index));
            }
            if seats[..index].iter().any(|earlier| earlier.colour == seat.colour) {
                return Err(LoadError::SharedColour);
            }
        }
        Ok(Record { game: Game::new(setup), seats, take_backs: false })
    }

    /// Reads a save, replaying every move.
    pub fn from_bytes(bytes: &[u8]) -> Result<Record, LoadError> {
        format::read(bytes)
    }

    /// The text of a save.
    pub fn to_json(&self) -> String {
        format::write(self)
    }

    /// An empty board for the same players, started by the next of them.
    pub fn rematch(&self) -> Record {
        Record {
            game: Game::new(self.game.setup().rematch()),
            seats: self.seats.clone(),
            take_backs: false,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// One for each player, in playing order.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// Whether the players agreed to allow take-backs in this game.
    pub fn take_backs(&self) -> bool {
        self.take_backs
    }

    pub fn allow_take_backs(&mut self) {
        self.take_backs = true;
    }

    pub fn play(&mut self, line: Line) -> Result<Move, MoveError> {
        self.game.play(line)
    }

    pub fn undo(&mut self) -> Option<Move> {
        self.game.undo()
    }
}
