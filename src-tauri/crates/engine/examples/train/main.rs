//! Trains the engine's network by self-play.

mod games;
mod model;

use std::path::{Path, PathBuf};
use std::{fs, io};

use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};
use rand::SeedableRng;
use rand::seq::SliceRandom;

use model::Model;

type Random = rand::rngs::Xoshiro256PlusPlus;

/// A round is many short sessions. Each plays games for this many positions, then learns them.
const POSITIONS_PER_SESSION: usize = 20_000;
const SESSIONS_PER_ROUND: usize = 50;

const FIRST_RATE: f32 = 0.004;
const LAST_RATE: f32 = 0.0001;

/// Train the engine's network. The same options give the same file
#[derive(Parser)]
struct Options {
    /// Where to write the weights, after every round
    output: PathBuf,
    /// Where to keep the state. If it exists, training goes on from there
    #[arg(long)]
    checkpoint: PathBuf,
    /// Rounds of a million positions
    #[arg(long, default_value_t = 100)]
    rounds: u32,
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

fn main() -> io::Result<()> {
    let options = Options::parse();
    let random_for =
        |round| Random::seed_from_u64(u64::from(options.seed) << 32 | u64::from(round));
    let mut model = Model::new(&mut random_for(u32::MAX));
    let done = resume(&mut model, &options.checkpoint)?;
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left");
    let bar = ProgressBar::new(options.rounds.into()).with_position(done.into());
    bar.set_style(style.map_err(io::Error::other)?);
    for round in done..options.rounds {
        let left = 1.0 - round as f32 / options.rounds as f32;
        let rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * left * left;
        let error = train(&mut model, rate, &mut random_for(round));
        let numbers = model.numbers().flat_map(|number| number.to_le_bytes());
        let state: Vec<u8> = (round + 1).to_le_bytes().into_iter().chain(numbers).collect();
        replace(&options.output, &model.export())?;
        replace(&options.checkpoint, &state)?;
        bar.suspend(|| println!("round {}: squared error {error:.4}", round + 1));
        bar.inc(1);
    }
    Ok(())
}

/// One round. Gives the mean error on positions not seen before.
fn train(model: &mut Model, rate: f32, random: &mut Random) -> f64 {
    let (mut samples, mut error, mut count) = (Vec::new(), 0.0, 0);
    for _ in 0..SESSIONS_PER_ROUND {
        samples.clear();
        while samples.len() < POSITIONS_PER_SESSION {
            games::play(model, random, |sample| samples.push(sample));
        }
        samples.shuffle(random);
        for sample in &samples {
            error += f64::from(model.learn(&sample.inputs, &sample.target, rate));
        }
        count += samples.len();
    }
    error / count as f64
}

/// Loads the checkpoint if there is one, and gives the rounds that it has done.
fn resume(model: &mut Model, checkpoint: &Path) -> io::Result<u32> {
    if !checkpoint.exists() {
        return Ok(0);
    }
    let bytes = fs::read(checkpoint)?;
    match bytes.as_chunks() {
        ([rounds, numbers @ ..], []) if numbers.len() == model.numbers().count() => {
            model.numbers().zip(numbers).for_each(|(it, &bytes)| *it = f32::from_le_bytes(bytes));
            Ok(u32::from_le_bytes(*rounds))
        }
        _ => Err(io::Error::other("the checkpoint is not of this network")),
    }
}

/// An interruption leaves the old file whole.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = path.with_added_extension("draft");
    fs::write(&draft, bytes)?;
    fs::rename(draft, path)
}
