//! A costlier ranking for the top of the tree, where one choice decides the size of a whole proof.
//! It wants a move that the network expects to work, and whose replies are mostly answered already.

use super::probe::{Pending, Prober};
use crate::graph::Graph;
use crate::network::Evaluation;
use crate::network::odds::rough_log2;
use crate::run::LONG;

/// It ranks graphs within this many links of the root, unless they have too few to repay it.
const REACH: u32 = 10;
const FEWEST_LINKS: u32 = 26;

// These are in the units of the plain ranking.
const PER_LOG_ODDS: f32 = 1000.0;
const PER_LONG_LINK: i32 = 600;
const PER_DOUBLING_OF_WORK: f32 = 2080.0;
const REFUTED: i32 = 1 << 20;

/// Beyond these log-odds, being surer matters a tenth as much.
const SURE_ENOUGH: f32 = 2.0;

/// The work of answering a reply, for each link more that it leaves and each box that it offers.
const WORK_PER_LINK: f32 = 1.4;
const WORK_PER_BOX: f32 = 0.7;
const LEAST_WORK: f32 = 0.07;

/// The fewest links of a graph that is ranked this way, in a search of `root`.
pub fn threshold(root: &Graph) -> u32 {
    root.link_count().saturating_sub(REACH).max(FEWEST_LINKS)
}

/// The rank of a move, before its record elsewhere in the tree.
pub fn rank(prober: &mut Prober, graph: &Graph, goal: i32, pending: Pending) -> i32 {
    let mut rest = graph.clone();
    pending.candidate.play(&mut rest);
    let first = prober.pending.len();
    let refuted = prober.probe(&rest, pending.key, pending.reply_goal(goal)).by.is_some();
    let work = |reply: Pending| {
        let simpler = graph.link_count().saturating_sub(u32::from(reply.links) + 2);
        let work = (0..simpler).fold(1.0, |work, _| work / WORK_PER_LINK);
        (0..reply.offered.min(8)).fold(work, |work, _| work * WORK_PER_BOX)
    };
    let work = LEAST_WORK + prober.pending.drain(first..).map(work).sum::<f32>();
    if refuted {
        return REFUTED;
    }
    let odds = Evaluation::of(&rest).odds_before(pending.candidate, pending.offered.into(), goal);
    let odds = odds.min(SURE_ENOUGH) + (odds - SURE_ENOUGH).max(0.0) / 10.0;
    (PER_DOUBLING_OF_WORK * rough_log2(work) - PER_LOG_ODDS * odds) as i32
        - PER_LONG_LINK * long_links(&rest)
}

fn long_links(graph: &Graph) -> i32 {
    let at = |joint: usize| graph.links(joint).iter().filter(move |link| link.end() <= joint);
    graph.joints().flat_map(at).filter(|link| link.boxes() >= LONG as u32).count() as i32
}
