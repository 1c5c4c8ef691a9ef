//! Exact labels, from the positions that a proof passes through. The solver has just been there, so
//! they cost little, and they are the very positions that a search asks the network about.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use engine::Limits;
use engine::workshop::{Budget, Features, Graph, Move, Solver, WIDTH, numbered_key};
use rand::RngExt;

use crate::Random;
use crate::games::Sample;

/// The size of a position to prove, in links.
pub const ROOT_LINKS: RangeInclusive<u32> = 19..=26;

/// The network is not asked about smaller positions than the first. Those below the second are so
/// many that only a share of them is followed.
const FEWEST_LINKS: u32 = 9;
const PLENTIFUL_LINKS: u32 = 16;
const FOLLOWED: f64 = 0.35;

struct Walk<'a> {
    solver: &'a mut Solver,
    budget: Budget,
    seen: HashSet<(u64, i32)>,
    random: &'a mut Random,
    samples: &'a mut Vec<Sample>,
}

/// Adds the proofs that `root` reaches its value, and that it reaches no more.
pub fn label(root: &Graph, solver: &mut Solver, random: &mut Random, samples: &mut Vec<Sample>) {
    let budget = Budget::new(&Limits::default());
    let value = solver.graph_value(root, &budget).expect("nothing stops the search");
    let mut walk = Walk { solver, budget, seen: HashSet::new(), random, samples };
    walk.visit(root, value);
    walk.visit(root, value + 2);
}

impl Walk<'_> {
    fn visit(&mut self, graph: &Graph, goal: i32) {
        let is_open = goal.abs() < graph.boxes().min(WIDTH as i32);
        if graph.link_count() < FEWEST_LINKS
            || !is_open
            || !self.seen.insert((numbered_key(graph), goal))
        {
            return;
        }
        let winner =
            self.solver.winning_move(graph, goal, &self.budget).expect("nothing stops the search");
        self.samples.push(Sample::exact(Features::of(graph), goal, winner.is_some()));
        let follows_all = winner.is_some() || graph.link_count() >= PLENTIFUL_LINKS;
        for candidate in winner.map_or_else(|| Move::all(graph), |winner| vec![winner]) {
            if candidate.handout().is_none() && (follows_all || self.random.random_bool(FOLLOWED)) {
                let mut rest = graph.clone();
                let offered = candidate.play(&mut rest);
                self.visit(&rest, 2 - goal - offered);
            }
        }
    }
}
