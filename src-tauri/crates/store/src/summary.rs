use record::{Character, ProfileId, Record};
use serde::{Deserialize, Serialize};

/// The little that players' records need to know of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub players: Vec<Entrant>,
    pub boxes: usize,
    /// It has no head start, must-take or misère.
    pub plain: bool,
    /// The same, but it may have a head start.
    pub standard: bool,
    /// The journey chose its opponent.
    pub at_stop: bool,
    pub take_backs: bool,
    pub practice: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    pub name: String,
    pub character: Option<Character>,
    pub profile: Option<ProfileId>,
    /// The score, negated under misère so that more is always better.
    pub merit: i32,
    /// The same without any handicap.
    pub earned: i32,
}

impl Summary {
    pub fn of(record: &Record) -> Summary {
        let (position, variant) = (record.game().position(), record.game().setup().variant());
        let sign = if variant.misere { -1 } else { 1 };
        let players = (0..).zip(record.seats()).zip(position.scores());
        let players = players.map(|((player, seat), &score)| {
            let given = variant.handicap.get(usize::from(player)).unwrap_or(&0);
            Entrant {
                name: seat.name.trim().to_owned(),
                character: record.character(player),
                profile: if seat.computer.is_none() { seat.profile } else { None },
                merit: sign * score as i32,
                earned: sign * (score - given) as i32,
            }
        });
        Summary {
            players: players.collect(),
            boxes: position.shape().square_count(),
            plain: variant.handicap.is_empty() && !variant.must_take && !variant.misere,
            standard: !variant.must_take && !variant.misere,
            at_stop: record.stop().is_some(),
            take_backs: record.take_backs(),
            practice: record.is_practice(),
        }
    }
}
