//! The two kinds of player in a match.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result};
use engine::{Engine, Level, Limits};
use record::Character;
use rules::Game;

use super::program::Program;
use crate::input::{parse_level, quoted};
use crate::options::Resources;

/// A player, as named on the command line.
#[derive(Clone)]
pub enum Entrant {
    /// A level or a character, under the name that it was given by.
    Own {
        name: String,
        character: Character,
    },
    Program {
        command: String,
        path: String,
        arguments: Vec<String>,
    },
}

/// What both players get for one game.
pub struct Terms {
    /// For a level.
    pub limits: Limits,
    pub resources: Resources,
    pub seed: u64,
    /// For a program.
    pub move_time: Duration,
    pub grace: Duration,
}

/// An entrant during one game. Each game starts afresh, so that none affects the next.
pub enum Player {
    Own(Character, Engine),
    Program(Program),
}

impl Entrant {
    pub fn start(&self, terms: &Terms) -> Result<Player> {
        match self {
            Entrant::Own { character, .. } => Ok(Player::Own(*character, terms.resources.engine())),
            Entrant::Program { path, arguments, .. } => {
                let program = Program::start(path, arguments).with_context(|| {
                    let levels = Level::ALL.map(|level| level.to_string()).join(", ");
                    format!("{} is not a level ({levels}) and won't start", quoted(path))
                })?;
                Ok(Player::Program(program))
            }
        }
    }
}

impl Player {
    /// Draws one line. An error is the reason for a forfeit.
    pub fn make_move(&mut self, game: &mut Game, terms: &Terms) -> Result<()> {
        let line = match self {
            Player::Own(character, engine) => {
                opponents::choose(engine, game.position(), *character, &terms.limits, terms.seed)
                    .context("the game is over")?
            }
            Player::Program(program) => program.ask(game, terms.move_time, terms.grace)?,
        };
        game.play(line).with_context(|| format!("illegal move {line}"))?;
        Ok(())
    }
}

impl FromStr for Entrant {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Entrant, Self::Err> {
        if let Ok(character) = parse_level(text) {
            return Ok(Entrant::Own { name: text.to_lowercase(), character });
        }
        // On Windows a backslash is part of a path, not an escape.
        let escaped = if cfg!(windows) { text.replace('\\', "\\\\") } else { text.into() };
        let mut words = shlex::split(&escaped).ok_or("a quote in it is not closed")?.into_iter();
        let path = words.next().ok_or("name a level or a program")?;
        Ok(Entrant::Program { command: text.into(), path, arguments: words.collect() })
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Entrant::Own { name, .. } => name.fmt(f),
            Entrant::Program { command, .. } => command.fmt(f),
        }
    }
}
