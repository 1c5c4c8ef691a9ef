use serde::{Deserialize, Serialize};

/// A player's colour by name; each theme chooses the shade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wire", derive(specta::Type))]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    Blue,
    Orange,
    Green,
    Pink,
    Gold,
    Violet,
}

impl Colour {
    /// In the order that they are handed out.
    pub const ALL: [Colour; 6] =
        [Colour::Blue, Colour::Orange, Colour::Green, Colour::Pink, Colour::Gold, Colour::Violet];
}

/// How well a computer seat plays, from the weakest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wire", derive(specta::Type))]
#[serde(rename_all = "lowercase")]
pub enum Level {
    #[default]
    Beginner,
    Casual,
    Careful,
    Strong,
    Expert,
}

impl Level {
    pub const ALL: [Level; 5] =
        [Level::Beginner, Level::Casual, Level::Careful, Level::Strong, Level::Expert];
}

/// Drawn at random, so that a save from another computer counts for nobody on this one.
pub type ProfileId = u32;

/// Who sits in one place at the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wire", derive(specta::Type))]
pub struct Seat {
    /// As typed. If it is empty, the player is called by their colour or level.
    pub name: String,
    pub colour: Colour,
    /// None for a person.
    #[serde(default)]
    pub computer: Option<Level>,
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
        Seat {
            name: String::new(),
            colour,
            computer: None,
            help: false,
            symbol: String::new(),
            profile: None,
        }
    }
}
