//! Trains the engine's network on its own games and on the solver's proofs.

mod adam;
mod games;
mod gradient;
mod proofs;
mod starts;
mod weights;

use std::io;
use std::path::PathBuf;

use clap::Parser;
use engine::workshop::Solver;
use fearless_simd::{Level, dispatch};
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use adam::Adam;
use games::Sample;
use gradient::Gradient;
use weights::{Model, load, rounded, save};

type Random = rand::rngs::Xoshiro256PlusPlus;

const STEPS_PER_ROUND: usize = 128;

/// A step plays games for some new positions, proves some more, and then learns some batches.
const PLAYED_PER_STEP: usize = 512;
const PROVED_PER_STEP: usize = 3000;
const BATCHES: usize = 20;

const PLAYED_PER_BATCH: usize = 212;
const PROVED_PER_BATCH: usize = 300;

/// Batches are drawn from about this many of the latest positions.
const PLAYED_KEPT: usize = 100_000;
const PROVED_KEPT: usize = 500_000;

const SOLVER_MEMORY: usize = 32 << 20;

/// Train the engine's network. The same options give the same file
#[derive(Parser)]
struct Options {
    /// Where to write the weights, after every round. If it exists, training goes on from there
    weights: PathBuf,
    /// Rounds of about 450,000 new positions
    #[arg(long, default_value_t = 30)]
    rounds: u32,
    /// The learning rate at the start. It falls in a straight line
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
    /// The learning rate at the end
    #[arg(long, default_value_t = 0.0)]
    last_rate: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

struct Trainer {
    model: Model,
    adam: Adam,
    solver: Solver,
    /// The oldest first.
    played: Vec<Sample>,
    proved: Vec<Sample>,
    /// Proved positions still to be made. A large proof pays in advance.
    owed: isize,
    random: Random,
}

fn main() -> io::Result<()> {
    let options = Options::parse();
    let mut random = Random::seed_from_u64(options.seed);
    let mut trainer = Trainer {
        model: load(&options.weights, &mut random)?,
        adam: Adam::new(),
        solver: Solver::new(SOLVER_MEMORY),
        played: Vec::new(),
        proved: Vec::new(),
        owed: PROVED_KEPT as isize / 5,
        random,
    };
    for round in 0..options.rounds {
        let mut error = 0.0;
        for step in 0..STEPS_PER_ROUND {
            let done =
                (round as f32 + step as f32 / STEPS_PER_ROUND as f32) / options.rounds as f32;
            let rate = options.rate + (options.last_rate - options.rate) * done;
            error += dispatch!(Level::new(), _ => trainer.step(rate)) / STEPS_PER_ROUND as f32;
        }
        save(&options.weights, &mut trainer.model)?;
        println!("round {} of {}: squared error {error:.4}", round + 1, options.rounds);
    }
    Ok(())
}

impl Trainer {
    /// Gives the mean squared error.
    #[inline(always)]
    fn step(&mut self, rate: f32) -> f32 {
        self.add_samples();
        let mut error = 0.0;
        for _ in 0..BATCHES {
            let (batch, mut gradient) = (self.batch(), Gradient::new(&self.model));
            for sample in &batch {
                error += gradient.add(&self.model, &sample.features, sample.chances)
                    / batch.len() as f32;
            }
            self.adam.step(&mut self.model, &mut gradient.sum, rate);
        }
        error / BATCHES as f32
    }

    #[inline(always)]
    fn add_samples(&mut self) {
        for (samples, kept) in [(&mut self.played, PLAYED_KEPT), (&mut self.proved, PROVED_KEPT)] {
            if samples.len() > kept * 6 / 5 {
                samples.drain(..kept * 2 / 5);
            }
        }
        self.owed += PROVED_PER_STEP as isize;
        let wanted = (self.played.len() + PLAYED_PER_STEP).max(PLAYED_KEPT / 5);
        let player = rounded(&mut self.model);
        while self.played.len() < wanted {
            let root = games::play(&player, &mut self.random, &mut self.played);
            if let Some(root) = root
                && self.owed > 0
            {
                let before = self.proved.len();
                proofs::label(&root, &mut self.solver, &mut self.random, &mut self.proved);
                self.owed -= (self.proved.len() - before) as isize;
            }
        }
    }

    /// Copies lie side by side, so that learning them never waits for memory.
    fn batch(&mut self) -> Vec<Sample> {
        let mut batch = Vec::new();
        for (samples, count) in [(&self.played, PLAYED_PER_BATCH), (&self.proved, PROVED_PER_BATCH)]
        {
            batch.extend((0..count).filter_map(|_| samples.choose(&mut self.random)));
        }
        batch
    }
}
