use std::cmp::Reverse;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use engine::{Engine, Limits, LineValue};
use rules::{Line, Position, Shape};
use serde_json::{Value, json};

use crate::game_file::{self, ReadingOptions};
use crate::options::Resources;
use crate::variant::VariantOptions;
use crate::{drawing, input, nimstring, positions, progress};

/// Find the value of a two-player position, and a best line
///
/// The value is the boxes that the player to move will still take, minus those the opponent will,
/// under best play. Under misère it is the other way round, so that higher is always better.
/// A result that is out of reach, or past a limit, is marked as an estimate.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("position").required(true).multiple(true).args(["file", "boxes", "each"]))]
pub struct Solve {
    #[arg(help = game_file::HELP, conflicts_with_all = ["variant", "seed"])]
    file: Option<PathBuf>,
    /// Solve one position for each line of the file, or of stdin, and answer each on one line
    #[arg(long, conflicts_with_all = ["variant", "seed", "moves", "nimstring"])]
    each: bool,
    #[command(flatten)]
    reading: ReadingOptions,
    /// The size of the board in boxes, columns first; or a shape, such as heart or 010/111/010.
    /// With a file, it is for a list of moves that gives no size
    #[arg(long, value_name = "WxH", value_parser = input::parse_board)]
    boxes: Option<Shape>,
    /// The lines drawn on it so far, such as "a1-b1 b1-b2"
    #[arg(long, conflicts_with_all = ["file", "reading"])]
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
        if self.each {
            return self.solve_each(out);
        }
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
        if !self.json {
            return print(&position, answer, out);
        }
        Ok(writeln!(out, "{}", self.to_json(&answer))?)
    }

    /// A line that is no position gets an error for its answer, and the rest are still solved.
    fn solve_each(&self, out: &mut impl Write) -> Result<()> {
        let mut failures = 0;
        for (number, line) in positions::lines(self.file.as_deref().unwrap_or(Path::new("-")))? {
            let line = line.context("can't read stdin")?;
            let position = positions::read(line, &self.reading, self.boxes.as_ref());
            let answer = position.and_then(|it| self.answer(&mut self.resources.engine(), &it));
            failures += usize::from(answer.is_err());
            if self.json {
                let error = |error| json!({"error": format!("{error:#}")});
                let mut summary = answer.map_or_else(error, |answer| self.to_json(&answer));
                summary["line"] = number.into();
                writeln!(out, "{summary}")?;
            } else {
                let error = |error| format!("error {error:#}");
                writeln!(out, "{number}: {}", answer.map_or_else(error, |it| in_one_line(&it)))?;
            }
            out.flush()?;
        }
        ensure!(failures == 0, "{failures} of the lines could not be solved");
        Ok(())
    }

    fn position(&self) -> Result<Position> {
        let moves = self.moves.as_deref().unwrap_or_default();
        Ok(match (&self.file, &self.boxes) {
            (Some(file), _) => {
                self.reading.open(file, self.boxes.as_ref())?.game().position().clone()
            }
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

    fn to_json(&self, answer: &Answer) -> Value {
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
        summary
    }
}

fn certainty(proved: bool) -> &'static str {
    if proved { "proved" } else { "estimated" }
}

fn in_one_line(answer: &Answer) -> String {
    let Some(best) = answer.best else { return "the game is over".into() };
    let line =
        |it: &LineValue| format!(" {}={:+}{}", it.line, it.value, if it.proved { "" } else { "?" });
    let lines: String = answer.lines.iter().map(line).collect();
    format!("{:+} {} {best}{lines}", answer.value, certainty(answer.proved))
}

fn print(position: &Position, mut answer: Answer, out: &mut impl Write) -> Result<()> {
    writeln!(out, "{}", drawing::board(position))?;
    let (Some(player), Some(best)) = (position.turn(), answer.best) else {
        return Ok(writeln!(out, "The game is over.")?);
    };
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
