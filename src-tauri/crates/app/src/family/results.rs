use std::cmp::Ordering;

use record::{Character, ProfileId};
use store::Summary;

/// On a smaller board, who starts matters more than who is stronger.
pub const FEWEST_RATED_BOXES: usize = 9;

/// A finished game between one person and one computer.
#[derive(Clone, Copy, PartialEq)]
pub struct Duel {
    pub character: Character,
    pub profile: Option<ProfileId>,
    pub outcome: Outcome,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Won,
    Tied,
    Lost,
}

impl Outcome {
    pub fn of(own_merit: i32, other_merit: i32) -> Outcome {
        match own_merit.cmp(&other_merit) {
            Ordering::Greater => Outcome::Won,
            Ordering::Equal => Outcome::Tied,
            Ordering::Less => Outcome::Lost,
        }
    }
}

impl Duel {
    /// None also for a game of the journey, whose opponent was not the person's choice.
    pub fn chosen(finished: &Summary) -> Option<Duel> {
        if finished.at_stop { None } else { Duel::of(finished) }
    }

    pub fn of(finished: &Summary) -> Option<Duel> {
        let [first, second] = &finished.players[..] else { return None };
        let (person, character, computer) = match (first.character, second.character) {
            (None, Some(character)) => (first, character, second),
            (Some(character), None) => (second, character, first),
            _ => return None,
        };
        let outcome = Outcome::of(person.merit, computer.merit);
        Some(Duel { character, profile: person.profile, outcome })
    }
}

/// Whether its result says something of the players' strength.
pub fn is_fair(game: &Summary) -> bool {
    game.plain && !game.take_backs && game.boxes >= FEWEST_RATED_BOXES
}
