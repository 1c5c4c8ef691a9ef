//! Positions to learn from. Each one's target is what the network thinks one move later, and the
//! closed form is exact at the end, so knowledge spreads back from there.

use std::array::from_fn;

use engine::workshop::{Board, Graph, Move};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rules::{Grid, Position, Setup};

use crate::Random;
use crate::model::{Inputs, Model, Odds, STEPS};

const BOARDS: [(u32, u32); 12] = [
    (4, 4),
    (4, 4),
    (5, 4),
    (5, 5),
    (5, 5),
    (5, 5),
    (5, 5),
    (5, 5),
    (5, 5),
    (6, 5),
    (6, 6),
    (7, 7),
];

/// The log-odds of a certainty.
const SURE: f32 = 12.0;

/// A proof meets every move of one side, so many moves are random.
const RANDOM_MOVES: f64 = 0.45;

pub struct Sample {
    pub inputs: Inputs,
    pub target: Odds,
}

pub fn play(model: &Model, random: &mut Random, mut keep: impl FnMut(Sample)) {
    let mut graph = start(random);
    let mut options: Vec<(Move, Odds)> = Vec::new();
    while graph.known_value().is_none() {
        options.clear();
        options.extend(Move::all(&graph).into_iter().map(|it| (it, move_odds(model, &graph, it))));
        let best = |best: Odds, (_, odds): &(Move, Odds)| from_fn(|at| best[at].max(odds[at]));
        let target = options.iter().fold([-SURE; STEPS], best);
        keep(Sample { inputs: Inputs::of(&graph), target });
        pick(&options, &target, random).play(&mut graph);
    }
}

/// A board with some safe lines drawn: at least enough to make it fit a graph.
fn start(random: &mut Random) -> Graph {
    loop {
        let (columns, rows) = BOARDS[random.random_range(0..BOARDS.len())];
        let grid = Grid::new(columns, rows).expect("the boards are valid");
        let mut board = Board::new(&Position::new(&Setup::new(grid, 2, 0).expect("two can play")));
        let mut edges = board.safe_edges();
        edges.shuffle(random);
        let least = random.random_range(0..edges.len() / 2);
        for (tried, edge) in edges.into_iter().enumerate() {
            if tried >= least
                && let Some(graph) = Graph::new(&board)
            {
                return graph;
            }
            if board.is_safe(edge) {
                board.cut(edge);
            }
        }
    }
}

fn pick(options: &[(Move, Odds)], target: &Odds, random: &mut Random) -> Move {
    if random.random_bool(RANDOM_MOVES) {
        let tries = (0..3).filter_map(|_| options.choose(random));
        if let Some(chosen) = tries.map(|option| option.0).find(|it| it.handout().is_none()) {
            return chosen;
        }
    }
    let likely = target.iter().filter(|&&odds| odds > 0.0).count();
    let step = (likely + random.random_range(0..2)).saturating_sub(1).min(STEPS - 1);
    let best = options.iter().max_by(|a, b| a.1[step].total_cmp(&b.1[step]));
    best.expect("a graph with a joint has a move").0
}

fn goal(step: usize, boxes: i32) -> i32 {
    2 * step as i32 - STEPS as i32 + boxes % 2
}

fn move_odds(model: &Model, graph: &Graph, candidate: Move) -> Odds {
    let mut rest = graph.clone();
    let offered = candidate.play(&mut rest);
    let boxes = rest.boxes();
    let (known, (lowest, highest)) = match rest.known_value() {
        Some(value) => ([0.0; STEPS], (value, value)),
        None => (model.odds(&rest), (-boxes, boxes)),
    };
    let reaches = |goal: i32| match goal {
        _ if goal <= lowest => SURE,
        _ if goal > highest => -SURE,
        _ => known[((goal + STEPS as i32) >> 1).clamp(0, STEPS as i32 - 1) as usize],
    };
    from_fn(|step| {
        let goal = goal(step, graph.boxes());
        let if_taken = -reaches(2 - goal - offered);
        match candidate.handout() {
            None => if_taken,
            Some(handout) if handout - offered < goal => -SURE,
            Some(handout) => if_taken.min(reaches(goal + offered - 2 * handout)),
        }
    })
}
