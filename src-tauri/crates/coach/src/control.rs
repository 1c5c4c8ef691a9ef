//! Who gets control, and by which lines, as proved by Nimstring.

use std::time::Duration;

use engine::{Engine, Limits};
use rules::{Line, Player, Position, Square};

use crate::scene::{Scene, boxes_beside};
use crate::search::Search;
use crate::{Endgame, Fact};

const USUAL_TIME: Duration = Duration::from_secs(1);

/// The outcome of the fight for control under best play. It does not prove who wins on boxes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Control {
    /// Who can make the other open the first long chain or loop, if one forms.
    pub winner: Player,
    /// Every line by which the player to move wins the fight. It is empty if the other player does.
    pub lines: Vec<Line>,
    /// A long chain, a loop or a double-deal is on the board, so there is control to be had.
    /// Otherwise the game may yet end in short chains alone.
    pub is_at_stake: bool,
    /// The regions' nimbers, added by XOR. `None` while a double-deal is on offer.
    pub nimber: Option<u32>,
    pub regions: Vec<Region>,
}

/// A part of the board in which no move changes the nimber of another.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Region {
    /// Those of long chains and loops are in no region.
    pub boxes: Vec<Square>,
    pub nimber: u32,
}

/// What a proved fault did to the fight for control. The nimbers and best play agree on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub enum ControlChange {
    /// The best line wins Nimstring, and makes the opponent open the next long chain or loop. The
    /// line played does neither.
    Lost,
    /// The line played does both, but ends with fewer boxes than the best line.
    KeptTooDearly,
}

/// `None` if that is out of reach, once the game is over, and for anything but two players under
/// the standard rules.
///
/// The time limit is 1 s if there is no limit.
pub fn control(position: &Position, engine: &mut Engine, limits: &Limits) -> Option<Control> {
    let mover = position.turn()?;
    let nimstring = Search::new(engine, limits, USUAL_TIME).nimstring(position)?;
    let region = |region: &engine::NimRegion| Region {
        boxes: boxes_beside(position, &region.lines),
        nimber: region.nimber,
    };
    Some(Control {
        winner: if nimstring.winning.is_empty() { 1 - mover } else { mover },
        is_at_stake: is_at_stake(&Scene::of(position)),
        nimber: nimstring.nimber,
        regions: nimstring.regions.iter().map(region).collect(),
        lines: nimstring.winning,
    })
}

pub fn is_at_stake(scene: &Scene) -> bool {
    let is_to_come = |chain: &engine::Chain| !chain.is_open && (chain.is_long() || chain.is_loop);
    scene.structure.handout().is_some() || scene.structure.chains().iter().any(is_to_come)
}

impl ControlChange {
    pub(crate) fn of(
        search: &mut Search,
        position: &Position,
        line: Line,
        best: Line,
        fact: &Fact,
    ) -> Option<ControlChange> {
        let winning = search.nimstring(position)?.winning;
        let mut gets_control = |first| {
            let endgame = Endgame::of(position, &search.play_out(position, &[first])?)?;
            Some(Some(endgame.opener) != position.turn())
        };
        if winning.contains(&line) {
            // These are about boxes left lying, or already say that control went.
            let is_a_price = !matches!(
                fact,
                Fact::MissedBoxes { .. }
                    | Fact::LeftTooSoon { .. }
                    | Fact::LostControl { .. }
                    | Fact::LostChainFight { .. }
            );
            return (is_a_price && gets_control(line)?).then_some(ControlChange::KeptTooDearly);
        }
        (winning.contains(&best) && gets_control(best)? && !gets_control(line)?)
            .then_some(ControlChange::Lost)
    }
}
