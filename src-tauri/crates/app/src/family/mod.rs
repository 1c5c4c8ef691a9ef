//! The people who share this computer, and how each is getting on.

mod career;
pub(crate) mod fairness;
pub(crate) mod habits;
pub(crate) mod profiles;
mod rating;
mod results;
mod roster;
pub(crate) mod streak;

use record::{Colour, ProfileId};
use serde::{Deserialize, Serialize};
use specta::Type;

pub use self::career::{Career, strengths};
pub(crate) use self::roster::{Roster, plain_name, survivor};
use crate::seat::Seat;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Type)]
pub struct Persona {
    pub name: String,
    pub colour: Colour,
    /// What marks their boxes. If it is empty, their initial does.
    pub symbol: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Profile {
    pub id: ProfileId,
    pub persona: Persona,
    /// What the screen calls them: their name, with a number if another profile has it too.
    pub label: String,
}

impl Profile {
    pub(crate) fn sit_in(&self, seat: &mut Seat) {
        seat.name = self.label.clone();
        seat.symbol = self.persona.symbol.clone();
        seat.profile = Some(self.id);
    }
}
