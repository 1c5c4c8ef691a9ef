//! What happened in a move.

use rules::{Line, Square};

use crate::Parity;

pub const COUNTING_LESSON: &str = "longChainRule";

/// What a line did. What it says of the board is always true. What it says of better and worse is
/// exact if the result that carries it is `proved`, and otherwise an estimate.
///
/// "Best play" is one line of it; others may be as good. With three or four players only
/// `MissedBoxes`, `GaveAway` and `OpenedLonger` occur. Under must-take and misère only
/// `Unexplained` does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(tag = "kind", rename_all = "camelCase"))]
#[non_exhaustive]
pub enum Fact {
    /// The player could take `boxes` in a row, and ended the turn instead. The best line takes one.
    MissedBoxes { boxes: Vec<Square> },
    /// Always proved. The line ended the turn with boxes on offer. Best was to take `take` of them
    /// and only then leave `boxes` (two or four) as a double-deal.
    LeftTooSoon { take: u32, boxes: Vec<Square> },
    /// The line let the next player take `boxes`, though `safe` gave nothing and was better.
    GaveAway { boxes: Vec<Square>, safe: Line },
    /// Always proved. The line let the next player take `boxes`. A safe line was better, but not
    /// just any: of those that were proved, most would not have helped either.
    WrongGift { boxes: Vec<Square> },
    /// The line gave `boxes`. The best line gives `instead`, which are fewer, but at least one.
    OpenedLonger { boxes: Vec<Square>, instead: Vec<Square> },
    /// The line gave `boxes`. The best line gives `instead`, which are as many or more, and are a
    /// loop if `ring`.
    OpenedWrong { boxes: Vec<Square>, instead: Vec<Square>, ring: bool },
    /// The line opened the chain of two `boxes` at an end, so the opponent may hand them back.
    /// The best line is its middle.
    HalfHearted { boxes: Vec<Square> },
    /// The line took one of `boxes` (two or four). Best was to leave those, after taking any
    /// others, so that the opponent must move next. Now nothing can be left.
    LostControl { boxes: Vec<Square> },
    /// The line took one of `boxes` (two or four), which were the ones to leave, before others on
    /// offer. A double-deal is still possible, but a worse one.
    WrongOrder { boxes: Vec<Square> },
    /// `boxes` (two or four) were on offer, and the best line leaves them as a double-deal. The
    /// line played took nothing either, but lets the opponent choose.
    MissedDoubleDeal { boxes: Vec<Square> },
    /// The line was a double-deal that left `boxes` (two or four). Taking them was better.
    DeclinedWrongly { boxes: Vec<Square> },
    /// Always proved. The line was safe, and the player wanted a `wanted` number of long chains.
    /// Best play after it makes `chains` of them, which is not that, and the player opens the first
    /// long chain or loop. After the best line the count comes right, and the opponent does.
    LostChainFight { wanted: Parity, chains: u32 },
    /// Always proved. The line was safe, but the best line gives `boxes` away.
    MissedSacrifice { boxes: Vec<Square> },
    /// Always proved. The line was safe, but the best line is safe too, and ends better.
    WeakerSafeLine,
    /// Praise, always proved. The line left `boxes` (two or four), and so ends with `gain` boxes
    /// more than taking them would.
    GoodDoubleDeal { boxes: Vec<Square>, gain: u32 },
    /// Praise, always proved. The line gave `boxes` away, and so ends with `gain` boxes more than
    /// the best safe line would.
    GoodSacrifice { boxes: Vec<Square>, gain: u32 },
    /// No mistake, but why the player is behind: every free line opened a long chain or a loop, for the
    /// first time in the game, and this one gave `boxes`. There were `chains` long chains and
    /// `loops` loops, at least two in all.
    HadToOpen { boxes: Vec<Square>, chains: u32, loops: u32 },
    /// Always proved. The best line ends better, and under these rules the coach can't say why.
    Unexplained,
}

impl Fact {
    /// The id of the lesson that teaches this, if one does.
    pub fn lesson(&self) -> Option<&'static str> {
        Some(match self {
            Fact::MissedBoxes { boxes } if boxes.len() == 1 => "rules",
            Fact::MissedBoxes { .. } => "chains",
            Fact::GaveAway { .. } => "thirdSide",
            Fact::OpenedLonger { .. } => "smallest",
            Fact::OpenedWrong { instead, .. } if instead.len() <= 2 => "shortChains",
            Fact::OpenedWrong { .. } | Fact::WrongOrder { .. } => "endgame",
            Fact::HalfHearted { .. } => "handouts",
            Fact::LostControl { boxes }
            | Fact::LeftTooSoon { boxes, .. }
            | Fact::MissedDoubleDeal { boxes }
            | Fact::GoodDoubleDeal { boxes, .. } => match boxes.len() {
                2 => "doubleDeal",
                _ => "loops",
            },
            Fact::DeclinedWrongly { .. } => "control",
            Fact::WeakerSafeLine => "seeChains",
            Fact::LostChainFight { .. } | Fact::WrongGift { .. } | Fact::HadToOpen { .. } => {
                COUNTING_LESSON
            }
            Fact::MissedSacrifice { .. } | Fact::GoodSacrifice { .. } => "sacrifice",
            Fact::Unexplained => return None,
        })
    }
}
