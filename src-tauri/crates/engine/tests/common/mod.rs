use rand::seq::SliceRandom;
use rules::{Grid, Line, Position, Setup};

pub type Random = rand::rngs::Xoshiro256PlusPlus;

pub const MEMORY: usize = 32 << 20;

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

/// Draws random lines until `free` are left: safe ones while there are any, then any, taking
/// what is on offer first if `tidy`.
pub fn thin_out(position: &mut Position, free: usize, tidy: bool, random: &mut Random) {
    while position.free_count() > free {
        let mut lines: Vec<Line> = position.free_lines().collect();
        lines.shuffle(random);
        let preference = |&line: &Line| match most_sides_beside(position, line) {
            0 | 1 => 0,
            3 if tidy => 1,
            _ => 2,
        };
        position.play(lines.into_iter().min_by_key(preference).unwrap()).unwrap();
    }
}
