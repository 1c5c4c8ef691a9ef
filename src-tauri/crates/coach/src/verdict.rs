//! The review's verdict on one move.

use rules::{Line, Move, Player};

use crate::{ControlChange, Fact};

/// From this many boxes, a loss that leaves the outcome alone is a mistake.
const MISTAKE_BOXES: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct MoveReview {
    /// Its place in the game's moves, from 0.
    pub index: u32,
    pub player: Player,
    pub line: Line,
    /// The line played, if `loss` is 0.
    pub best: Line,
    /// The best value minus the played line's. A box that changes hands counts twice.
    pub loss: u32,
    /// The boxes that the move cost: half of `loss`.
    pub cost: u32,
    /// `loss` is exact, and no line beats `best`. If false, both are estimates.
    pub proved: bool,
    /// Who was ahead before the move. `None` with more than two players, and under must-take and
    /// misère unless it is proved.
    pub before: Option<Margin>,
    /// Who was ahead after it.
    pub after: Option<Margin>,
    pub grade: Grade,
    /// Given with every loss and all praise, and for [`Fact::HadToOpen`].
    pub fact: Option<Fact>,
    /// The id of the lesson that teaches `fact`.
    pub lesson: Option<&'static str>,
    /// Given with a proved loss, where the nimbers explain it.
    pub control: Option<ControlChange>,
}

/// How far ahead player 0 ends, under best play from some position: their score minus player 1's,
/// with any handicap, and the other way round under misère.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Margin {
    pub boxes: i32,
    pub proved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub enum Grade {
    /// Proved best, and a sacrifice or double-deal that beats the obvious line.
    Great,
    /// Proved best.
    Best,
    /// No fault was found, but nothing is proved.
    Unjudged,
    /// It cost one box, and is not proved to have changed the outcome.
    Inaccuracy,
    /// It cost two or more boxes, and is not proved to have changed the outcome.
    Mistake,
    /// Proved to turn a win into a tie or a loss, or a tie into a loss.
    Blunder,
}

impl MoveReview {
    pub(crate) fn unjudged(index: usize, played: Move) -> MoveReview {
        MoveReview {
            index: index as u32,
            player: played.player(),
            line: played.line(),
            best: played.line(),
            loss: 0,
            cost: 0,
            proved: false,
            before: None,
            after: None,
            grade: Grade::Unjudged,
            fact: None,
            lesson: None,
            control: None,
        }
    }

    pub(crate) fn blame(&mut self, best: Line, cost: u32, fact: Fact) {
        (self.best, self.cost, self.loss) = (best, cost, 2 * cost);
        let outcome = |margin: Option<Margin>| margin.map(|margin| margin.boxes.signum());
        self.grade = if self.proved && outcome(self.before) != outcome(self.after) {
            Grade::Blunder
        } else if cost >= MISTAKE_BOXES {
            Grade::Mistake
        } else {
            Grade::Inaccuracy
        };
        self.note(fact);
    }

    pub(crate) fn note(&mut self, fact: Fact) {
        // Such a fact does not say whether the line cost control, or only boxes.
        let lost_control =
            fact == Fact::WeakerSafeLine && self.control == Some(ControlChange::Lost);
        self.lesson = if lost_control { Some("whyCount") } else { fact.lesson() };
        self.fact = Some(fact);
    }
}
