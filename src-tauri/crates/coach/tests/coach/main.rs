mod claims;
mod control;
mod exercises;
mod hints;
mod lessons;
mod puzzles;
mod reviews;

use engine::Engine;
use rules::{Game, Grid, Line, Setup};

fn engine() -> Engine {
    Engine::new(16 << 20)
}

fn lines(names: &str) -> Vec<Line> {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

fn setup(columns: u32, rows: u32, players: usize) -> Setup {
    Setup::new(Grid::new(columns, rows).unwrap(), players, 0).unwrap()
}

fn game(setup: Setup, moves: &str) -> Game {
    let mut game = Game::new(setup);
    for line in lines(moves) {
        game.play(line).unwrap();
    }
    game
}
