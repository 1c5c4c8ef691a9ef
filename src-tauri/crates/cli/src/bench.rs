use std::io::Write;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use engine::Limits;
use record::notation;
use rules::Position;
use serde_json::json;

use crate::game_file::{self, ReadingOptions};
use crate::options::Resources;
use crate::progress;

const BUILT_IN: &str = include_str!("../../../../tests/data/midgame.jsonl");

/// Time the solver on fixed positions
///
/// Each position starts with an empty table and no book. On one thread and with the same memory,
/// the total of nodes changes only when the search or the network does.
#[derive(clap::Args)]
pub struct Bench {
    /// Positions to use instead of the 30 built in, one a line: {"boxes": "5x5", "moves": "a1-b1"}.
    /// A "value" is checked if it is given
    file: Option<PathBuf>,
    #[command(flatten)]
    resources: Resources,
    /// Print {"positions", "nodes", "seconds"} for a program to read
    #[arg(long)]
    json: bool,
}

#[derive(serde::Deserialize)]
struct Case {
    boxes: String,
    #[serde(default)]
    moves: String,
    value: Option<i32>,
}

impl Bench {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let cases = match &self.file {
            None => parse(BUILT_IN)?,
            Some(path) => {
                let read = || parse(&game_file::read_text(path)?);
                read().with_context(|| game_file::cannot_open(path))?
            }
        };
        let bar = progress::bar(cases.len() as u64);
        let limits = Limits { book: false, ..self.resources.unlimited() };
        let (mut nodes, mut seconds) = (0, 0.0);
        if !self.json {
            bar.suspend(|| writeln!(out, "  #  boxes  drawn  value       nodes  seconds"))?;
        }
        for (number, (position, expected)) in (1..).zip(&cases) {
            let mut engine = self.resources.engine();
            let start = Instant::now();
            let solution = engine.solve(position, &limits)?;
            let (value, took) = (solution.value, start.elapsed().as_secs_f64());
            ensure!(solution.proved, "position {number} is too large to prove");
            let expected = expected.unwrap_or(value);
            ensure!(value == expected, "position {number} has value {value}, not {expected}");
            (nodes, seconds) = (nodes + solution.nodes, seconds + took);
            if !self.json {
                let boxes = position.grid().to_string();
                let drawn = position.grid().line_count() - position.free_count();
                let row = format!("{number:>3} {boxes:>6} {drawn:>6} {value:>+6}");
                bar.suspend(|| writeln!(out, "{row} {:>11} {took:>8.3}", solution.nodes))?;
            }
            bar.inc(1);
        }
        drop(bar);
        let summary = if self.json {
            json!({"positions": cases.len(), "nodes": nodes, "seconds": seconds}).to_string()
        } else {
            format!("{} positions, {nodes} nodes, {seconds:.3} s", cases.len())
        };
        Ok(writeln!(out, "{summary}")?)
    }
}

fn parse(text: &str) -> Result<Vec<(Position, Option<i32>)>> {
    let case = |line: &str| -> Result<_> {
        if !line.contains("\"boxes\"") {
            return Ok((
                ReadingOptions::default().read(line, None)?.game().position().clone(),
                None,
            ));
        }
        let case: Case = serde_json::from_str(line)?;
        let game = notation::parse_game(notation::parse_grid(&case.boxes)?, &case.moves)?;
        Ok((game.position().clone(), case.value))
    };
    let lines = (1..).zip(text.lines());
    let cases = lines
        .filter(|(_, line)| !line.trim().is_empty())
        .map(|(number, line)| case(line).with_context(|| format!("line {number}")))
        .collect::<Result<Vec<_>>>()?;
    ensure!(!cases.is_empty(), "it has no positions");
    Ok(cases)
}
