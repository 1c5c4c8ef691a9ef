//! `dab solve --nimstring`: who gets control, and by which lines.

use std::io::Write;
use std::time::Instant;

use anyhow::Result;
use engine::{Engine, Limits, NimRegion, Nimstring, SolveError};
use rules::{Line, Position};
use serde_json::json;

use crate::drawing;

pub struct Answer {
    /// `None` if it is out of reach.
    found: Option<Nimstring>,
    seconds: f64,
}

impl Answer {
    pub fn find(engine: &mut Engine, position: &Position, limits: &Limits) -> Result<Answer> {
        let start = Instant::now();
        let found = match engine.nimstring(position, limits) {
            Err(SolveError::OutOfReach) => None,
            result => Some(result?),
        };
        Ok(Answer { found, seconds: start.elapsed().as_secs_f64() })
    }

    pub fn print_json(&self, out: &mut impl Write) -> Result<()> {
        let region = |it: &NimRegion| json!({"nimber": it.nimber, "lines": names(&it.lines)});
        let summary = match &self.found {
            None => json!({"proved": false, "seconds": self.seconds}),
            Some(found) => json!({
                "proved": true, "nimber": found.nimber, "winning": names(&found.winning),
                "regions": found.regions.iter().map(region).collect::<Vec<_>>(),
                "nodes": found.nodes, "seconds": self.seconds,
            }),
        };
        Ok(writeln!(out, "{summary}")?)
    }

    pub fn print(&self, position: &Position, out: &mut impl Write) -> Result<()> {
        writeln!(out, "{}", drawing::board(position))?;
        let Some(player) = position.turn() else { return Ok(writeln!(out, "The game is over.")?) };
        let Some(found) = &self.found else {
            return Ok(writeln!(out, "The nimber is out of reach.")?);
        };
        let value = found.nimber.map_or("Loony".into(), |nimber| format!("Nimber {nimber}"));
        let result = if found.nimber == Some(0) { "loses" } else { "wins" };
        writeln!(out, "{value}: player {}, to move, {result} Nimstring.", player + 1)?;
        writeln!(out, "That does not prove who wins on boxes.")?;
        writeln!(out, "{} nodes in {:.3} s", found.nodes, self.seconds)?;
        if !found.winning.is_empty() {
            list("Winning lines", &found.winning, out)?;
        }
        let heading = |region: &NimRegion| format!("A region of nimber {}", region.nimber);
        found.regions.iter().try_for_each(|region| list(&heading(region), &region.lines, out))
    }
}

fn names(lines: &[Line]) -> Vec<String> {
    lines.iter().map(Line::to_string).collect()
}

fn list(heading: &str, lines: &[Line], out: &mut impl Write) -> Result<()> {
    writeln!(out, "\n{heading}")?;
    Ok(names(lines).chunks(8).try_for_each(|row| writeln!(out, "  {}", row.join(" ")))?)
}
