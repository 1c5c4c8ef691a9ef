//! Where the games of self-play begin.

use engine::workshop::{Board, Graph};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rules::{Grid, Position, Setup};

use crate::Random;

/// Columns, rows, and how often.
const BOARDS: [(u32, u32, u32); 12] = [
    (5, 5, 56),
    (4, 4, 4),
    (5, 4, 4),
    (6, 4, 10),
    (6, 5, 3),
    (6, 6, 7),
    (7, 7, 3),
    (8, 3, 1),
    (11, 2, 2),
    (11, 1, 2),
    (16, 1, 3),
    (27, 1, 1),
];

/// The share of games on even boards that begin with each line copied through the centre.
const MIRRORED: f64 = 0.3;

/// The share of games that may begin on an empty board. Such positions cost most and teach least.
const FROM_THE_OPENING: f64 = 0.15;

/// A board with some safe lines drawn: at least enough to make it fit a graph.
pub fn start(random: &mut Random) -> Graph {
    loop {
        let &(columns, rows, _) =
            BOARDS.choose_weighted(random, |it| it.2).expect("there are boards");
        let grid = Grid::new(columns, rows).expect("the boards are valid");
        let mut board = Board::new(&Position::new(&Setup::two_players(grid)));
        let mut edges = board.safe_edges();
        edges.shuffle(random);
        let is_mirrored = columns * rows % 2 == 0 && random.random_bool(MIRRORED);
        let last_cell = board.cell_count() - 1;
        let fewest = if random.random_bool(FROM_THE_OPENING) { 0 } else { edges.len() / 6 };
        let least = random.random_range(fewest..edges.len() * 2 / 5);
        let mut tried = 0;
        for &edge in &edges {
            if tried >= least
                && let Some(graph) = Graph::new(&board)
            {
                return graph;
            }
            let image = edge.ends().map(|cell| last_cell - cell);
            let copy = edges.iter().find(|it| it.ends() == image || it.reversed().ends() == image);
            for &edge in [edge].iter().chain(copy.filter(|_| is_mirrored)) {
                tried += 1;
                if board.is_free(edge) && board.is_safe(edge) {
                    board.cut(edge);
                }
            }
        }
    }
}
