use std::collections::HashSet;

use engine::{Engine, Level, Limits, Structure};
use rules::{Line, Position};

use crate::boards::{
    MEMORY, chain, empty, most_sides_beside, position, random_position, ring, with_only,
};

fn quick() -> Limits {
    Limits { nodes: Some(10_000), ..Limits::default() }
}

fn choice(position: &Position, level: Level, seed: u64) -> Line {
    Engine::new(MEMORY).choose(position, level, &quick(), seed).unwrap()
}

fn moves(mut position: Position, seats: &[Level], seed: u64) -> Vec<Line> {
    let mut engine = Engine::new(MEMORY);
    let next = || {
        let level = seats[usize::from(position.turn()?)];
        let line = engine.choose(&position, level, &quick(), seed).unwrap();
        Some(position.play(line).unwrap().line())
    };
    std::iter::from_fn(next).collect()
}

pub fn play_out(mut position: Position, seats: &[Level], seed: u64) -> Position {
    for line in moves(position.clone(), seats, seed) {
        position.play(line).unwrap();
    }
    position
}

/// The games that `level` wins alone, in percent, taking each seat in turn.
fn wins(start: &Position, level: Level, others: Level) -> usize {
    let players = start.scores().len();
    let won = |&game: &usize| {
        let mut seats = vec![others; players];
        seats[game % players] = level;
        play_out(start.clone(), &seats, game as u64).winners() == [(game % players) as u8]
    };
    // The expert's duels take a hundred times as long as other games.
    let games = if level == Level::Expert && players == 2 { 25 } else { 100 };
    (0..games).filter(won).count() * 100 / games
}

#[test]
fn names_are_read_back() {
    let names = Level::ALL.map(|level| level.to_string());
    assert_eq!(names, ["beginner", "casual", "careful", "strong", "expert"]);
    assert_eq!(names.map(|name| name.parse()), Level::ALL.map(Ok));
    assert!("master".parse::<Level>().is_err());
}

#[test]
fn each_level_beats_the_one_below() {
    for pair in Level::ALL.windows(2) {
        let won = wins(&empty(5, 5, 2), pair[1], pair[0]);
        assert!(won >= 70, "{} won {won} against {}", pair[1], pair[0]);
    }
}

#[test]
fn the_beginner_loses_on_small_boards_too() {
    for side in 3..=5 {
        let won = wins(&empty(side, side, 2), Level::Casual, Level::Beginner);
        assert!(won >= 80, "casual won {won} on {side}x{side}");
    }
}

#[test]
fn the_top_levels_win_more_than_their_share_of_larger_parties() {
    for level in [Level::Strong, Level::Expert] {
        for players in 3..=4 {
            let won = wins(&empty(4, 4, players), level, Level::Careful);
            assert!(won > 100 / players, "{level} won {won} with {players} players");
        }
    }
}

#[test]
fn every_level_finishes_games_of_every_shape() {
    for level in Level::ALL {
        for (columns, rows, players) in [(1, 1, 2), (1, 9, 3), (40, 1, 2), (3, 2, 4), (7, 7, 2)] {
            let end = play_out(empty(columns, rows, players), &[level; 4], 5);
            assert_eq!(end.scores().iter().sum::<u32>(), columns * rows);
            assert_eq!(Engine::new(0).choose(&end, level, &quick(), 0), None);
        }
    }
}

#[test]
fn a_seed_repeats_a_game_and_other_seeds_vary_it() {
    for level in Level::ALL {
        let game = |seed| moves(empty(4, 4, 2), &[level; 2], seed);
        assert_eq!(game(7), game(7), "{level}");
        assert_eq!((0..8).map(game).collect::<HashSet<_>>().len(), 8, "{level}");
    }
}

#[test]
fn casual_and_careful_take_boxes_and_avoid_third_sides() {
    for seed in 0..500 {
        let position = random_position(seed, 30);
        let urge = |line| [1, 1, 0, 2][most_sides_beside(&position, line)];
        for level in [Level::Casual, Level::Careful] {
            let best = position.free_lines().map(urge).max();
            assert_eq!(Some(urge(choice(&position, level, seed))), best, "case {seed}");
        }
    }
}

#[test]
fn careful_gives_away_the_fewest_boxes() {
    let mut sacrifices = 0;
    for seed in 0..1000 {
        let position = random_position(seed, 40);
        let structure = Structure::of(&position);
        if structure.on_offer() == 0 {
            let fewest = position.free_lines().map(|line| structure.gives_away(line)).min();
            let given = structure.gives_away(choice(&position, Level::Careful, seed));
            assert_eq!(Some(given), fewest, "case {seed}");
            sacrifices += usize::from(given > 0);
        }
    }
    assert!(sacrifices > 20);
}

#[test]
fn strong_double_deals_only_when_it_pays() {
    let two_on_offer = ["b1-b2", "b1-c1"].map(|name| name.parse::<Line>().unwrap());
    let before = |rest: Vec<Line>| with_only(12, 2, &[&two_on_offer[..], &rest].concat());
    assert_eq!(choice(&before(chain(3, 6)), Level::Strong, 0), two_on_offer[1]);
    assert_eq!(choice(&before(chain(3, 6)), Level::Careful, 0), two_on_offer[0]);
    assert_eq!(choice(&before(vec![]), Level::Strong, 0), two_on_offer[0]);
    let short_then_long = [chain(3, 2), chain(5, 6)].concat();
    assert_eq!(choice(&before(short_then_long), Level::Strong, 0), two_on_offer[0]);
}

#[test]
fn strong_leaves_four_of_a_loop() {
    let opened_loop = &ring(0, 4)[1..];
    let position = with_only(12, 2, &[opened_loop, &chain(3, 9)].concat());
    assert_eq!(choice(&position, Level::Strong, 0).to_string(), "b2-b3");
}

#[test]
fn strong_opens_a_chain_of_two_in_the_middle() {
    let position = position("2x1", "a1-b1 b1-c1 a2-b2 b2-c2");
    for seed in 0..10 {
        assert_eq!(choice(&position, Level::Strong, seed).to_string(), "b1-b2");
    }
}
