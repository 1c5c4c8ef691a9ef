//! Enhanced transposition cutoffs: every move is looked up in the table before any is searched.
//! Different orders of play meet so often that this settles most nodes.

use fearless_simd::{Level, Simd, dispatch};

use super::cuts::Cuts;
use super::lanes::Lanes;
use super::move_list::MoveList;
use super::preview::Previews;
use super::table::{Question, Table};
use crate::graph::{Graph, Move};

pub struct Prober<'a> {
    table: &'a Table,
    processor: Level,
    list: Box<MoveList>,
    cuts: Box<Cuts>,
    /// The moves still in doubt, of each graph on the way here.
    pub pending: Vec<Pending>,
}

#[derive(Clone, Copy)]
pub struct Pending {
    pub candidate: Move,
    /// Lower is searched sooner.
    pub rank: i32,
    pub offered: i16,
    /// Of the graph that the move leaves.
    pub links: u16,
    pub key: u64,
}

/// A bound on a graph's value, and the move that reaches the goal if one does.
#[derive(Clone, Copy)]
pub struct Best {
    pub bound: i32,
    pub by: Option<Move>,
}

impl Pending {
    /// If the opponent reaches this after taking what is offered, the move fails.
    pub fn reply_goal(self, goal: i32) -> i32 {
        2 - goal - i32::from(self.offered)
    }

    pub fn refutation(self, goal: i32) -> Question {
        Question::new(self.key, self.reply_goal(goal))
    }
}

impl Prober<'_> {
    pub fn new(table: &Table) -> Prober<'_> {
        Prober {
            table,
            processor: Level::new(),
            list: Box::new(MoveList::new()),
            cuts: Box::default(),
            pending: Vec::new(),
        }
    }

    /// A move that is known to reach the goal. Failing that, it gives the bound of those known to
    /// miss, and adds the rest to [`pending`](Prober::pending).
    #[inline(never)]
    pub fn probe(&mut self, graph: &Graph, key: u64, goal: i32) -> Best {
        dispatch!(self.processor, simd => self.probe_with(simd, graph, key, goal))
    }

    #[inline(always)]
    fn probe_with(&mut self, simd: impl Simd, graph: &Graph, key: u64, goal: i32) -> Best {
        let (goals, none) = (Lanes::all(simd, goal as i16), Lanes::all(simd, 0));
        let mut missed = none - graph.boxes() as i16;
        for batch in 0..self.list.fill(simd, graph) {
            let Previews { hopeful, ceilings, handouts, offered, links, keys } =
                Previews::new(graph, key, goals, &self.list, batch, &mut self.cuts);
            let given = none - Lanes::load(simd, &offered);
            let (at_least, at_most) = self.table.bounds(&keys, given + 2 - goals, hopeful);
            let (is_short, declined) = (handouts.is(0), given + handouts * 2);
            let mut lows = (given - at_most).min(is_short.pick(i16::MAX, declined + at_least));
            let mut highs = (given - at_least).min(is_short.pick(i16::MAX, declined + at_most));
            for lane in (hopeful & Lanes::load(simd, &links).is(0)).chosen() {
                let value = last_value(graph, self.list.candidate(batch, lane)) as i16;
                let is_this = Lanes::numbers(simd).is(lane as i16);
                (lows, highs) = (is_this.pick(value, lows), is_this.pick(value, highs));
            }
            let lows = hopeful.pick(lows, i16::MIN);
            let bound = lows.greatest();
            if bound >= goal as i16 {
                let by =
                    lows.is(bound).chosen().next().map(|lane| self.list.candidate(batch, lane));
                return Best { bound: bound.into(), by };
            }
            let fails = hopeful & highs.below(goals);
            missed = missed.max(fails.pick(highs, ceilings));
            for lane in (hopeful & !fails).chosen() {
                let (candidate, key) = (self.list.candidate(batch, lane), keys[lane]);
                let (offered, links) = (offered.0[lane], links.0[lane] as u16);
                self.pending.push(Pending { candidate, rank: 0, offered, links, key });
            }
        }
        let bound = i32::from(missed.greatest());
        // An upper bound of the wrong parity is one lower in truth: for goal 3, 0 becomes -1.
        Best { bound: bound - ((bound ^ goal) & 1), by: None }
    }
}

/// The value of a move that leaves no joint.
#[inline(never)]
fn last_value(graph: &Graph, candidate: Move) -> i32 {
    let mut rest = graph.clone();
    let offered = candidate.play(&mut rest);
    candidate.value(offered, rest.independent.value())
}
