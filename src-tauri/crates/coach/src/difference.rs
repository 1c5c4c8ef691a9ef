//! Where the better of two lines gains its boxes, when it is not by control.

use rules::Player;

use crate::Continuation;

/// Here "chains" are the long chains and loops of a line's [`Endgame`](crate::Endgame). `boxes` is
/// the figure for the better line, and `instead` that for the worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Difference {
    pub kind: Gain,
    pub boxes: u32,
    pub instead: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub enum Gain {
    /// The player opens first, and the chains hold fewer boxes, of which the opponent gets fewer.
    ShorterChains,
    /// The player opens first, and gets more of the chains' boxes.
    DearerControl,
    /// The opponent opens first, and the chains hold more boxes, of which the player gets more.
    LongerChains,
    /// The opponent opens first, and gets fewer of the chains' boxes.
    CheaperControl,
    /// The player ends with more boxes outside the chains.
    SmallChains,
}

impl Difference {
    /// Both must be proved, for a game of two.
    pub(crate) fn of(
        mover: Player,
        better: &Continuation,
        worse: &Continuation,
    ) -> Option<Difference> {
        let (good, bad) = (Shares::of(better, mover), Shares::of(worse, mover));
        let openers = || [better, worse].into_iter().flat_map(|it| &it.endgame).map(|it| it.opener);
        let opens_first = openers().all(|opener| opener == mover);
        let has_control = openers().all(|opener| opener != mover);
        let found = |kind, boxes, instead| Some(Difference { kind, boxes, instead });
        if opens_first && good.chained() < bad.chained() && good.theirs < bad.theirs {
            found(Gain::ShorterChains, good.chained(), bad.chained())
        } else if has_control && good.chained() > bad.chained() && good.own > bad.own {
            found(Gain::LongerChains, good.chained(), bad.chained())
        } else if opens_first && good.own > bad.own {
            found(Gain::DearerControl, good.own, bad.own)
        } else if has_control && good.theirs < bad.theirs {
            found(Gain::CheaperControl, good.theirs, bad.theirs)
        } else if good.own_elsewhere > bad.own_elsewhere {
            found(Gain::SmallChains, good.own_elsewhere, bad.own_elsewhere)
        } else {
            None
        }
    }
}

/// Who ends with the boxes of the chains, and with the others.
struct Shares {
    own: u32,
    theirs: u32,
    own_elsewhere: u32,
}

impl Shares {
    fn of(play: &Continuation, mover: Player) -> Shares {
        let shares = play.endgame.as_ref().map_or([0, 0], |endgame| endgame.shares);
        let seat = usize::from(mover);
        let own = shares[seat];
        Shares { own, theirs: shares[1 - seat], own_elsewhere: play.scores[seat] - own }
    }

    fn chained(&self) -> u32 {
        self.own + self.theirs
    }
}
