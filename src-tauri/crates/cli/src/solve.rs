use std::cmp::Reverse;
use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use engine::{Engine, Limits, LineValue};
use rules::{Line, Position, Shape};
use serde_json::json;

use crate::options::Resources;
use crate::variant::VariantOptions;
use crate::{drawing, input, nimstring, progress};

/// Find the value of a two-player position, and a best line
///
/// The value is the boxes that the player to move will still take, minus those the opponent will,
/// under best play. Under misère it is the other way round, so that higher is always better.
/// A result that is out of reach, or past a limit, is marked as an estimate.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("position").required(true).args(["file", "boxes"]))]
pub struct Solve {
    /// A .dab file
    #[arg(conflicts_with_all = ["variant", "seed"])]
    file: Option<PathBuf>,
    /// The size of the board in boxes, columns first; or a shape, such as heart or 010/111/010
    #[arg(long, value_name = "WxH", value_parser = input::parse_board)]
    boxes: Option<Shape>,
    /// The lines drawn on it so far, such as "a1-b1 b1-b2"
    #[arg(long, conflicts_with = "file")]
    moves: Option<String>,
    #[command(flatten)]
    variant: VariantOptions,
    /// Which random start
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Give the value of every legal line
    #[arg(long)]
    all: bool,
    /// Find who gets control instead: the nimber, the regions and the lines that win Nimstring
    #[arg(long, conflicts_with = "all")]
    nimstring: bool,
    /// Settle for an estimate after this many milliseconds
    #[arg(long, value_name = "MS")]
    time: Option<u64>,
    /// Settle for an estimate after this many nodes
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    #[command(flatten)]
    resources: Resources,
    /// Use search alone, never the opening book
    #[arg(long)]
    no_book: bool,
    /// Print {"value", "best", "proved", "nodes", "seconds"} for a program to read. With
    /// --nimstring, "nimber", "regions" and "winning" take the place of the first two
    #[arg(long)]
    json: bool,
}

struct Answer {
    value: i32,
    best: Option<Line>,
    proved: bool,
    lines: Vec<LineValue>,
    nodes: u64,
    seconds: f64,
}

impl Solve {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let position = self.position()?;
        let mut engine = self.resources.engine();
        let spinner = progress::search(engine.watch(), "--time sets a limit; Ctrl+C stops.");
        if self.nimstring {
            let answer = nimstring::Answer::find(&mut engine, &position, &self.limits())?;
            drop(spinner);
            return if self.json { answer.print_json(out) } else { answer.print(&position, out) };
        }
        let answer = self.answer(&mut engine, &position)?;
        drop(spinner);
        if self.json { self.print_json(&answer, out) } else { print(&position, answer, out) }
    }

    fn position(&self) -> Result<Position> {
        let moves = self.moves.as_deref().unwrap_or_default();
        Ok(match (&self.file, &self.boxes) {
            (Some(file), _) => input::open(file)?.game().position().clone(),
            (None, Some(shape)) => {
                let setup = self.variant.setup(shape, self.seed)?;
                record::notation::parse_moves(setup, moves)?.position().clone()
            }
            (None, None) => unreachable!("clap requires a file or a board"),
        })
    }

    fn limits(&self) -> Limits {
        Limits {
            time: self.time.map(Duration::from_millis),
            nodes: self.nodes,
            book: !self.no_book,
            ..self.resources.unlimited()
        }
    }

    fn answer(&self, engine: &mut Engine, position: &Position) -> Result<Answer> {
        let limits = self.limits();
        let start = Instant::now();
        let limits_after = |nodes: u64| Limits {
            time: limits.time.map(|time| time.saturating_sub(start.elapsed())),
            nodes: limits.nodes.map(|limit| limit.saturating_sub(nodes)),
            ..limits.clone()
        };
        let solution = engine.solve(position, &limits)?;
        let (mut lines, mut nodes) = (Vec::new(), solution.nodes);
        if self.all {
            let analysis = engine.analyse(position, &limits_after(nodes))?;
            (lines, nodes) = (analysis.lines, nodes + analysis.nodes);
        }
        // Without a proof, the headline should at least agree with the list below it.
        let top = if solution.proved { None } else { lines.iter().max_by_key(|line| line.value) };
        Ok(Answer {
            value: top.map_or(solution.value, |top| top.value),
            best: top.map(|top| top.line).or(solution.best),
            proved: solution.proved,
            lines,
            nodes,
            seconds: start.elapsed().as_secs_f64(),
        })
    }

    fn print_json(&self, answer: &Answer, out: &mut impl Write) -> Result<()> {
        let mut summary = json!({
            "value": answer.value, "best": answer.best.map(|line| line.to_string()),
            "proved": answer.proved, "nodes": answer.nodes, "seconds": answer.seconds,
        });
        if self.all {
            let lines = || answer.lines.iter();
            summary["values"] = lines().map(|it| (it.line.to_string(), it.value)).collect();
            summary["estimated"] =
                lines().filter(|it| !it.proved).map(|it| it.line.to_string()).collect();
        }
        Ok(writeln!(out, "{summary}")?)
    }
}

fn print(position: &Position, mut answer: Answer, out: &mut impl Write) -> Result<()> {
    writeln!(out, "{}", drawing::board(position))?;
    let (Some(player), Some(best)) = (position.turn(), answer.best) else {
        return Ok(writeln!(out, "The game is over.")?);
    };
    let certainty = |proved| if proved { "proved" } else { "estimated" };
    let (value, mover) = (answer.value, player + 1);
    writeln!(out, "Value for player {mover}, to move: {value:+} ({})", certainty(answer.proved))?;
    if position.is_misere() {
        writeln!(out, "Under misère that is the opponent's boxes minus the mover's.")?;
    }
    writeln!(out, "{}: {best}", if answer.proved { "Best line" } else { "Suggested line" })?;
    writeln!(out, "{} nodes in {:.3} s", answer.nodes, answer.seconds)?;
    answer.lines.sort_by_key(|line| (Reverse(line.value), !line.proved));
    for group in answer.lines.chunk_by(|a, b| (a.value, a.proved) == (b.value, b.proved)) {
        writeln!(out, "\n{:+} ({})", group[0].value, certainty(group[0].proved))?;
        for row in group.chunks(8) {
            let names: Vec<String> = row.iter().map(|it| it.line.to_string()).collect();
            writeln!(out, "  {}", names.join(" "))?;
        }
    }
    Ok(())
}
