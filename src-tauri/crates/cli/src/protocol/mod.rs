//! `dab engine`: the computer player, for another program to drive.

mod inbox;
mod thinker;

use std::io::{self, Write};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use engine::{Cancel, Limits};
use record::Character;
use rules::Position;

use self::inbox::{Command, Inbox};
use self::thinker::Thinker;
use crate::input::{self, MAX_LINE_BYTES, TextLine, quoted};
use crate::options::{Resources, fresh_seed};

/// Play through a text protocol on stdin and stdout
///
/// It reads one command a line:
///
///   position WxH [RULE...] [MOVE...]   set up a game from its one-line text
///   level NAME                         beginner, duck, casual, careful, fox, strong, owl or expert
///   go [movetime MS] [nodes N]         answer "bestmove LINE", which is one line of the board
///   go infinite                        search until stop, and then answer
///   stop                               answer now
///   isready                            answer "readyok"
///   newgame                            forget the position and all that was searched
///   quit
///
/// Before its move the expert prints "info value V proved true|false nodes N time MS".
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
    inbox: Inbox,
    thinker: Thinker,
    resources: Resources,
    position: Option<Position>,
}

impl Serve {
    pub fn run(self) -> Result<()> {
        let (engine, seed) = (self.resources.engine(), self.seed.unwrap_or_else(fresh_seed));
        let mut session = Session {
            inbox: Inbox::of_stdin(),
            thinker: Thinker { engine, level: self.level, seed },
            resources: self.resources,
            position: None,
        };
        while let Some(command) = session.inbox.next().context("can't read a command")? {
            if command.is("quit") {
                break;
            }
            match session.obey(command) {
                Err(error) if error.is::<io::Error>() => return Err(error),
                Err(error) => say(&format!("error {error:#}"))?,
                Ok(()) => {}
            }
        }
        Ok(())
    }
}

impl Session {
    fn obey(&mut self, Command { line, stop }: Command) -> Result<()> {
        let TextLine::Text(text) = line else {
            bail!("a command has at most {MAX_LINE_BYTES} bytes");
        };
        match text.split_whitespace().collect::<Vec<_>>().as_slice() {
            // The inbox has dealt with a stop as it came.
            [] | ["stop", ..] => {}
            ["position", board, rest @ ..] => {
                let game = input::parse_position(board, &rest.join(" "))?;
                self.position = Some(game.position().clone());
            }
            ["position"] => bail!("position needs a size in boxes, such as 5x5"),
            ["level", name] => {
                let level = input::parse_level(name).map_err(anyhow::Error::msg);
                self.thinker.level = level.with_context(|| format!("no level {}", quoted(name)))?;
            }
            ["level", ..] => bail!("level needs one name, such as expert"),
            ["go", "infinite"] => self.go_until_stopped()?,
            ["go", limits @ ..] => self.go(&Limits { cancel: stop, ..self.limits(limits)? })?,
            ["isready", ..] => say("readyok")?,
            ["newgame", ..] => {
                (self.thinker.engine, self.position) = (self.resources.engine(), None)
            }
            [other, ..] => bail!(
                "no command {}: the commands are position, level, go, stop, isready, newgame and quit",
                quoted(other)
            ),
        }
        Ok(())
    }

    fn go(&mut self, limits: &Limits) -> Result<()> {
        let position = in_progress(&self.position)?;
        let line = self.thinker.choose_within(position, limits)?;
        Ok(say(&format!("bestmove {line}"))?)
    }

    fn go_until_stopped(&mut self) -> Result<()> {
        let (position, cancel) = (in_progress(&self.position)?, Cancel::default());
        let limits = Limits { cancel: cancel.clone(), ..self.resources.unlimited() };
        let line = thread::scope(|scope| {
            let search = scope.spawn(|| self.thinker.deepen(position, &limits));
            let waited = self.inbox.wait_for_stop();
            cancel.cancel();
            waited?;
            search.join().map_err(|_| anyhow!("the search failed"))?
        })?;
        Ok(say(&format!("bestmove {line}"))?)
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
                "infinite" => bail!("go infinite takes no limit"),
                other => bail!("go takes movetime MS, nodes N or infinite, not {}", quoted(other)),
            }
        }
        Ok(limits)
    }
}

fn in_progress(position: &Option<Position>) -> Result<&Position> {
    let position = position.as_ref().context("send a position before go")?;
    ensure!(position.turn().is_some(), "the game is over");
    Ok(position)
}

/// One whole line, from any thread.
fn say(line: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{line}")?;
    out.flush()
}
