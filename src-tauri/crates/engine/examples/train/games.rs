//! Positions to learn from. Each one's target is what the network thinks one move later, and the
//! closed form is exact at the end, so knowledge spreads back from there.

use std::array::from_fn;

use engine::workshop::{Evaluation, Features, Graph, Move, WIDTH, chance, of_any, weight};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::Random;
use crate::proofs::ROOT_LINKS;
use crate::starts::start;
use crate::weights::{Rounded, Vector};

/// A search meets every move of one side, so many moves are random.
const RANDOM_MOVES: f64 = 0.35;

#[derive(Clone, Copy)]
pub struct Sample {
    pub features: Features,
    /// Of reaching each goal, lowest first, or [`UNKNOWN`].
    pub chances: Vector,
}

pub const UNKNOWN: f32 = -1.0;

impl Sample {
    /// Who reaches a goal reaches every lower one, and who misses it misses every higher one.
    pub fn exact(features: Features, goal: i32, is_reached: bool) -> Sample {
        let (step, mut chances) =
            ((goal + WIDTH as i32) as usize / 2, Vector::ZERO.map(|_| UNKNOWN));
        if is_reached {
            chances.0[..=step].fill(1.0)
        } else {
            chances.0[step..].fill(0.0)
        }
        Sample { features, chances }
    }
}

/// Plays one game, and gives one of its positions that is small enough to prove.
#[inline(always)]
pub fn play(model: &Rounded, random: &mut Random, samples: &mut Vec<Sample>) -> Option<Graph> {
    let (mut graph, mut root) = (start(random), None);
    let root_links = random.random_range(ROOT_LINKS);
    let mut options: Vec<(Move, Vector)> = Vec::new();
    while graph.known_value().is_none() {
        if root.is_none() && graph.link_count() <= root_links {
            root = Some(graph.clone());
        }
        options.clear();
        let mut weights = Vector::ZERO;
        for candidate in Move::all(&graph) {
            let odds = move_odds(model, &graph, candidate);
            weights += odds.map(weight);
            options.push((candidate, odds));
        }
        let chances = weights.map(|sum| chance(of_any(sum)));
        samples.push(Sample { features: Features::of(&graph), chances });
        pick(&options, chances, random).play(&mut graph);
    }
    root
}

/// A random move that keeps the fight for control open, or the best for a goal that is in doubt.
fn pick(options: &[(Move, Vector)], chances: Vector, random: &mut Random) -> Move {
    if random.random_bool(RANDOM_MOVES) {
        let tries = (0..3).filter_map(|_| options.choose(random));
        if let Some(chosen) = tries.map(|option| option.0).find(|it| it.handout().is_none()) {
            return chosen;
        }
    }
    let likely = chances.0.iter().filter(|&&chance| chance > 0.5).count();
    let step = (likely + random.random_range(0..2)).saturating_sub(1).min(WIDTH - 1);
    let best = options.iter().max_by(|a, b| a.1.0[step].total_cmp(&b.1.0[step]));
    best.expect("a graph with a joint has a move").0
}

#[inline(always)]
fn move_odds(model: &Rounded, graph: &Graph, candidate: Move) -> Vector {
    let mut rest = graph.clone();
    let offered = candidate.play(&mut rest);
    let evaluation = Evaluation::by(model, &rest);
    let lowest_goal = graph.boxes() % 2 - WIDTH as i32;
    let odds = |step| evaluation.odds_before(candidate, offered, lowest_goal + 2 * step as i32);
    engine::workshop::Vector(from_fn(odds))
}
