//! Must-take, misère, starts and handicaps, against a search that knows only the rules.

use std::collections::HashMap;

use engine::{Engine, Level, Limits, SolveError};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rules::{Grid, Line, MoveError, Position, Setup, Start, Variant};

use crate::boards::{MEMORY, Random, most_sides_beside};

/// Must-take, and misère.
const RULES: [(bool, bool); 3] = [(true, false), (false, true), (true, true)];
const STANDARD: (bool, bool) = (false, false);
const STARTS: [Start; 4] = [Start::Empty, Start::Swedish, Start::Icelandic, Start::Random];

#[derive(Default)]
struct Naive(HashMap<Vec<Line>, i32>);

impl Naive {
    fn value(&mut self, position: &Position) -> i32 {
        let free: Vec<Line> = position.free_lines().collect();
        if let Some(&value) = self.0.get(&free) {
            return value;
        }
        let value = free.iter().filter_map(|&line| self.value_of(position, line)).max();
        *self.0.entry(free).or_insert(value.unwrap_or(0))
    }

    fn value_of(&mut self, position: &Position, line: Line) -> Option<i32> {
        let mut next = position.clone();
        Some(match next.play(line).ok()?.claimed().count() as i32 {
            0 => -self.value(&next),
            taken if position.is_misere() => self.value(&next) - taken,
            taken => self.value(&next) + taken,
        })
    }
}

fn nodes(nodes: u64) -> Limits {
    Limits { nodes: Some(nodes), ..Limits::default() }
}

fn opening(
    (columns, rows): (u32, u32),
    (must_take, misere): (bool, bool),
    start: Start,
    handicap: &[u32],
) -> Position {
    let grid = Grid::new(columns, rows).unwrap();
    let variant =
        Variant { drawn: start.lines(grid, 7), handicap: handicap.to_vec(), must_take, misere };
    Position::new(&Setup::new(grid, handicap.len(), 0).unwrap().with_variant(variant).unwrap())
}

/// Half are from wild play, and half have had their safe lines drawn first.
fn ending(rules: (bool, bool), seed: u64, free: usize) -> Position {
    let random = &mut Random::seed_from_u64(seed);
    let size = (random.random_range(2..=5), random.random_range(1..=4));
    let handicap = [random.random_range(0..=2), random.random_range(0..=2)];
    let mut position = opening(size, rules, STARTS[random.random_range(0..4)], &handicap);
    while position.free_count() > free {
        let is_tame = |&line: &Line| seed % 2 == 1 && most_sides_beside(&position, line) != 2;
        let tame = position.legal_lines().filter(is_tame).choose(random);
        let line = tame.or_else(|| position.legal_lines().choose(random));
        position.play(line.unwrap()).unwrap();
    }
    position
}

fn play_out(mut position: Position, levels: &[Level], limits: &Limits, seed: u64) -> Position {
    let mut engine = Engine::new(MEMORY);
    while let Some(player) = position.turn() {
        let level = levels[usize::from(player) % levels.len()];
        position.play(engine.choose(&position, level, limits, seed).unwrap()).unwrap();
    }
    assert_eq!(engine.choose(&position, levels[0], limits, seed), None);
    position
}

#[test]
fn every_value_matches_the_naive_search() {
    // One engine serves all rules in turn, with a table small enough to overflow.
    let (mut engine, unlimited) = (Engine::new(16 << 10), Limits::default());
    for seed in 0..240 {
        let position = ending(RULES[seed as usize % 3], seed, 12);
        let naive = &mut Naive::default();
        let solution = engine.solve(&position, &unlimited).unwrap();
        assert_eq!((solution.value, solution.proved), (naive.value(&position), true), "{seed}");
        assert_eq!(naive.value_of(&position, solution.best.unwrap()), Some(solution.value));
        let lines = engine.analyse(&position, &unlimited).unwrap().lines;
        assert!(lines.iter().map(|it| it.line).eq(position.legal_lines()));
        for it in lines {
            assert_eq!((Some(it.value), it.proved), (naive.value_of(&position, it.line), true));
            assert_eq!(engine.value_of(&position, it.line, &unlimited), Ok(it));
        }
    }
}

#[test]
fn what_is_called_proved_within_a_limit_is_true() {
    let mut estimates = 0;
    for seed in 0..90 {
        let (position, limit) = (ending(RULES[seed as usize % 3], seed, 11), seed / 3);
        let naive = &mut Naive::default();
        let solution = Engine::new(0).solve(&position, &nodes(limit)).unwrap();
        let played = naive.value_of(&position, solution.best.unwrap()).unwrap();
        assert!(solution.nodes <= limit);
        assert!(!solution.proved || [solution.value, played] == [naive.value(&position); 2]);
        for it in Engine::new(MEMORY).analyse(&position, &nodes(limit)).unwrap().lines {
            assert!(!it.proved || Some(it.value) == naive.value_of(&position, it.line));
        }
        estimates += usize::from(!solution.proved);
    }
    assert!(estimates > 10);
}

#[test]
fn a_cancelled_call_still_answers_on_any_board() {
    let limits = Limits::default();
    limits.cancel.cancel();
    for (rules, side) in RULES.into_iter().flat_map(|rules| [(rules, 4), (rules, 99)]) {
        let (position, engine) =
            (opening((side, side), rules, Start::Random, &[0, 0]), &mut Engine::new(MEMORY));
        let solution = engine.solve(&position, &limits).unwrap();
        assert!(!solution.proved && solution.best.is_some());
        let lines = engine.analyse(&position, &limits).unwrap().lines;
        assert_eq!(lines.iter().filter(|it| !it.proved).count(), position.free_count());
        assert!(engine.choose(&position, Level::Expert, &limits, 0).is_some());
    }
}

#[test]
fn a_line_that_leaves_a_box_has_no_value_under_must_take() {
    let position = opening((4, 1), RULES[0], Start::Swedish, &[0, 0]);
    let line = "c1-c2".parse().unwrap();
    let refusal = Engine::new(MEMORY).value_of(&position, line, &Limits::default());
    assert_eq!(refusal, Err(SolveError::Line(line, MoveError::MustTake)));
}

#[test]
fn the_expert_keeps_every_win_and_tie_under_a_handicap() {
    let mut wins = 0;
    for seed in 0..160 {
        let rules = RULES.get(seed as usize / 2 % 4).copied().unwrap_or(STANDARD);
        let (mut position, naive) = (ending(rules, seed, 11), &mut Naive::default());
        let expert = position.turn().unwrap();
        let outcome = |position: &Position, value: i32| {
            let [own, other] = [expert, 1 - expert].map(|it| position.scores()[usize::from(it)]);
            (value + if rules.1 { -1 } else { 1 } * (own as i32 - other as i32)).signum()
        };
        let promised = outcome(&position, naive.value(&position));
        let engine = &mut Engine::new(MEMORY);
        while let Some(player) = position.turn() {
            let line = match player == expert {
                true => engine.choose(&position, Level::Expert, &nodes(100_000), seed),
                false => position.legal_lines().max_by_key(|&it| naive.value_of(&position, it)),
            };
            position.play(line.unwrap()).unwrap();
        }
        assert_eq!(outcome(&position, 0), promised, "{seed}");
        wins += usize::from(promised > 0);
    }
    assert!(wins > 30);
}

#[test]
fn every_level_finishes_every_kind_of_game() {
    let sizes = [(2, 1), (1, 5), (3, 3), (5, 4), (9, 7)];
    for (seed, rules) in (0..).zip([STANDARD].into_iter().chain(RULES).cycle()).take(240) {
        let mut handicap = vec![0; 2 + seed % 3];
        handicap[1] = seed as u32 % 2 * 2;
        let position = opening(sizes[seed % 5], rules, STARTS[seed / 4 % 4], &handicap);
        let levels = [Level::ALL[seed / 5 % 5], Level::ALL[seed / 25 % 5]];
        let end = play_out(position, &levels, &nodes(300), seed as u64);
        assert_eq!(end.boxes_left(), 0);
    }
}

#[test]
fn each_level_beats_the_one_below_under_each_rule() {
    const GAMES: u64 = 40;
    for (rules, pair) in RULES.iter().flat_map(|&it| Level::ALL.windows(2).map(move |p| (it, p))) {
        let points = |seed: u64| {
            let stronger = (seed % 2) as u8;
            let levels = if stronger == 1 { [pair[0], pair[1]] } else { [pair[1], pair[0]] };
            let position = opening((4, 4), rules, Start::Empty, &[0, 0]);
            let winners = play_out(position, &levels, &nodes(1500), seed).winners();
            u64::from(winners.contains(&stronger)) + u64::from(winners == [stronger])
        };
        let points: u64 = (0..GAMES).map(points).sum();
        assert!(points > GAMES, "{rules:?} {pair:?}: {points} of {}", 2 * GAMES);
    }
}

#[test]
fn the_expert_outscores_a_table_of_casual_ones() {
    // Under both rules at once, a player has too little say in their own score for this to show.
    for (rules, players) in RULES[..2].iter().flat_map(|&rules| [(rules, 3), (rules, 4)]) {
        let margin = |seed: u64| {
            let (seat, mut levels) = (seed as usize % players, vec![Level::Casual; players]);
            levels[seat] = Level::Expert;
            let position = opening((5, 5), rules, Start::Empty, &vec![0; players]);
            let own = play_out(position, &levels, &nodes(1000), seed).scores()[seat] as i32;
            (own * players as i32 - 25) * if rules.1 { -1 } else { 1 }
        };
        let total: i32 = (0..12).map(margin).sum();
        assert!(total > 0, "{rules:?} with {players}: {total}");
    }
}
