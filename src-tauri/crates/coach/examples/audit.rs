//! Checks every explanation in generated games: `cargo run -p coach --example audit [GAMES]`.
//! After that many plain games come a quarter as many under other rules.

#[path = "../tests/coach/claims/mod.rs"]
mod claims;

use std::process::ExitCode;

use claims::games::{Audit, Tally, generate, generate_variant, nodes};
use engine::Engine;
use indicatif::ProgressBar;

fn main() -> ExitCode {
    let Ok(games) = std::env::args().nth(1).map_or(Ok(1000), |text| text.parse::<u64>()) else {
        eprintln!("The only argument is the number of games.");
        return ExitCode::from(2);
    };
    let (engine, tally) = (Engine::new(64 << 20), Tally::new());
    let mut audit = Audit { engine, limits: nodes(10_000), exhaustive_lines: 20, tally };
    let (plain, games) = (games, games + games / 4);
    let (progress, mut failures) = (ProgressBar::new(games), 0);
    for seed in progress.wrap_iter(0..games) {
        let game = if seed < plain { generate(seed) } else { generate_variant(seed - plain) };
        if let Err(claim) = audit.check(&game) {
            progress.suspend(|| println!("Game {seed}: untrue: {claim}"));
            failures += 1;
        }
    }
    progress.finish_and_clear();
    for (kind, count) in &audit.tally {
        println!("{count:>7}  {kind}");
    }
    println!("{failures} of {games} games had an untrue claim.");
    ExitCode::from(u8::from(failures > 0))
}
