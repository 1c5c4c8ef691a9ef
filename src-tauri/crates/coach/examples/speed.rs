//! Times the coach: `cargo run --release -p coach --example speed`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use coach::{hint, lessons, overview, puzzles, review};
use engine::{Engine, Level, Limits};
use rules::{Game, Grid, Setup};

const REVIEWS: [(u32, Level); 6] = [
    (5, Level::Beginner),
    (5, Level::Casual),
    (5, Level::Careful),
    (20, Level::Careful),
    (99, Level::Beginner),
    (99, Level::Careful),
];

fn main() {
    time_exercises();
    time_large_positions();
    for (size, level) in REVIEWS {
        let (game, engine) = (against_strong(size, level), &mut Engine::new(256 << 20));
        let start = Instant::now();
        let review = review(&game, engine, &Limits::default(), |_| ()).expect("nobody cancels");
        let proved = review.moves.iter().filter(|verdict| verdict.proved).count();
        let (took, moves) = (start.elapsed(), review.moves.len());
        println!("review, {size}x{size}, {level}: {took:.1?}, {proved} of {moves} moves proved");
    }
}

fn time_exercises() {
    let steps = lessons().iter().flat_map(|lesson| &lesson.steps).map(|step| &step.exercise);
    let (mut assessing, mut hinting) = (Duration::ZERO, Duration::ZERO);
    for exercise in steps.chain(puzzles().iter().map(|puzzle| &puzzle.exercise)) {
        hinting = hinting.max(timed(|| exercise.hint(&[])));
        for line in exercise.start.position().free_lines() {
            assessing = assessing.max(timed(|| exercise.assess(&[line])));
        }
    }
    println!("exercises, slowest: assess {assessing:.1?}, hint {hinting:.1?}");
}

fn time_large_positions() {
    let (mut game, engine) = (against_strong(99, Level::Careful), &mut Engine::new(256 << 20));
    let (mut viewing, mut hinting) = (Duration::ZERO, Duration::ZERO);
    while game.undo().is_some() {
        if game.moves().len().is_multiple_of(500) {
            viewing = viewing.max(timed(|| overview(game.position())));
            hinting = hinting.max(timed(|| hint(game.position(), engine, &Limits::default())));
        }
    }
    println!("99x99, slowest: overview {viewing:.1?}, hint {hinting:.1?}");
}

fn against_strong(size: u32, level: Level) -> Game {
    let grid = Grid::new(size, size).expect("the size is in range");
    let (mut game, mut engine) = (Game::new(Setup::two_players(grid)), Engine::new(0));
    loop {
        let level = if game.position().turn() == Some(0) { level } else { Level::Strong };
        match engine.choose(game.position(), level, &Limits::default(), 1) {
            Some(line) => game.play(line).expect("the engine's lines are free"),
            None => return game,
        };
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}
