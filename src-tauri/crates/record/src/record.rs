use std::ops::RangeInclusive;

use rules::{Game, Grid, Line, Move, MoveError, Player, Setup, Shape, Variant};

use crate::{Character, LoadError, MAX_NAME_LENGTH, Seat, Series, format};

/// A game with its players: everything that a save holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) game: Game,
    seats: Vec<Seat>,
    /// For each seat. `Seat` is released, so it can't hold this itself.
    characters: Vec<Option<Character>>,
    pub(crate) take_backs: bool,
    clock: Option<u16>,
    series: Option<Series>,
    pub(crate) practice: bool,
    is_evened: bool,
    stop: Option<String>,
}

impl Record {
    pub const CLOCK_SECONDS: RangeInclusive<u16> = 1..=3600;

    pub fn new(grid: Grid, seats: Vec<Seat>, starter: Player) -> Result<Record, LoadError> {
        let setup = Setup::new(grid, seats.len(), starter)?;
        for (index, seat) in seats.iter().enumerate() {
            if seat.name.chars().count().max(seat.symbol.chars().count()) > MAX_NAME_LENGTH as usize
            {
                return Err(LoadError::name_too_long(index));
            }
            if seats[..index].iter().any(|earlier| earlier.colour == seat.colour) {
                return Err(LoadError::SharedColour);
            }
        }
        Ok(Record {
            game: Game::new(setup),
            characters: seats.iter().map(|seat| seat.computer.map(Character::from)).collect(),
            seats,
            take_backs: false,
            clock: None,
            series: None,
            practice: false,
            is_evened: false,
            stop: None,
        })
    }

    /// The same players on some of the grid's boxes, under the plain rules, with no move played.
    pub fn with_shape(self, shape: Shape) -> Result<Record, LoadError> {
        if shape.grid() != self.game.setup().grid() {
            return Err(LoadError::ShapeSize);
        }
        Ok(Record { game: Game::new(self.game.setup().clone().with_shape(shape)), ..self })
    }

    /// The same players under other rules, with no move played.
    pub fn with_variant(self, variant: Variant) -> Result<Record, LoadError> {
        Ok(Record { game: Game::new(self.game.setup().clone().with_variant(variant)?), ..self })
    }

    /// Makes each seat that is given a character a computer, which plays as that one.
    pub fn with_characters(mut self, characters: &[Option<Character>]) -> Record {
        for ((seat, own), given) in self.seats.iter_mut().zip(&mut self.characters).zip(characters)
        {
            *own = given.or(*own);
            seat.computer = own.map(Character::level);
        }
        self
    }

    /// None for a person.
    pub fn character(&self, player: Player) -> Option<Character> {
        *self.characters.get(usize::from(player))?
    }

    /// Notes whether the players want their head starts adjusted from game to game.
    pub fn with_evening(self, is_evened: bool) -> Record {
        Record { is_evened, ..self }
    }

    pub fn is_evened(&self) -> bool {
        self.is_evened
    }

    /// The same game as a stop of the app's journey.
    pub fn at_stop(self, id: &str) -> Record {
        Record { stop: Some(id.into()), ..self }
    }

    pub fn stop(&self) -> Option<&str> {
        self.stop.as_deref()
    }

    pub fn with_clock(self, seconds: Option<u16>) -> Result<Record, LoadError> {
        if seconds.is_some_and(|seconds| !Record::CLOCK_SECONDS.contains(&seconds)) {
            return Err(LoadError::Field { field: "clock".into() });
        }
        Ok(Record { clock: seconds, ..self })
    }

    pub fn with_series(self, series: Option<Series>) -> Result<Record, LoadError> {
        if series.as_ref().is_some_and(|series| !series.is_open(self.game.setup().players())) {
            return Err(LoadError::Field { field: "match".into() });
        }
        Ok(Record { series, ..self })
    }

    /// The same game as practice, which is part of no match and counts for no record.
    pub fn for_practice(self) -> Record {
        Record { practice: true, series: None, stop: None, ..self }
    }

    pub fn is_practice(&self) -> bool {
        self.practice
    }

    /// Reads a save, replaying every move.
    pub fn from_bytes(bytes: &[u8]) -> Result<Record, LoadError> {
        format::read(bytes)
    }

    /// The text of a save.
    pub fn to_json(&self) -> String {
        format::write(self)
    }

    /// A fresh board for the same players, started by the next of them. It is the next game of
    /// their match, or the first of a new one if that is over.
    pub fn rematch(&self) -> Record {
        let next = |series: Series| match series.is_open(self.game.setup().players()) {
            true => series,
            false => Series { results: Vec::new(), ..series },
        };
        Record {
            game: Game::new(self.game.setup().rematch()),
            seats: self.seats.clone(),
            characters: self.characters.clone(),
            take_backs: false,
            clock: self.clock,
            series: self.series_now().map(next),
            practice: false,
            is_evened: self.is_evened,
            stop: None,
        }
    }

    /// The seconds that a person has for each line.
    pub fn clock(&self) -> Option<u16> {
        self.clock
    }

    /// The match that this game is part of, without this game.
    pub fn series(&self) -> Option<&Series> {
        self.series.as_ref()
    }

    /// The match with this game counted, if it is over.
    pub fn series_now(&self) -> Option<Series> {
        let (series, winners) = (self.series.as_ref()?, self.game.position().winners());
        Some(if winners.is_empty() { series.clone() } else { series.after(&winners) })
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
