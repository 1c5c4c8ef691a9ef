//! Who sits at a game, as commands and events carry it.

use record::{Character, Colour, Level, LoadError, ProfileId, Record};
use rules::{Player, Shape};
use serde::{Deserialize, Serialize};
use specta::Type;

/// Who sits in one place at the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Type)]
pub struct Seat {
    /// As typed. If it is empty, the player is called by their colour or character.
    pub name: String,
    pub colour: Colour,
    /// None for a person. For a character between two levels, the lower one.
    #[serde(default)]
    pub computer: Option<Level>,
    /// Which computer it is. Where this is missing or disagrees, `computer` decides.
    #[serde(default)]
    pub character: Option<Character>,
    /// The players agreed that this one may ask the coach during the game.
    #[serde(default)]
    pub help: bool,
    /// What marks this player's boxes. If it is empty, their initial does.
    #[serde(default)]
    pub symbol: String,
    /// Whose record this game counts for.
    #[serde(default)]
    pub profile: Option<ProfileId>,
}

impl Seat {
    /// A person with no name yet.
    pub fn unnamed(colour: Colour) -> Seat {
        Seat::from_record(record::Seat::unnamed(colour), None)
    }

    pub fn for_character(character: Character, colour: Colour) -> Seat {
        let computer = Some(character.level());
        Seat { computer, character: Some(character), ..Seat::unnamed(colour) }
    }

    pub fn all_of(record: &Record) -> Vec<Seat> {
        let seats = (0..).zip(record.seats());
        seats.map(|(at, seat)| Seat::from_record(seat.clone(), record.character(at))).collect()
    }

    /// None for a person.
    pub fn plays_as(&self) -> Option<Character> {
        let level = self.computer?;
        Some(self.character.filter(|it| it.level() == level).unwrap_or(level.into()))
    }

    fn from_record(seat: record::Seat, character: Option<Character>) -> Seat {
        let record::Seat { name, colour, computer, help, symbol, profile } = seat;
        Seat { name, colour, computer, character, help, symbol, profile }
    }

    fn into_record(self) -> record::Seat {
        let Seat { name, colour, computer, help, symbol, profile, .. } = self;
        record::Seat { name, colour, computer, help, symbol, profile }
    }
}

/// An empty board with these players at it.
pub fn new_record(shape: Shape, seats: Vec<Seat>, starter: Player) -> Result<Record, LoadError> {
    let characters: Vec<_> = seats.iter().map(Seat::plays_as).collect();
    let seats = seats.into_iter().map(Seat::into_record).collect();
    Ok(Record::new(shape.grid(), seats, starter)?.with_shape(shape)?.with_characters(&characters))
}
