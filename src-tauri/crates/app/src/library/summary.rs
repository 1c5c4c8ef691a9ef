use record::{Level, ProfileId, Record};
use serde::{Deserialize, Serialize};

use crate::fingerprint::fingerprint;

/// Names a game for life, on every computer that a backup takes it to.
pub type GameKey = u64;

/// Keeps 53 bits, which any program that reads JSON can hold exactly.
pub fn key_from(bits: u64) -> GameKey {
    bits >> 11
}

/// On a smaller board, who starts matters more than who is stronger.
const FEWEST_RATED_BOXES: usize = 9;

/// The little that filters and players' records need to know of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub key: GameKey,
    /// Equal games have the same one.
    pub fingerprint: u64,
    pub players: Vec<Entrant>,
    pub finished: bool,
    pub practice: bool,
    /// Its result says something of the players' strength.
    pub fair: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    pub name: String,
    pub computer: Option<Level>,
    pub profile: Option<ProfileId>,
    /// The score, negated under misère so that more is always better.
    pub merit: i32,
}

/// A finished game between one person and one computer.
#[derive(Clone, Copy)]
pub struct Duel {
    pub level: Level,
    pub profile: Option<ProfileId>,
    /// 1, 0 or -1 for the person.
    pub result: i32,
}

impl Summary {
    pub fn of(key: GameKey, record: &Record) -> Summary {
        let position = record.game().position();
        let sign = if position.is_misere() { -1 } else { 1 };
        let players = record.seats().iter().zip(position.scores()).map(|(seat, &score)| Entrant {
            name: seat.name.trim().to_owned(),
            computer: seat.computer,
            profile: seat.profile.filter(|_| seat.computer.is_none()),
            merit: sign * score as i32,
        });
        Summary {
            key,
            fingerprint: fingerprint(record.to_json().as_bytes()),
            players: players.collect(),
            finished: position.turn().is_none(),
            practice: record.is_practice(),
            fair: record.game().setup().variant().handicap.is_empty()
                && !(position.must_take() || position.is_misere())
                && !record.take_backs()
                && position.grid().square_count() >= FEWEST_RATED_BOXES,
        }
    }

    pub fn counts(&self) -> bool {
        self.finished && !self.practice
    }

    pub fn seat_of(&self, profile: ProfileId) -> Option<usize> {
        self.players.iter().position(|player| player.profile == Some(profile))
    }

    pub fn duel(&self) -> Option<Duel> {
        let ([first, second], true) = (&self.players[..], self.counts()) else { return None };
        let (person, level, computer) = match (first.computer, second.computer) {
            (None, Some(level)) => (first, level, second),
            (Some(level), None) => (second, level, first),
            _ => return None,
        };
        let result = person.merit.cmp(&computer.merit) as i32;
        Some(Duel { level, profile: person.profile, result })
    }
}
