//! `dab engine`: the computer player, for another program to drive.

use std::io::{BufRead, Write};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use engine::{Engine, Limits};
use record::Character;
use rules::{Line, Position, Setup};

use crate::input::{self, MAX_LINE_BYTES, TextLine, quoted};
use crate::options::{Resources, fresh_seed};

/// Play through a text protocol on stdin and stdout
///
/// It reads one command a line:
///
///   position WxH [MOVE...]        set up a two-player game; a shape may stand for WxH
///   level NAME                    beginner, duck, casual, careful, fox, strong, owl or expert
///   go [movetime MS] [nodes N]    answer "bestmove LINE", which is one line of the board
///   quit
///
/// A bad command is answered with "error ..." and changes nothing.
#[derive(clap::Args)]
#[command(verbatim_doc_comment)]
pub struct Serve {
    /// The level to start at
    #[arg(long, value_name = "NAME", default_value = "expert", value_parser = input::parse_level)]
    level: Character,
    /// Repeat the same choices (by default they vary)
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    resources: Resources,
}

struct Session {
    engine: Engine,
    resources: Resources,
    level: Character,
    seed: u64,
    position: Option<Position>,
}

enum Reply {
    Nothing,
    BestMove(Line),
    Quit,
}

impl Serve {
    pub fn run(self, input: &mut impl BufRead, out: &mut impl Write) -> Result<()> {
        let mut session = Session {
            engine: self.resources.engine(),
            resources: self.resources,
            level: self.level,
            seed: self.seed.unwrap_or_else(fresh_seed),
            position: None,
        };
        while let Some(line) = input::read_line(input).context("can't read a command")? {
            let reply = match line {
                TextLine::Text(command) => session.obey(&command),
                TextLine::TooLong => Err(anyhow!("a command has at most {MAX_LINE_BYTES} bytes")),
            };
            match reply {
                Ok(Reply::Nothing) => {}
                Ok(Reply::BestMove(line)) => writeln!(out, "bestmove {line}")?,
                Ok(Reply::Quit) => break,
                Err(error) => writeln!(out, "error {error:#}")?,
            }
            out.flush()?;
        }
        Ok(())
    }
}

impl Session {
    fn obey(&mut self, command: &str) -> Result<Reply> {
        match command.split_whitespace().collect::<Vec<_>>().as_slice() {
            [] => {}
            ["position", size, moves @ ..] => {
                let shape = input::parse_board(size).map_err(anyhow::Error::msg)?;
                let setup = Setup::two_players(shape.grid()).with_shape(shape);
                let game = record::notation::parse_moves(setup, &moves.join(" "))?;
                self.position = Some(game.position().clone());
            }
            ["position"] => bail!("position needs a size in boxes, such as 5x5"),
            ["level", name] => {
                let level = input::parse_level(name).map_err(anyhow::Error::msg);
                self.level = level.with_context(|| format!("no level {}", quoted(name)))?;
            }
            ["level", ..] => bail!("level needs one name, such as expert"),
            ["go", limits @ ..] => return self.go(limits).map(Reply::BestMove),
            ["quit", ..] => return Ok(Reply::Quit),
            [other, ..] => {
                bail!("no command {}: the commands are position, level, go and quit", quoted(other))
            }
        }
        Ok(Reply::Nothing)
    }

    fn go(&mut self, words: &[&str]) -> Result<Line> {
        let limits = self.limits(words)?;
        let position = self.position.as_ref().context("send a position before go")?;
        opponents::choose(&mut self.engine, position, self.level, &limits, self.seed)
            .context("the game is over")
    }

    fn limits(&self, words: &[&str]) -> Result<Limits> {
        let mut limits = self.resources.unlimited();
        for pair in words.chunks(2) {
            let number = || {
                let number = pair.get(1).and_then(|text| text.parse::<u64>().ok());
                number.with_context(|| format!("{} needs a whole number, 0 or more", pair[0]))
            };
            match pair[0] {
                "movetime" => limits.time = Some(Duration::from_millis(number()?)),
                "nodes" => limits.nodes = Some(number()?),
                other => bail!("go takes movetime MS and nodes N, not {}", quoted(other)),
            }
        }
        Ok(limits)
    }
}
