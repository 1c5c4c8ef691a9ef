//! Measures the expert's moves, or the engine's estimates, on positions of known value.

#[path = "../gauntlet/program.rs"]
mod program;

use std::path::PathBuf;
use std::time::Duration;

use clap::Parser;
use engine::workshop::{Board, Budget, Captures, Solver};
use engine::{Engine, Level, Limits};
use record::notation;
use rules::{Game, Line, Position};

use program::Program;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// As in the app.
const MEMORY: usize = 128 << 20;
const JUDGE_MEMORY: usize = 1 << 30;

/// Count the won positions in which the expert's line still wins
#[derive(Parser)]
struct Options {
    /// Positions with no box taken or on offer, as for `dab bench`, each with its "value"
    file: PathBuf,
    /// The expert's time for a move
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    movetime: u64,
    /// The expert's nodes for a move, in place of the time
    #[arg(long, conflicts_with = "movetime")]
    nodes: Option<u64>,
    /// Ask this `dab` for the lines, in place of this expert
    #[arg(long, value_name = "PATH")]
    program: Option<PathBuf>,
    /// Count the estimates that name the right winner instead
    #[arg(long, conflicts_with_all = ["movetime", "nodes", "program"])]
    estimates: bool,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let (mut judge, mut right, mut asked) = (Solver::new(JUDGE_MEMORY), 0, 0);
    for (number, text) in (1..).zip(std::fs::read_to_string(&options.file)?.lines()) {
        let (game, value) = parse(text).ok_or(format!("can't read line {number}"))?;
        let is_right = if options.estimates {
            estimate(game.position())?.signum() == value.signum()
        } else if value > 0 {
            wins(game.position(), ask(&options, &game, number)?, &mut judge)?
        } else {
            continue;
        };
        (right, asked) = (right + u32::from(is_right), asked + 1);
        println!(
            "{number}: {}, so far {right} of {asked}",
            if is_right { "right" } else { "wrong" }
        );
    }
    Ok(())
}

fn parse(text: &str) -> Option<(Game, i32)> {
    let case: serde_json::Value = serde_json::from_str(text).ok()?;
    let grid = notation::parse_grid(case["boxes"].as_str()?).ok()?;
    let game = notation::parse_game(grid, case["moves"].as_str()?).ok()?;
    Some((game, case["value"].as_i64()? as i32))
}

fn estimate(position: &Position) -> Result<i32> {
    let no_proof = Limits { nodes: Some(0), ..Limits::default() };
    Ok(Engine::new(MEMORY).solve(position, &no_proof)?.value)
}

fn ask(options: &Options, game: &Game, seed: u64) -> Result<Line> {
    let time = options.nodes.is_none().then_some(Duration::from_millis(options.movetime));
    let limits = Limits { time, nodes: options.nodes, ..Limits::default() };
    if let Some(dab) = &options.program {
        return Program::start(dab, seed)?.ask(game, &limits);
    }
    let line = Engine::new(MEMORY).choose(game.position(), Level::Expert, &limits, seed);
    Ok(line.ok_or("the game is over")?)
}

/// Nobody wins a level game by a line that lets the opponent double-deal.
fn wins(position: &Position, line: Line, judge: &mut Solver) -> Result<bool> {
    let board = Board::new(position);
    let Captures { rest, boxes, decline, .. } = Captures::new(&board.without(board.edge(line)));
    if decline.is_some() {
        return Ok(false);
    }
    let holds = judge.reaches(&rest, -boxes, &Budget::new(&Limits::default()));
    Ok(!holds.map_err(|_| "the position is too large to prove")?)
}
