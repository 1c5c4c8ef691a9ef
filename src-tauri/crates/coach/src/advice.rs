//! The one thing that each player of a reviewed game should practise.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rules::{Player, Position};

use crate::fact::COUNTING_LESSON;
use crate::insight::has_reasons;
use crate::moments::{LEAST_WEIGHT, has_lost, weight};
use crate::scene::is_duel;
use crate::{Fact, MoveReview};

/// What losing the game, or control of it, adds to a move's weight. Two boxes plainly thrown away
/// still weigh more, since a player who does that is not ready for the count.
const LOSS_WEIGHT: u32 = 6;

/// The only lessons that can come before that of the move which lost the game.
const BASICS: [&str; 4] = ["rules", "thirdSide", "chains", "smallest"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Advice {
    pub player: Player,
    /// The id of the lesson whose faults weighed most in this player's game. For whoever made the
    /// decisive move, it is that move's lesson or a beginner's one.
    pub lesson: &'static str,
    /// The index of the move that shows it best. `None` for a loser in whose moves no fault was found.
    pub example: Option<u32>,
}

pub fn for_all(moves: &[MoveReview], end: &Position, decisive: Option<u32>) -> Vec<Advice> {
    let players = 0..end.scores().len() as Player;
    players.filter_map(|player| for_player(moves, end, decisive, player)).collect()
}

fn for_player(
    moves: &[MoveReview],
    end: &Position,
    decisive: Option<u32>,
    player: Player,
) -> Option<Advice> {
    let lost = has_lost(end, player);
    let burden = |it: &MoveReview| {
        let had_to_open = lost && matches!(it.fact, Some(Fact::HadToOpen { .. }));
        weight(it) + if had_to_open || decisive == Some(it.index) { LOSS_WEIGHT } else { 0 }
    };
    let own = || moves.iter().filter(|it| it.player == player);
    let fatal = own().find(|it| decisive == Some(it.index)).and_then(|it| it.lesson);
    let is_pressing = |lesson| fatal.is_none_or(|it| it == lesson) || BASICS.contains(&lesson);
    let faults = || own().filter(|it| burden(it) > 0 && it.lesson.is_some_and(is_pressing));
    let mut totals = BTreeMap::new();
    for fault in faults() {
        if let Some(lesson) = fault.lesson {
            *totals.entry(lesson).or_insert(0) += burden(fault);
        }
    }
    match totals.into_iter().max_by_key(|&(_, total)| total) {
        Some((lesson, LEAST_WEIGHT..)) => {
            let alike = faults().filter(|it| it.lesson == Some(lesson));
            let example = alike.min_by_key(|it| Reverse(burden(it))).map(|it| it.index);
            Some(Advice { player, lesson, example })
        }
        _ if lost && is_duel(end) && has_reasons(end) => {
            Some(Advice { player, lesson: COUNTING_LESSON, example: None })
        }
        _ => None,
    }
}
