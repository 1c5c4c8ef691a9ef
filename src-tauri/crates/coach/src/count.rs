//! The long chain rule, derived from the position.
//!
//! Each line ends a turn or takes boxes, so the turns still to come are the free lines, less the
//! boxes left, plus the double-crosses (lines that take two), plus one. Whoever has control plays
//! the last turn, and declines every long chain but the last, which makes one double-cross each.
//! A loop makes two, and so does not count.

use engine::Chain;
use rules::Player;

use crate::insight::has_reasons;
use crate::scene::{Scene, is_duel};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(rename_all = "camelCase"))]
pub enum Parity {
    Even,
    Odd,
}

/// How the fight for control stands between two players. It predicts control, not the winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct ChainCount {
    /// For each player, the number of long chains from here on that gives them control.
    pub wants: [Parity; 2],
    /// The long chains on the board. An opened one counts while it has two boxes to leave.
    pub long_chains: u32,
    /// Who wants the present count. `None` while there is no long chain and no loop.
    pub favours: Option<Player>,
    /// Every box left is in a chain or loop, so no new long chain can form.
    pub settled: bool,
    /// Who gets control, once that can be read off the board: the count is settled, and nothing
    /// is on offer. Until then `favours` is no verdict.
    pub control: Option<Player>,
}

impl Parity {
    pub(crate) fn of(number: usize) -> Parity {
        if number.is_multiple_of(2) { Parity::Even } else { Parity::Odd }
    }
}

impl ChainCount {
    pub(crate) fn of(scene: &Scene) -> Option<ChainCount> {
        let position = scene.position;
        let mover =
            usize::from(position.turn().filter(|_| is_duel(position) && has_reasons(position))?);
        let chains = scene.structure.chains();
        let boxes = position.boxes_left() as usize;
        let (crosses, loops): (Vec<&Chain>, Vec<&Chain>) =
            chains.iter().filter(|chain| chain.is_loop).partition(|chain| chain.boxes.len() < 4);
        let turns = position.free_count() + boxes + crosses.len() + 1;
        let wants = [0, 1].map(|player| Parity::of(turns + mover + player));
        let long_chains = chains.iter().filter(|chain| counts_as_long(chain)).count();
        let favoured = Player::from(wants[1] == Parity::of(long_chains));
        let favours = (long_chains + loops.len() > 0).then_some(favoured);
        let settled = chains.iter().map(|chain| chain.boxes.len()).sum::<usize>() == boxes;
        let control = if settled && !scene.has_offer() { favours } else { None };
        Some(ChainCount { wants, long_chains: long_chains as u32, favours, settled, control })
    }
}

pub fn counts_as_long(chain: &Chain) -> bool {
    chain.is_long() || (chain.is_open && !chain.is_loop && chain.boxes.len() == 2)
}
