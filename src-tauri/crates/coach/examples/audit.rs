//! Checks every explanation in generated games: `cargo run -p coach --example audit [GAMES]`.
//! With `variants` first, the games have other starts and rules.

#[path = "../tests/coach/claims/mod.rs"]
mod claims;

use std::process::ExitCode;

use claims::games::{Audit, Tally, generate, generate_variant, nodes};
use engine::Engine;
use indicatif::ProgressBar;

fn main() -> ExitCode {
    let mut arguments = std::env::args().skip(1).peekable();
    let generate =
        if arguments.next_if_eq("variants").is_some() { generate_variant } else { generate };
    let Ok(games) = arguments.next().map_or(Ok(1000), |text| text.parse()) else {
        eprintln!("The arguments are `variants`, if wanted, and the number of games.");
        return ExitCode::from(2);
    };
    let (engine, tally) = (Engine::new(64 << 20), Tally::new());
    let mut audit = Audit { engine, limits: nodes(10_000), exhaustive_lines: 20, tally };
    let (progress, mut failures) = (ProgressBar::new(games), 0);
    for seed in progress.wrap_iter(0..games) {
        if let Err(claim) = audit.check(&generate(seed)) {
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
