//! What the expert does beyond finding a best line.

use std::collections::HashSet;

use engine::{Engine, Level, Limits, Structure};
use rand::SeedableRng;
use rules::{Line, Position};

use crate::boards::{MEMORY, Random, draw_safe_lines, empty};
use crate::exhaustive::{lead, naive_values};

fn with_nodes(nodes: u64) -> Limits {
    Limits { nodes: Some(nodes), ..Limits::default() }
}

fn quiet_position(columns: u32, rows: u32, free: usize, seed: u64) -> Position {
    let mut position = empty(columns, rows, 2);
    draw_safe_lines(&mut position, free, &mut Random::seed_from_u64(seed));
    position
}

fn after(position: &Position, line: Line) -> Position {
    let mut position = position.clone();
    position.play(line).unwrap();
    position
}

#[test]
fn a_won_or_tied_game_is_never_given_away_on_three_by_three() {
    let (mut engine, mut judge) = (Engine::new(MEMORY), Engine::new(MEMORY));
    let mut held = 0;
    for seed in 0..60 {
        let mut position = empty(3, 3, 2);
        while let Some(turn) = position.turn() {
            let is_expert = u64::from(turn) == seed % 2;
            let level = if is_expert { Level::Expert } else { Level::ALL[seed as usize % 5] };
            let line = engine.choose(&position, level, &with_nodes(100_000), seed).unwrap();
            let best = judge.solve(&position, &Limits::default()).unwrap().value;
            if is_expert && best + lead(&position) >= 0 {
                let value = judge.value_of(&position, line, &Limits::default()).unwrap().value;
                assert_eq!(value, best, "game {seed}");
                held += 1;
            }
            position.play(line).unwrap();
        }
    }
    assert!(held > 300);
}

#[test]
fn equally_good_lines_take_turns() {
    let line =
        |seed| Engine::new(MEMORY).choose(&empty(2, 2, 2), Level::Expert, &with_nodes(9999), seed);
    assert!((0..20).map(line).collect::<HashSet<_>>().len() > 2);
}

#[test]
fn a_lost_game_is_played_for_a_mistake() {
    // The share of the safe replies to a line that throw the win away.
    let mistakes = |position: &Position, line| {
        let next = after(position, line);
        let (values, structure) = (naive_values(&next), Structure::of(&next));
        let safe = structure.safe_lines();
        safe.iter().filter(|reply| values[reply] <= 0).count() as f64 / safe.len().max(1) as f64
    };
    let (mut chosen, mut typical, mut cases) = (0.0, 0.0, 0);
    for seed in 0..120 {
        let position = quiet_position(3, 3, 16, seed);
        let safe = Structure::of(&position).safe_lines().to_vec();
        if !safe.is_empty() && naive_values(&position).values().all(|&value| value < 0) {
            let line =
                Engine::new(MEMORY).choose(&position, Level::Expert, &with_nodes(u64::MAX), seed);
            chosen += mistakes(&position, line.unwrap());
            typical +=
                safe.iter().map(|&line| mistakes(&position, line)).sum::<f64>() / safe.len() as f64;
            cases += 1;
        }
    }
    assert!(cases >= 10 && chosen > 1.2 * typical, "{chosen} and {typical} in {cases} cases");
}

/// The solver is the judge here: nothing that it proves rests on the network.
#[test]
fn without_a_proof_the_network_mostly_knows_the_winner_and_a_winning_line() {
    let mut judge = Engine::new(MEMORY);
    let (mut foreseen, mut won, mut kept, mut by_chance) = (0, 0, 0, 0);
    for seed in 0..100 {
        let position = quiet_position(5, 5, 34, seed);
        let value = judge.solve(&position, &Limits::default()).unwrap().value;
        let guess = Engine::new(0).solve(&position, &with_nodes(0)).unwrap().value;
        foreseen += usize::from((guess > 0) == (value > 0));
        if value > 0 {
            let mut wins = |level| {
                let line = Engine::new(0).choose(&position, level, &with_nodes(0), seed).unwrap();
                usize::from(judge.value_of(&position, line, &Limits::default()).unwrap().value > 0)
            };
            (won, kept, by_chance) =
                (won + 1, kept + wins(Level::Expert), by_chance + wins(Level::Careful));
        }
    }
    assert!(foreseen >= 70, "{foreseen}");
    assert!(kept - by_chance > (won - by_chance) / 3, "{kept} and {by_chance} of {won}");
}

/// These proofs take tens of thousands of nodes, and the expert is given a few thousand.
#[test]
fn a_selective_search_keeps_more_close_wins_than_the_network_alone() {
    let (mut judge, mut won, mut kept) = (Engine::new(MEMORY), 0, [0, 0]);
    for seed in 1000..1080 {
        let position = quiet_position(5, 5, 38, seed);
        if judge.solve(&position, &Limits::default()).unwrap().value != 1 {
            continue;
        }
        won += 1;
        for (nodes, kept) in [0, 8000].into_iter().zip(&mut kept) {
            let line =
                Engine::new(MEMORY).choose(&position, Level::Expert, &with_nodes(nodes), seed);
            let value = judge.value_of(&position, line.unwrap(), &Limits::default()).unwrap().value;
            *kept += usize::from(value > 0);
        }
    }
    assert!(won >= 20 && kept[1] > kept[0] && 4 * kept[1] >= 3 * won, "{kept:?} of {won}");
}

#[test]
fn a_tied_game_is_played_for_a_mistake_without_risking_the_tie() {
    // The share of the safe replies to a line that lose.
    let mistakes = |position: &Position, line| {
        let next = after(position, line);
        let (values, structure) = (naive_values(&next), Structure::of(&next));
        let safe = structure.safe_lines();
        safe.iter().filter(|reply| values[reply] < 0).count() as f64 / safe.len().max(1) as f64
    };
    let (mut chosen, mut typical, mut cases) = (0.0, 0.0, 0);
    for seed in 0..200 {
        let position = quiet_position(4, 2, 16 + seed as usize % 3, seed);
        let values = naive_values(&position);
        let mut ties = Structure::of(&position).safe_lines().to_vec();
        ties.retain(|line| values[line] == 0);
        if ties.len() > 1 && values.values().max() == Some(&0) {
            let line = Engine::new(MEMORY)
                .choose(&position, Level::Expert, &with_nodes(u64::MAX), seed)
                .unwrap();
            assert_eq!(values[&line], 0, "case {seed}");
            chosen += mistakes(&position, line);
            typical +=
                ties.iter().map(|&it| mistakes(&position, it)).sum::<f64>() / ties.len() as f64;
            cases += 1;
        }
    }
    assert!(cases >= 10 && chosen > 1.1 * typical, "{chosen} and {typical} in {cases} cases");
}
