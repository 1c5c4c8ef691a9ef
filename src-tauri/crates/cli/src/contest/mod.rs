//! `dab match`: games between two levels or programs.

mod archive;
mod player;
mod process_tree;
mod program;
mod tally;

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail};
use clap::{ValueHint, value_parser};
use engine::{Limits, Structure};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use record::notation::write_setup;
use rules::{Game, Line, Setup, Shape, Variant};
use serde_json::json;

use crate::options::{Resources, fresh_seed};
use crate::variant::{self, VariantOptions};
use crate::{input, progress};
use archive::Archive;
use player::{Entrant, Terms};
use tally::{Outcome, Tally};

const DEFAULT_MOVE_MS: u32 = 1000;

/// Play a match between two levels or programs
///
/// A player is a level (beginner, duck, casual, careful, fox, strong, owl, expert) or, in quotes,
/// the command of a program that speaks the protocol of `dab engine`. Games come in pairs, with the
/// same opening and the seats swapped. A crash, an illegal move or a timeout forfeits that game only.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  dab match strong careful --games 200
  dab match expert \"./rival --hard\" --boxes 4x4 --movetime 200")]
pub struct Match {
    /// The player whose score is reported
    first: Entrant,
    /// The opponent
    second: Entrant,
    /// The size of the board in boxes, columns first; or a shape, such as heart or 010/111/010
    #[arg(long, value_name = "WxH", default_value = "5x5", value_parser = input::parse_board)]
    boxes: Shape,
    #[command(flatten)]
    variant: VariantOptions,
    /// Games in all
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// Milliseconds a move [default: 1000]
    #[arg(long, value_name = "MS")]
    movetime: Option<u32>,
    /// Nodes a move for a level, in place of the default time, so that a seed repeats the match
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// Milliseconds that a program may overrun before it forfeits
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    grace: u32,
    /// Start each pair of games with up to this many random safe lines
    #[arg(long, value_name = "LINES", default_value_t = 0)]
    opening: u32,
    /// Repeat an earlier match (by default each differs)
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Keep each game in this folder, as game-1.dab and on
    #[arg(long, value_name = "FOLDER", value_hint = ValueHint::DirPath)]
    save: Option<PathBuf>,
    #[command(flatten)]
    resources: Resources,
    /// Print the result and every game's moves for a program to read
    #[arg(long)]
    json: bool,
}

impl Match {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let mut seeds = Random::seed_from_u64(seed);
        let (mut tally, mut records) = (Tally::default(), Vec::new());
        self.check_programs(&self.variant.setup(&self.boxes, seed)?)?;
        let archive = self.save.as_ref().map(|folder| Archive::create(folder, self.games));
        let archive = archive.transpose()?;
        let mut opening = Vec::new();
        let bar = progress::bar(self.games.into());
        for index in 0..self.games {
            let first_seat = index as usize % 2;
            let mut game = Game::new(self.setup(seed, index)?);
            if first_seat == 0 {
                opening = self.random_opening(game.clone(), &mut seeds)?;
            }
            opening.iter().try_for_each(|&line| game.play(line).map(drop))?;
            let outcome = self.play(&mut game, first_seat, seeds.random(), index == 0)?;
            if let Outcome::Forfeit { entrant, reason } = &outcome {
                let (name, number) = (self.entrants()[*entrant], index + 1);
                bar.suspend(|| writeln!(io::stderr(), "{name} forfeits game {number}: {reason}"))?;
            }
            if let Some(archive) = &archive {
                let names = [0, 1].map(|seat| self.entrants()[seat ^ first_seat].to_string());
                archive.keep(index + 1, &game, names)?;
            }
            tally.add(&outcome);
            if self.json {
                records.push(game_json(&game, first_seat, &outcome));
            }
            bar.set_message(tally.to_string());
            bar.inc(1);
        }
        drop(bar);
        if self.json {
            self.print_json(&tally, seed, records, out)
        } else {
            self.print(&tally, seed, out)
        }
    }

    fn entrants(&self) -> [&Entrant; 2] {
        [&self.first, &self.second]
    }

    fn terms(&self, seed: u64) -> Terms {
        let move_time = Duration::from_millis(self.movetime.unwrap_or(DEFAULT_MOVE_MS).into());
        let time = (self.movetime.is_some() || self.nodes.is_none()).then_some(move_time);
        Terms {
            limits: Limits { time, nodes: self.nodes, ..self.resources.unlimited() },
            resources: self.resources,
            move_time,
            grace: Duration::from_millis(self.grace.into()),
            seed,
        }
    }

    fn check_programs(&self, setup: &Setup) -> Result<()> {
        let program = self.entrants().into_iter().find(|it| matches!(it, Entrant::Program { .. }));
        let is_plain = setup.shape().is_rectangle() && *setup.variant() == Variant::default();
        if let (Some(program), false) = (program, is_plain) {
            let name = input::quoted(&program.to_string());
            bail!("{name} is not a level, and a match can't tell a program of other rules");
        }
        Ok(())
    }

    /// Both games of a pair have the same start, and a handicap changes seats with its player.
    fn setup(&self, seed: u64, game: u32) -> Result<Setup> {
        let setup = self.variant.setup(&self.boxes, seed.wrapping_add((game / 2).into()))?;
        let mut variant = setup.variant().clone();
        if game % 2 == 1 {
            variant.handicap.reverse();
        }
        Ok(setup.with_variant(variant)?)
    }

    fn random_opening(&self, mut game: Game, random: &mut Random) -> Result<Vec<Line>> {
        for _ in 0..self.opening {
            let structure = Structure::of(game.position());
            let line = structure.safe_lines().choose(random);
            let Some(&line) = line.filter(|_| structure.on_offer() == 0) else { break };
            game.play(line)?;
        }
        Ok(game.moves().iter().map(|played| played.line()).collect())
    }

    /// A program that won't start for the first game is a mistake in the command, not a forfeit.
    fn play(
        &self,
        game: &mut Game,
        first_seat: usize,
        seed: u64,
        is_first: bool,
    ) -> Result<Outcome> {
        let terms = self.terms(seed);
        let forfeit =
            |entrant, error| Ok(Outcome::Forfeit { entrant, reason: format!("{error:#}") });
        let mut players = Vec::new();
        for (index, entrant) in self.entrants().into_iter().enumerate() {
            match entrant.start(&terms) {
                Ok(player) => players.push(player),
                Err(error) if is_first => return Err(error),
                Err(error) => return forfeit(index, error),
            }
        }
        while let Some(seat) = game.position().turn() {
            let entrant = usize::from(seat) ^ first_seat;
            if let Err(error) = players[entrant].make_move(game, &terms) {
                return forfeit(entrant, error);
            }
        }
        let scores = game.position().scores();
        let scores = [scores[first_seat], scores[1 - first_seat]];
        Ok(Outcome::Boxes { scores, lowest_wins: game.position().is_misere() })
    }

    fn print(&self, tally: &Tally, seed: u64, out: &mut impl Write) -> Result<()> {
        let Match { first, second, boxes, games, .. } = self;
        let boxes = input::board_name(boxes);
        let noun = if *games == 1 { "game" } else { "games" };
        writeln!(out, "{first} against {second}: {games} {noun} on {boxes} boxes, seed {seed}")?;
        write!(out, "{}", variant::describe(&self.setup(seed, 0)?))?;
        writeln!(out, "{tally}")?;
        let [score, low, high] = tally.score_and_interval().map(|share| 100.0 * share);
        writeln!(out, "{first} scores {score:.1}% (95% interval {low:.1}% to {high:.1}%)")?;
        for (name, forfeits) in self.entrants().into_iter().zip(tally.forfeits) {
            if forfeits > 0 {
                writeln!(out, "{name} forfeited {forfeits}")?;
            }
        }
        Ok(())
    }

    fn print_json(
        &self,
        tally: &Tally,
        seed: u64,
        games: Vec<serde_json::Value>,
        out: &mut impl Write,
    ) -> Result<()> {
        let [score, low, high] = tally.score_and_interval();
        let summary = json!({
            "players": self.entrants().map(Entrant::to_string), "boxes": input::board_name(&self.boxes),
            "seed": seed, "wins": tally.wins, "ties": tally.ties, "losses": tally.losses,
            "forfeits": tally.forfeits, "score": score, "interval": [low, high], "games": games,
        });
        Ok(writeln!(out, "{summary}")?)
    }
}

fn game_json(game: &Game, starter: usize, outcome: &Outcome) -> serde_json::Value {
    let (setup, moves) = (write_setup(game.setup()), program::move_list(game));
    match outcome {
        Outcome::Boxes { scores, .. } => {
            json!({"starter": starter, "setup": setup, "moves": moves, "scores": scores})
        }
        Outcome::Forfeit { entrant, reason } => json!({
            "starter": starter, "setup": setup, "moves": moves, "forfeit": entrant, "reason": reason,
        }),
    }
}
