use serde::{Deserialize, Serialize};

use crate::Level;

/// A computer opponent, from the weakest. Five are the [`Level`]s, and the others lie between.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "wire", derive(specta::Type))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Character {
    #[default]
    Snail,
    Duck,
    Rabbit,
    Turtle,
    Fox,
    Cat,
    Owl,
    Raven,
}

impl Character {
    pub const ALL: &[Character] = &[
        Character::Snail,
        Character::Duck,
        Character::Rabbit,
        Character::Turtle,
        Character::Fox,
        Character::Cat,
        Character::Owl,
        Character::Raven,
    ];

    /// The level that it is, or else the one below it.
    pub fn level(self) -> Level {
        match self {
            Character::Snail | Character::Duck => Level::Beginner,
            Character::Rabbit => Level::Casual,
            Character::Turtle | Character::Fox => Level::Careful,
            Character::Cat | Character::Owl => Level::Strong,
            Character::Raven => Level::Expert,
        }
    }

    pub fn is_between_levels(self) -> bool {
        Character::from(self.level()) != self
    }

    /// In lower case, as saves write it.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// Whatever its case.
    pub fn named(name: &str) -> Option<Character> {
        Character::ALL.iter().copied().find(|it| it.name().eq_ignore_ascii_case(name))
    }
}

impl From<Level> for Character {
    fn from(level: Level) -> Character {
        match level {
            Level::Beginner => Character::Snail,
            Level::Casual => Character::Rabbit,
            Level::Careful => Character::Turtle,
            Level::Strong => Character::Cat,
            Level::Expert => Character::Raven,
        }
    }
}
