//! Plays the expert against opponents that never change.

mod lines;
mod nimbers;
mod opponents;
mod program;

use std::path::PathBuf;
use std::time::Duration;

use clap::{Parser, ValueEnum};
use engine::{Engine, Level, Limits};
use rand::SeedableRng;
use rules::{Game, Setup};

use nimbers::Nimbers;
use program::Program;

type Random = rand::rngs::Xoshiro256PlusPlus;
type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// As in the app.
const MEMORY: usize = 128 << 20;

/// Play the expert against a frozen opponent
#[derive(Parser)]
struct Options {
    opponent: Opponent,
    /// The `dab` of release 7b80f43, which also plays the tricks' captures and endings
    #[arg(long, value_name = "PATH")]
    released: PathBuf,
    /// The board, in boxes
    #[arg(long, value_name = "WxH")]
    boxes: String,
    #[arg(long, default_value_t = 20)]
    games: u64,
    /// The first game's seed. Each game has the next
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// An expert's time for a move
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    movetime: u64,
    /// An expert's nodes for a move, in place of the time. Games then repeat
    #[arg(long, conflicts_with = "movetime")]
    nodes: Option<u64>,
    /// Put the released expert through the gauntlet, in place of this one
    #[arg(long)]
    baseline: bool,
    /// Print each game's moves
    #[arg(long)]
    moves: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Opponent {
    /// Moves to nimber 0 as soon as it can. Seats alternate
    Nimber,
    /// Moves second, and copies each line through the centre
    Mirror,
    /// The released expert, with the same limit. Seats alternate
    Released,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let (mut won, mut tied, mut lost) = (0, 0, 0);
    for seed in (options.seed..).take(options.games as usize) {
        let seat = if options.opponent == Opponent::Mirror { 0 } else { seed as usize % 2 };
        let game = play(&options, seat, seed)?;
        let [own, other] = [seat, 1 - seat].map(|seat| game.position().scores()[seat]);
        println!("seed {seed}: {own} to {other}");
        if options.moves {
            println!("{}", record::notation::write_game(&game));
        }
        won += u32::from(own > other);
        tied += u32::from(own == other);
        lost += u32::from(own < other);
    }
    println!("won {won}, tied {tied}, lost {lost}");
    Ok(())
}

fn play(options: &Options, seat: usize, seed: u64) -> Result<Game> {
    let mut game = Game::new(Setup::new(record::notation::parse_grid(&options.boxes)?, 2, 0)?);
    let time = options.nodes.is_none().then_some(Duration::from_millis(options.movetime));
    let limits = Limits { time, nodes: options.nodes, ..Limits::default() };
    let mut expert = Engine::new(MEMORY);
    let mut baseline =
        options.baseline.then(|| Program::start(&options.released, seed)).transpose()?;
    let mut released = Program::start(&options.released, !seed)?;
    let (mut nimbers, mut random) = (Nimbers::default(), Random::seed_from_u64(!seed));
    while let Some(turn) = game.position().turn() {
        let position = game.position();
        let line = match (usize::from(turn) == seat, options.opponent) {
            (true, _) => match &mut baseline {
                Some(baseline) => Some(baseline.ask(&game, &limits)?),
                None => expert.choose(position, Level::Expert, &limits, seed),
            },
            (false, Opponent::Nimber) => opponents::by_nimber(position, &mut nimbers, &mut random),
            (false, Opponent::Mirror) => opponents::by_mirror(&game),
            (false, Opponent::Released) => Some(released.ask(&game, &limits)?),
        };
        game.play(line.map_or_else(|| opponents::small_search(&mut released, &game), Ok)?)?;
    }
    Ok(game)
}
