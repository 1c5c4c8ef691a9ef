//! Plays the expert on small boards, and has the solver judge each of its moves.

use clap::Parser;
use engine::{Engine, Level, Limits};
use indicatif::ProgressBar;
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rules::{Grid, Line, Position, Setup};

type Random = rand::rngs::Xoshiro256PlusPlus;

/// As in the app.
const EXPERT_MEMORY: usize = 128 << 20;
const JUDGE_MEMORY: usize = 1 << 30;

/// Check that the expert gives away no won or tied game, from either seat
#[derive(Parser)]
struct Options {
    /// The boxes along a side
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u32).range(1..=4))]
    side: u32,
    /// Games against each of three opponents
    #[arg(long, default_value_t = 100)]
    games: u64,
    /// The expert's limit for a move. A second is worth about a million
    #[arg(long, default_value_t = 300_000)]
    nodes: u64,
    /// The judge goes by the book until this many lines are drawn, and then by search alone
    #[arg(long, default_value_t = 7)]
    trust: usize,
}

#[derive(Clone, Copy, Debug)]
enum Opponent {
    AnyLine,
    Careful,
    /// Any of the best lines.
    Perfect,
}

#[derive(Debug, Default)]
struct Tally {
    won: u32,
    tied: u32,
    lost: u32,
    moves_judged: u32,
    margins_missed: u32,
    results_given_away: u32,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let options = Options::parse();
    let start = Position::new(&Setup::new(Grid::new(options.side, options.side)?, 2, 0)?);
    let (mut judge, bar) = (Engine::new(JUDGE_MEMORY), ProgressBar::new(3 * options.games));
    let mut given_away = 0;
    for opponent in [Opponent::AnyLine, Opponent::Careful, Opponent::Perfect] {
        let mut tally = Tally::default();
        for seed in 0..options.games {
            play(start.clone(), opponent, seed, &options, &mut judge, &mut tally)?;
            bar.inc(1);
        }
        bar.suspend(|| println!("{opponent:?}: {tally:?}"));
        given_away += tally.results_given_away;
    }
    bar.finish_and_clear();
    if given_away == 0 { Ok(()) } else { Err("the expert gave a game away".into()) }
}

fn play(
    mut position: Position,
    opponent: Opponent,
    seed: u64,
    options: &Options,
    judge: &mut Engine,
    tally: &mut Tally,
) -> Result<(), Box<dyn std::error::Error>> {
    let (mut expert, seat) = (Engine::new(EXPERT_MEMORY), seed as usize % 2);
    let limits = Limits { nodes: Some(options.nodes), ..Limits::default() };
    let random = &mut Random::seed_from_u64(seed);
    let lead = |it: &Position| it.scores()[seat] as i32 - it.scores()[1 - seat] as i32;
    while let Some(turn) = position.turn() {
        if usize::from(turn) != seat {
            position.play(opponent.line(&position, judge, seed, random).ok_or("no line")?)?;
            continue;
        }
        let line = expert.choose(&position, Level::Expert, &limits, seed).ok_or("no line")?;
        let drawn = position.grid().line_count() - position.free_count();
        let judging = Limits { book: drawn < options.trust, ..Limits::default() };
        let best = lead(&position) + judge.solve(&position, &judging)?.value;
        let kept = lead(&position) + judge.value_of(&position, line, &judging)?.value;
        if best >= 0 {
            tally.moves_judged += 1;
            tally.margins_missed += u32::from(kept < best);
            tally.results_given_away += u32::from(kept.signum() < best.signum());
        }
        position.play(line)?;
    }
    match lead(&position) {
        1.. => tally.won += 1,
        0 => tally.tied += 1,
        _ => tally.lost += 1,
    }
    Ok(())
}

impl Opponent {
    fn line(
        self,
        position: &Position,
        judge: &mut Engine,
        seed: u64,
        random: &mut Random,
    ) -> Option<Line> {
        match self {
            Opponent::AnyLine => position.free_lines().choose(random),
            Opponent::Careful => judge.choose(position, Level::Careful, &Limits::default(), seed),
            Opponent::Perfect => {
                let lines = judge.analyse(position, &Limits::default()).ok()?.lines;
                let best = lines.iter().map(|it| it.value).max()?;
                lines.iter().filter(|it| it.value == best).map(|it| it.line).choose(random)
            }
        }
    }
}
