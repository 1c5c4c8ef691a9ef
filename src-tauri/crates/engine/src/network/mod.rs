//! A small learned evaluation: the odds that the player to move reaches a goal.
//!
//! It orders the solver's moves and guides play where there is no proof. No proof rests on it.
//! `examples/train` makes the weights.

pub mod features;
mod links;
pub mod model;
pub mod odds;
pub mod vector;

use std::cell::RefCell;
use std::sync::LazyLock;

use fearless_simd::{Level, dispatch};

use crate::graph::{Graph, Move};
use features::Features;
use model::{Activations, Model};
use odds::SURE;
use vector::{SIGNAL_SCALE, Vector, WIDTH};

/// The largest board that it learned from is 7x7.
const MOST_BOXES: i32 = 49;

static MODEL: LazyLock<Model<i16>> =
    LazyLock::new(|| Model::read(include_bytes!("../../data/network.bin")));

thread_local! {
    static WORK: RefCell<Box<Activations<i16>>> = RefCell::new(Activations::zero());
}

/// What the network makes of one graph.
pub struct Evaluation {
    odds: Vector<i16>,
    /// The value is at least the first, and at most the second.
    range: (i32, i32),
}

impl Evaluation {
    pub fn of(graph: &Graph) -> Evaluation {
        Evaluation::by(&MODEL, graph)
    }

    /// It is exact for a graph with no joint.
    pub fn by(model: &Model<i16>, graph: &Graph) -> Evaluation {
        if let Some(value) = graph.known_value() {
            return Evaluation { odds: Vector::ZERO, range: (value, value) };
        }
        let odds = WORK.with_borrow_mut(
            |work| dispatch!(Level::new(), _ => model.evaluate(&Features::of(graph), work)),
        );
        Evaluation { odds, range: (-graph.boxes(), graph.boxes()) }
    }

    /// The logarithm of the odds of reaching `goal`, which must have the parity of the boxes.
    #[inline]
    pub fn odds(&self, goal: i32) -> f32 {
        match self.range {
            (least, _) if goal <= least => SURE,
            (_, most) if goal > most => -SURE,
            _ => {
                let step = ((goal + WIDTH as i32) >> 1).clamp(0, WIDTH as i32 - 1);
                f32::from(self.odds.0[step as usize]) / SIGNAL_SCALE
            }
        }
    }

    /// The same for the player whose move offered some boxes and left this graph.
    #[inline]
    pub fn odds_before(&self, played: Move, offered: i32, goal: i32) -> f32 {
        let if_taken = -self.odds(2 - goal - offered);
        match played.handout() {
            None => if_taken,
            Some(handout) if handout - offered < goal => -SURE,
            Some(handout) => if_taken.min(self.odds(goal + offered - 2 * handout)),
        }
    }
}

/// Whether a graph is enough like those that the network learned from to go by its word.
pub fn knows(graph: &Graph) -> bool {
    graph.boxes() <= MOST_BOXES
}

/// A value that is as likely to be too high as too low.
pub fn likely_value(graph: &Graph) -> i32 {
    let (evaluation, boxes) = (Evaluation::of(graph), graph.boxes());
    let reached = (1..=boxes).filter(|step| evaluation.odds(2 * step - boxes) > 0.0).count();
    2 * reached as i32 - boxes
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::IndexedRandom;
    use rules::{Grid, Position, Setup};

    use super::*;
    use crate::board::Board;
    use crate::{Random, instruction_sets};

    #[test]
    fn the_file_has_two_bytes_for_every_weight() {
        let vectors = Model::<i16>::zero().vectors().count();
        assert_eq!(include_bytes!("../../data/network.bin").len(), vectors * WIDTH * 2);
    }

    #[test]
    fn every_processor_gives_the_same_odds() {
        let board = Board::new(&Position::new(&Setup::two_players(Grid::new(6, 5).unwrap())));
        let (mut graph, mut work) = (Graph::new(&board).unwrap(), Activations::zero());
        let random = &mut Random::seed_from_u64(1);
        while graph.joint_count() > 0 {
            for level in instruction_sets() {
                let odds = dispatch!(level, _ => MODEL.evaluate(&Features::of(&graph), &mut work));
                assert_eq!(odds.0, Evaluation::of(&graph).odds.0, "{level:?}");
            }
            Move::all(&graph).choose(random).unwrap().play(&mut graph);
        }
    }
}
