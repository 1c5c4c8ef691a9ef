use std::fmt;

use record::Record;
use rules::Line;

/// One change to a game, as a line of text after its save.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Play(Line),
    Undo,
    AllowTakeBacks,
}

/// Applies the steps in `text` up to the first that is unreadable, and says if there was none.
pub(crate) fn replay(record: &mut Record, text: &str) -> bool {
    text.lines().all(|line| match line.trim() {
        "" => true,
        "undo" => record.undo().is_some(),
        "allow-take-backs" => {
            record.allow_take_backs();
            true
        }
        name => name.parse().is_ok_and(|line| record.play(line).is_ok()),
    })
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Step::Play(line) => line.fmt(f),
            Step::Undo => f.write_str("undo"),
            Step::AllowTakeBacks => f.write_str("allow-take-backs"),
        }
    }
}
