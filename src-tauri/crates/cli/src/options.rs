//! Options that several commands share.

use std::hash::{BuildHasher, RandomState};

use clap::value_parser;
use engine::{Engine, Limits};

#[derive(clap::Args, Clone, Copy)]
pub struct Resources {
    /// Threads to search with
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=64))]
    threads: u8,
    /// The most memory for the table of proved positions
    #[arg(long, value_name = "MIB", default_value_t = 256, value_parser = value_parser!(u32).range(1..=1 << 20))]
    memory: u32,
}

impl Resources {
    pub fn engine(self) -> Engine {
        Engine::new((self.memory as usize).saturating_mul(1 << 20))
    }

    pub fn unlimited(self) -> Limits {
        Limits { threads: self.threads.into(), ..Limits::default() }
    }
}

/// Short enough to type again, and for any JSON reader to keep whole.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}
