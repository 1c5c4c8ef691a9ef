use std::io::Write;

use anyhow::Result;
use record::{Record, Seat};
use rules::Player;
use serde_json::json;

use crate::game_file::GameFile;
use crate::{drawing, variant};

/// Draw a game, with its scores and whose turn it is
#[derive(clap::Args)]
pub struct Show {
    #[command(flatten)]
    game: GameFile,
    /// Print {"scores", "turn", "winners"} for a program to read
    #[arg(long)]
    json: bool,
}

impl Show {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let record = self.game.open()?;
        let position = record.game().position();
        if self.json {
            let summary = json!({
                "scores": position.scores(), "turn": position.turn(), "winners": position.winners(),
            });
            return Ok(writeln!(out, "{summary}")?);
        }
        let (shape, grid) = (position.shape(), position.grid());
        let boxes = if shape.is_rectangle() {
            grid.to_string()
        } else {
            format!("a shape of {}", shape.square_count())
        };
        let (columns, rows) = (grid.columns(), grid.rows());
        writeln!(
            out,
            "{}x{} dots ({boxes} boxes), {} of {} lines drawn\n{}\n{}",
            columns + 1,
            rows + 1,
            shape.line_count() - position.free_count(),
            shape.line_count(),
            variant::describe(record.game().setup()),
            drawing::board(position),
        )?;
        for ((number, seat), score) in (1..).zip(record.seats()).zip(position.scores()) {
            writeln!(out, "{number}. {}: {score}", name(seat))?;
        }
        Ok(writeln!(out, "{}", verdict(&record))?)
    }
}

fn verdict(record: &Record) -> String {
    let position = record.game().position();
    let name = |player: Player| name(&record.seats()[usize::from(player)]);
    match (position.turn(), position.winners().as_slice()) {
        (Some(player), _) => format!("{} to move.", name(player)),
        (None, &[winner]) => format!("{} wins.", name(winner)),
        (None, tied) => {
            format!(
                "A tie between {}.",
                tied.iter().copied().map(name).collect::<Vec<_>>().join(" and ")
            )
        }
    }
}

/// A name that is safe to print: control characters in it must not steer the terminal.
pub fn name(seat: &Seat) -> String {
    if seat.name.trim().is_empty() {
        return format!("{:?}", seat.colour);
    }
    seat.name
        .chars()
        .map(|c| if c.is_control() { c.escape_default().to_string() } else { c.into() })
        .collect()
}
