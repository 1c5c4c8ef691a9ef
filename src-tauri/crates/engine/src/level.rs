use std::fmt;
use std::str::FromStr;

/// A computer opponent. Each knows what the one before it knows, and one idea more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Notices only some boxes, and gives some away.
    Beginner,
    /// Takes every box, and avoids third sides.
    Casual,
    /// Gives away the smallest chain.
    Careful,
    /// Double-deals, and counts long chains.
    Strong,
    /// Searches, and plays perfectly once it has a proof.
    Expert,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are beginner, casual, careful, strong and expert")]
#[non_exhaustive]
pub struct ParseLevelError;

impl Level {
    /// Weakest first.
    pub const ALL: [Level; 5] =
        [Level::Beginner, Level::Casual, Level::Careful, Level::Strong, Level::Expert];

    fn name(self) -> &'static str {
        match self {
            Level::Beginner => "beginner",
            Level::Casual => "casual",
            Level::Careful => "careful",
            Level::Strong => "strong",
            Level::Expert => "expert",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Level, ParseLevelError> {
        let named = |level: &Level| level.name().eq_ignore_ascii_case(text);
        Level::ALL.into_iter().find(named).ok_or(ParseLevelError)
    }
}
