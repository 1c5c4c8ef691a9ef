//! The people who share this computer, and how each is getting on.

mod career;

use record::{Colour, ProfileId};
use serde::{Deserialize, Serialize};
use specta::Type;

pub use self::career::Career;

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
}
