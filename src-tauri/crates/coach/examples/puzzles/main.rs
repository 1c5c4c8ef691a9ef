//! Writes `data/puzzles.txt` and `data/endings.txt`: `cargo run -p coach --example puzzles`.
//!
//! It plays seeded games and keeps the positions that one idea wins. It asks the engine only for
//! exact values, so a change to the search does not change the puzzles.

mod plan;
mod theme;

use std::collections::HashSet;
use std::hash::Hash;

use coach::overview;
use engine::Engine;
use indicatif::ProgressBar;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rules::{Dot, Game, Grid, Line, Position, Setup};

use plan::{Batch, ENDINGS, PLAN};

/// How often a player draws any line at all, which varies the scores.
const CARELESSNESS: f64 = 0.04;

fn main() -> std::io::Result<()> {
    let progress = ProgressBar::new(PLAN.iter().chain(&ENDINGS).map(|it| it.count as u64).sum());
    let (engine, mut seen, mut seeds) = (&mut Engine::new(16 << 20), HashSet::new(), 0..);
    for (name, plan) in [("puzzles", &PLAN[..]), ("endings", &ENDINGS)] {
        let mut rows = String::new();
        for (batch, seed) in plan.iter().zip(&mut seeds) {
            let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
            let found = std::iter::repeat_with(|| find(batch, engine, random)).flatten();
            for game in found.filter(|game| seen.insert(shape(game.position()))).take(batch.count) {
                rows += &row(batch, &game);
                progress.inc(1);
            }
        }
        std::fs::write(format!("{}/data/{name}.txt", env!("CARGO_MANIFEST_DIR")), rows)?;
    }
    progress.finish_and_clear();
    Ok(())
}

/// Plays one game, up to the first turn that starts with a puzzle for this batch.
fn find(batch: &Batch, engine: &mut Engine, random: &mut Xoshiro256PlusPlus) -> Option<Game> {
    let &(columns, rows) = batch.sizes.choose(random)?;
    let mut game = Game::new(Setup::two_players(Grid::new(columns, rows).ok()?));
    loop {
        let played = game.play(next_line(game.position(), random)?).ok()?;
        let position = game.position();
        if played.claimed().count() == 0
            && batch.free_lines.contains(&position.free_count())
            && theme::fits(batch, position, engine)
        {
            return Some(game);
        }
    }
}

fn next_line(position: &Position, random: &mut Xoshiro256PlusPlus) -> Option<Line> {
    let view = overview(position);
    let fewest = view.gifts.iter().map(|gift| gift.boxes).min();
    let cheapest = view.gifts.iter().filter(|gift| Some(gift.boxes) == fewest);
    let careless = random.random_bool(CARELESSNESS);
    let any = position.free_lines().filter(|_| careless).collect();
    let choices =
        [view.captures.clone(), any, view.safe.clone(), cheapest.map(|it| it.line).collect()];
    choices.iter().find_map(|lines| lines.choose(random).copied())
}

/// The free lines, the same for every mirror image and rotation.
fn shape(position: &Position) -> impl Hash + Eq + use<> {
    let (columns, rows) = (position.grid().columns(), position.grid().rows());
    let image = |symmetry: u8| {
        let moved = |dot: Dot| {
            let column = if symmetry & 1 == 0 { dot.column } else { columns - dot.column };
            let row = if symmetry & 2 == 0 { dot.row } else { rows - dot.row };
            if symmetry & 4 == 0 { Dot { column, row } } else { Dot { column: row, row: column } }
        };
        let line = |line: Line| Line::between(moved(line.start()), moved(line.end()));
        let mut lines: Vec<_> = position.free_lines().map(line).collect();
        lines.sort_unstable();
        (if symmetry & 4 == 0 { (columns, rows) } else { (rows, columns) }, lines)
    };
    (0..8).map(image).min()
}

fn row(batch: &Batch, game: &Game) -> String {
    let grid = game.position().grid();
    let indices = game.moves().iter().filter_map(|played| grid.line_index(played.line()));
    let moves: String = indices.map(|index| char::from(b'0' + index as u8)).collect();
    // Player 0 started, so if player 1 is to move, swapping seats makes the learner player 0.
    let starter = u8::from(game.position().turn() == Some(1));
    format!("{:?} {:?} {grid} {starter} {moves}\n", batch.theme, batch.difficulty)
}
