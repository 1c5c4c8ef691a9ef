//! Generated games, and every check on one of them.

use std::collections::BTreeMap;
use std::fmt::Debug;

use coach::{
    Grade, MoveReview, Review, best_play, chances, hint, hint_for_line, lessons, overview, review,
    try_again, walkthrough,
};
use engine::{Engine, Level, Limits};
use rules::{Game, Grid, Position, Setup, Start, Variant};

use super::chances::check_chance;
use super::naive::{after, is_standard, lead};
use super::oracle::Oracle;
use super::walkthroughs::check_walkthrough;
use super::{Check, ensure, facts, ideas, overviews};

const SIZES: [(u32, u32); 11] =
    [(3, 3), (4, 4), (5, 5), (4, 3), (3, 2), (5, 4), (4, 4), (5, 5), (7, 1), (6, 2), (6, 6)];

/// How many times each kind of claim was checked.
pub type Tally = BTreeMap<String, u32>;

pub fn nodes(nodes: u64) -> Limits {
    Limits { nodes: Some(nodes), ..Limits::default() }
}

pub fn play(setup: Setup, levels: &[Level], seed: u64) -> Game {
    let (mut game, mut engine) = (Game::new(setup), Engine::new(1 << 20));
    while let Some(player) = game.position().turn() {
        let level = levels[usize::from(player) % levels.len()];
        game.play(engine.choose(game.position(), level, &nodes(3000), seed).unwrap()).unwrap();
    }
    game
}

/// The seeds go through every size and every pair of levels. One game in seven has more players.
pub fn generate(seed: u64) -> Game {
    generate_under(seed, |_| Variant::default())
}

/// The same, with each start, with and without a handicap. Half are under must-take or misère.
pub fn generate_variant(seed: u64) -> Game {
    generate_under(seed, |setup| {
        let starts = [Start::Swedish, Start::Icelandic, Start::Random, Start::Empty];
        let (must_take, misere) = (matches!(seed % 6, 1 | 5), matches!(seed % 6, 3 | 5));
        let mut handicap = vec![0; setup.players().into()];
        handicap[seed as usize / 4 % 2] = seed as u32 % 13 % 5;
        let drawn = starts[seed as usize / 6 % 4].lines(setup.grid(), seed);
        Variant { drawn, handicap, must_take, misere }
    })
}

fn generate_under(seed: u64, variant: impl Fn(&Setup) -> Variant) -> Game {
    let number = seed as usize;
    let (columns, rows) = SIZES[number % SIZES.len()];
    let players = if number % 7 == 6 { 3 + number % 2 } else { 2 };
    let setup = Setup::new(Grid::new(columns, rows).unwrap(), players, (seed % 2) as u8).unwrap();
    let setup = setup.clone().with_variant(variant(&setup)).unwrap();
    play(setup, &[Level::ALL[number % 5], Level::ALL[number / 5 % 5]], seed)
}

pub fn positions(game: &Game) -> Vec<Position> {
    let mut positions = vec![Position::new(game.setup())];
    for (index, played) in game.moves().iter().enumerate() {
        positions.push(after(&positions[index], played.line()));
    }
    positions
}

pub struct Audit {
    pub engine: Engine,
    pub limits: Limits,
    /// The last this many lines of each game are checked against exhaustive search.
    pub exhaustive_lines: usize,
    pub tally: Tally,
}

impl Audit {
    pub fn check(&mut self, game: &Game) -> Check {
        let positions = positions(game);
        let base = &positions[game.moves().len().saturating_sub(self.exhaustive_lines)];
        let oracle = &mut Oracle::new(base, self.exhaustive_lines);
        let review = review(game, &mut self.engine, &self.limits, |_| ()).unwrap();
        check_moments(game, &review)?;
        check_loss(oracle, &positions, &review)?;
        self.count("review", &"all", review.lost_by.is_none());
        for chance in chances(game, &mut self.engine) {
            let index = chance.index as usize;
            check_chance(oracle, &positions[index], game.moves()[index].line(), &chance)
                .map_err(|claim| format!("{claim}, at {chance:?}"))?;
            self.count("chance", &chance.skill, chance.skill > coach::Skill::GivingSmallest);
        }
        let mut crosses = 0;
        for ((position, verdict), played) in positions.iter().zip(&review.moves).zip(game.moves()) {
            let view = overview(position);
            let is_key = review.key_moments.contains(&verdict.index);
            overviews::check_overview(position, &view)
                .and_then(|()| overviews::check_count(position, &view, game.setup(), crosses))
                .and_then(|()| self.check_move(oracle, position, verdict, is_key))
                .map_err(|claim| format!("{claim}, at {verdict:?}"))?;
            crosses += played.claimed().count() / 2;
        }
        Ok(())
    }

    fn check_move(
        &mut self,
        oracle: &mut Oracle,
        position: &Position,
        verdict: &MoveReview,
        is_key: bool,
    ) -> Check {
        facts::check_verdict(oracle, position, verdict)?;
        self.count("move", &"all", verdict.proved);
        if let Some(fact) = &verdict.fact {
            self.count("fact", fact, verdict.proved);
        }
        if let Some(change) = &verdict.control {
            self.count("control", change, true);
        }
        if verdict.proved || verdict.index.is_multiple_of(4) {
            let hint = hint(position, &mut self.engine, &self.limits).unwrap();
            ideas::check_hint(oracle, position, &hint).map_err(|it| format!("{it} in {hint:?}"))?;
            self.count("hint", &hint.idea, hint.proved);
        }
        if is_key && verdict.cost > 0 {
            self.check_retries(oracle, position, verdict)?;
            self.check_best_play(oracle, position, verdict)?;
            self.check_reasons(oracle, position, verdict)?;
        }
        Ok(())
    }

    fn check_retries(
        &mut self,
        oracle: &mut Oracle,
        position: &Position,
        moment: &MoveReview,
    ) -> Check {
        for line in position.legal_lines() {
            let attempt =
                try_again(position, moment, line, &mut self.engine, &self.limits).unwrap();
            ensure!(
                attempt.accepted || line != moment.best,
                !attempt.accepted || line != moment.line
            );
            if attempt.proved {
                let loss = oracle.value(position) - oracle.value_of(position, line);
                ensure!(2 * attempt.cost as i32 == loss, attempt.accepted == (loss == 0));
            }
            let is_unjudged = !attempt.accepted && attempt.fact.is_none();
            ensure!(is_unjudged == (!attempt.proved && !is_standard(position)));
            self.count("retry", &"all", attempt.proved);
        }
        Ok(())
    }

    fn check_best_play(
        &mut self,
        oracle: &mut Oracle,
        start: &Position,
        moment: &MoveReview,
    ) -> Check {
        let play = best_play(start, Some(moment.best), &mut self.engine, &self.limits).unwrap();
        let end = play.lines.iter().fold(start.clone(), |position, &line| after(&position, line));
        ensure!(play.finished, end.turn().is_none(), play.scores == end.scores());
        if play.proved {
            let sign = if moment.player == 0 { 1 } else { -1 };
            ensure!(sign * lead(&end) == lead(start) + oracle.value_of(start, moment.best));
        }
        self.count("best play", &"all", play.proved);
        Ok(())
    }

    /// As the review asks for them, and as a hint does.
    fn check_reasons(
        &mut self,
        oracle: &mut Oracle,
        start: &Position,
        moment: &MoveReview,
    ) -> Check {
        for worse in [Some(moment.line), None] {
            let walk =
                walkthrough(start, moment.best, worse, &mut self.engine, &self.limits).unwrap();
            check_walkthrough(oracle, start, &walk, worse)
                .map_err(|it| format!("{it} in {walk:?}"))?;
            self.count("walkthrough", &walk.reason, walk.better.proved);
        }
        let margin = moment.before.filter(|_| moment.proved).map(|it| it.boxes);
        let hint =
            hint_for_line(start, moment.best, margin, &mut self.engine, &self.limits).unwrap();
        ensure!(hint.line == moment.best || oracle.is_best(start, hint.line));
        ideas::check_hint(oracle, start, &hint).map_err(|it| format!("{it} in {hint:?}"))
    }

    fn count(&mut self, group: &str, kind: &impl Debug, proved: bool) {
        let name = format!("{kind:?}");
        let name = name.trim_matches('"').split(' ').next().unwrap();
        let certainty = if proved { "proved" } else { "estimated" };
        *self.tally.entry(format!("{group}: {name}, {certainty}")).or_default() += 1;
    }
}

/// The move that is blamed must be where the game was lost for good, by the true values.
fn check_loss(oracle: &mut Oracle, positions: &[Position], review: &Review) -> Check {
    let end = positions.last().unwrap();
    let ([winner], 2) = (&end.winners()[..], end.scores().len()) else {
        ensure!(review.lost_by.is_none());
        return Ok(());
    };
    let mut is_lost = |position: &Position| match position.turn() {
        Some(mover) if mover == *winner => lead(position) + oracle.value(position) > 0,
        Some(_) => lead(position) + oracle.value(position) < 0,
        None => true,
    };
    let lost_from = match (review.decisive, review.lost_by) {
        (Some(index), None) => {
            ensure!(!is_lost(&positions[index as usize]));
            index + 1
        }
        (None, Some(moves)) => moves,
        _ => return Err("a lost game has a decisive move, or was lost before the proofs".into()),
    };
    ensure!(positions[lost_from as usize..].iter().all(is_lost));
    ensure!(!is_standard(end) || review.advice.iter().any(|it| it.player != *winner));
    Ok(())
}

fn check_moments(game: &Game, review: &Review) -> Check {
    let verdict = |index: u32| &review.moves[index as usize];
    ensure!(review.moves.iter().map(|it| it.line).eq(game.moves().iter().map(|it| it.line())));
    ensure!(review.key_moments.len() <= 5, review.key_moments.is_sorted_by(|a, b| a < b));
    ensure!(review.key_moments.iter().all(|&index| verdict(index).fact.is_some()));
    if let Some(index) = review.decisive {
        let winners = game.position().winners();
        ensure!(review.key_moments.contains(&index), !winners.contains(&verdict(index).player));
        ensure!(is_standard(game.position()) || verdict(index).grade == Grade::Blunder);
    }
    for advice in &review.advice {
        let example = advice.example.map(verdict);
        ensure!(
            example.is_none_or(|it| (it.player, it.lesson) == (advice.player, Some(advice.lesson)))
        );
        let fatal = review.decisive.map(verdict).filter(|it| it.player == advice.player);
        let is_basic = lessons()[..4].iter().any(|it| it.id == advice.lesson);
        ensure!(is_basic || fatal.and_then(|it| it.lesson).is_none_or(|it| it == advice.lesson));
    }
    ensure!(review.insight == overview(game.position()).insight);
    Ok(())
}
