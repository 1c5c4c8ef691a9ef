//! Positions to test with.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rules::{Grid, Line, Position, Setup, Square};

pub type Random = rand::rngs::Xoshiro256PlusPlus;

pub const MEMORY: usize = 64 << 20;

pub fn position(boxes: &str, moves: &str) -> Position {
    let grid = record::notation::parse_grid(boxes).unwrap();
    record::notation::parse_game(grid, moves).unwrap().position().clone()
}

pub fn empty(columns: u32, rows: u32, players: usize) -> Position {
    Position::new(&Setup::new(Grid::new(columns, rows).unwrap(), players, 0).unwrap())
}

pub fn most_sides_beside(position: &Position, line: Line) -> usize {
    let squares = position.grid().squares_beside(line).into_iter().flatten();
    squares.map(|square| position.sides_drawn(square)).max().unwrap()
}

/// Draws every safe line that it can, in random order.
pub fn draw_safe_lines(position: &mut Position, leave: usize, random: &mut Random) {
    let mut lines: Vec<Line> = position.free_lines().collect();
    lines.shuffle(random);
    for line in lines {
        if position.free_count() > leave && most_sides_beside(position, line) < 2 {
            position.play(line).unwrap();
        }
    }
}

/// A square board, `left` lines before the safe lines of a random game run out.
pub fn with_safe_lines_left(side: u32, left: usize, seed: u64) -> Position {
    let with_free = |free| {
        let mut position = empty(side, side, 2);
        draw_safe_lines(&mut position, free, &mut Random::seed_from_u64(seed));
        position
    };
    with_free(with_free(0).free_count() + left)
}

/// A position with 1 to `most_free` free lines. A third are from wild play with much on offer,
/// a third have chains of which one may be open, and a third have nothing on offer.
pub fn random_position(seed: u64, most_free: usize) -> Position {
    let random = &mut Random::seed_from_u64(seed);
    let mut position = empty(random.random_range(1..=6), random.random_range(1..=5), 2);
    let free = random.random_range(most_free / 2..=most_free);
    let (wild, settled) = (seed.is_multiple_of(3), seed % 3 == 1);
    if !wild {
        draw_safe_lines(&mut position, free, random);
    }
    let mut lines: Vec<Line> = position.free_lines().collect();
    lines.shuffle(random);
    loop {
        let capture = lines.iter().position(|&line| most_sides_beside(&position, line) == 3);
        if lines.len() == 1 || (lines.len() <= free && !(settled && capture.is_some())) {
            return position;
        }
        position.play(lines.remove(capture.filter(|_| !wild).unwrap_or(0))).unwrap();
    }
}

/// A two-player position where only `free` are not drawn.
pub fn with_only(columns: u32, rows: u32, free: &[Line]) -> Position {
    let mut position = empty(columns, rows, 2);
    let free: std::collections::HashSet<_> = free.iter().collect();
    for line in position.grid().lines().filter(|line| !free.contains(line)) {
        position.play(line).unwrap();
    }
    position
}

const TOP: usize = 0;
const BOTTOM: usize = 1;
const LEFT: usize = 2;
const RIGHT: usize = 3;

fn side(column: u8, row: u8, side: usize) -> Line {
    Square { column, row }.sides()[side]
}

/// The lines of a chain along the top row.
pub fn chain(column: u8, boxes: u8) -> Vec<Line> {
    let ends = [side(column, 0, TOP), side(column + boxes - 1, 0, TOP)];
    (column + 1..column + boxes).map(|column| side(column, 0, LEFT)).chain(ends).collect()
}

/// The lines of a chain from the top of a column to the bottom.
pub fn upright_chain(column: u8, rows: u8) -> Vec<Line> {
    (0..rows).map(|row| side(column, row, TOP)).chain([side(column, rows - 1, BOTTOM)]).collect()
}

/// The lines of a loop in the top two rows.
pub fn ring(column: u8, boxes: u8) -> Vec<Line> {
    let last = column + boxes / 2 - 1;
    let along = (column..last).flat_map(|column| [side(column, 0, RIGHT), side(column, 1, RIGHT)]);
    along.chain([side(column, 0, BOTTOM), side(last, 0, BOTTOM)]).collect()
}

/// The lines of a joint in the top left corner: two to the ground, and a chain of `boxes`.
pub fn corner_joint(boxes: u8) -> Vec<Line> {
    [chain(0, boxes + 1), vec![side(0, 0, LEFT)]].concat()
}
