//! Other ways to play: their options, and their words.

use anyhow::Result;
use rules::{Setup, Shape, Start, Variant};

#[derive(clap::Args)]
#[group(id = "variant")]
pub struct VariantOptions {
    /// Lines that are drawn before the first move
    #[arg(long, value_name = "NAME", default_value = "empty", ignore_case = true)]
    start: StartName,
    /// The boxes that the first and the second player's scores start from, such as 0/3
    #[arg(long, value_name = "A/B", value_parser = parse_handicap)]
    handicap: Option<[u32; 2]>,
    /// While a box can be closed, no other line may be drawn
    #[arg(long)]
    must_take: bool,
    /// The lowest score wins
    #[arg(long)]
    misere: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum StartName {
    /// No lines
    Empty,
    /// The whole border
    Swedish,
    /// The left and bottom borders
    Icelandic,
    /// A quarter of the lines, chosen by --seed, with no box on offer
    Random,
}

impl From<StartName> for Start {
    fn from(name: StartName) -> Start {
        match name {
            StartName::Empty => Start::Empty,
            StartName::Swedish => Start::Swedish,
            StartName::Icelandic => Start::Icelandic,
            StartName::Random => Start::Random,
        }
    }
}

impl VariantOptions {
    /// For two players, of whom the first starts.
    pub fn setup(&self, shape: &Shape, seed: u64) -> Result<Setup> {
        Ok(Setup::two_players(shape.grid()).with_shape(shape.clone()).with_variant(Variant {
            drawn: Start::from(self.start).lines_on(shape, seed),
            handicap: self.handicap.map_or_else(Vec::new, Vec::from),
            must_take: self.must_take,
            misere: self.misere,
        })?)
    }
}

fn parse_handicap(text: &str) -> Result<[u32; 2], &'static str> {
    let boxes = |text: &str| text.trim().parse().ok();
    (text.split_once(['/', ':', ',']))
        .and_then(|(first, second)| Some([boxes(first)?, boxes(second)?]))
        .ok_or("write the boxes of each of the two players, such as 0/3")
}

/// A line for each way in which the game is not the plain one.
pub fn describe(setup: &Setup) -> String {
    let variant = setup.variant();
    let start = match Start::on(setup.shape(), &variant.drawn) {
        Start::Empty => None,
        Start::Swedish => Some("Swedish start: the border was drawn.".into()),
        Start::Icelandic => Some("Icelandic start: the left and bottom borders were drawn.".into()),
        Start::Random => Some(format!("Lines drawn at the start: {}.", variant.drawn.len())),
    };
    let handicap: Vec<String> = variant.handicap.iter().map(u32::to_string).collect();
    let lines = [
        start,
        (!handicap.is_empty())
            .then(|| format!("Handicap: the scores start from {}.", handicap.join(" and "))),
        variant.must_take.then(|| "A box on offer must be taken.".into()),
        variant.misere.then(|| "Misère: the lowest score wins.".into()),
    ];
    lines.into_iter().flatten().map(|line| line + "\n").collect()
}
