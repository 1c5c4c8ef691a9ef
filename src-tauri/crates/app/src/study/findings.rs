//! A review as its page shows it: what each move did to the result, and which moves to look at.

use std::cmp::Reverse;

use crate::seat::Seat;
use coach::{Advice, Grade, Insight, MoveReview, Review};
use rules::{Player, Position};
use serde::Serialize;
use specta::Type;

use super::lead::{GameResult, Lead};

const MOST_MOMENTS_SO_FAR: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Finding {
    #[serde(flatten)]
    pub(super) review: MoveReview,
    /// Before the move, if that is proved.
    pub(super) proved_lead: Option<Lead>,
    /// What a blunder did to its player's result.
    pub(super) swing: Option<Swing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Type)]
pub struct Swing {
    pub(super) before: GameResult,
    pub(super) after: GameResult,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct FindingsSoFar {
    /// Those found since the last report.
    pub(super) moves: Vec<Finding>,
    /// The indices of the dearest faults in all reports so far, in the order played.
    pub(super) key_moments: Vec<u32>,
}

#[derive(Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Findings {
    pub(super) moves: Vec<Finding>,
    pub(super) key_moments: Vec<u32>,
    pub(super) decisive: Option<u32>,
    /// See [`Review::lost_by`].
    lost_by: Option<u32>,
    /// The one player of two who lost.
    loser: Option<Player>,
    /// For people only: the losers' first.
    pub(super) advice: Vec<Advice>,
    insight: Insight,
    /// How many moves the board shows at first.
    pub(super) open_at: u32,
}

/// Keeps the dearest faults of a review that is still running, as (cost, index).
#[derive(Default)]
pub(super) struct DearestFaults(Vec<(Reverse<u32>, u32)>);

impl From<MoveReview> for Finding {
    fn from(review: MoveReview) -> Finding {
        let proved_lead = review.before.filter(|it| it.proved).map(|it| Lead::of(it.boxes));
        Finding { proved_lead, swing: swing(&review), review }
    }
}

fn swing(review: &MoveReview) -> Option<Swing> {
    if review.grade != Grade::Blunder {
        return None;
    }
    let result = |margin| Lead::of(margin).result_for(review.player);
    Some(Swing { before: result(review.before?.boxes), after: result(review.after?.boxes) })
}

impl DearestFaults {
    pub fn add(&mut self, batch: Vec<MoveReview>) -> FindingsSoFar {
        self.0.extend(batch.iter().filter(|it| it.cost > 0).map(|it| (Reverse(it.cost), it.index)));
        self.0.sort_unstable();
        self.0.truncate(MOST_MOMENTS_SO_FAR);
        let mut key_moments: Vec<u32> = self.0.iter().map(|&(_, index)| index).collect();
        key_moments.sort_unstable();
        FindingsSoFar { moves: batch.into_iter().map(Finding::from).collect(), key_moments }
    }
}

impl Findings {
    pub(super) fn new(review: Review, end: &Position, seats: &[Seat]) -> Findings {
        let is_person =
            |player: Player| seats.get(usize::from(player)).is_some_and(|it| it.computer.is_none());
        let winners = end.winners();
        let mut advice: Vec<Advice> =
            review.advice.iter().copied().filter(|it| is_person(it.player)).collect();
        advice.sort_by_key(|it| winners.contains(&it.player));
        Findings {
            open_at: first_to_show(&review, &advice, is_person).map_or(0, |index| index + 1),
            moves: review.moves.into_iter().map(Finding::from).collect(),
            key_moments: review.key_moments,
            decisive: review.decisive,
            lost_by: review.lost_by,
            loser: match (end.scores(), &winners[..]) {
                ([_, _], [winner]) => Some(1 - winner),
                _ => None,
            },
            advice,
            insight: review.insight,
        }
    }
}

/// The decisive move, or else what a person should practise, or else a key moment, a person's first.
fn first_to_show(
    review: &Review,
    advice: &[Advice],
    is_person: impl Fn(Player) -> bool,
) -> Option<u32> {
    let moments = review.key_moments.iter().map(|&index| &review.moves[index as usize]);
    let dearest = moments.max_by_key(|it| (is_person(it.player), it.cost, it.index));
    review.decisive.or(advice.iter().find_map(|it| it.example)).or(dearest.map(|it| it.index))
}
