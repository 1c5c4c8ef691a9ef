//! How the expert fights for control where the solver can't reach.

use engine::{Engine, Level, Limits, Structure};
use rules::{Line, Position};

use crate::boards::{MEMORY, empty, most_sides_beside, position, with_safe_lines_left};

fn expert(position: &Position, nodes: u64, seed: u64) -> Line {
    let limits = Limits { nodes: Some(nodes), ..Limits::default() };
    Engine::new(MEMORY).choose(position, Level::Expert, &limits, seed).unwrap()
}

/// Positions with too many joints for the solver, each with the lines that win Nimstring.
fn fights() -> impl Iterator<Item = (Position, Vec<Line>)> {
    (0..60).filter_map(|seed| {
        let position = with_safe_lines_left(12, 12, seed);
        let limits = Limits { nodes: Some(20_000), ..Limits::default() };
        let winning = Engine::new(MEMORY).nimstring(&position, &limits).ok()?.winning;
        let joints = position.grid().squares().filter(|&it| position.sides_drawn(it) < 2).count();
        (joints > 30).then_some((position, winning))
    })
}

#[test]
fn control_is_kept_as_cheaply_as_it_can_be() {
    let mut cases = 0;
    for (position, winning) in fights().filter(|(_, winning)| !winning.is_empty()) {
        let (line, structure) = (expert(&position, 200_000, cases), Structure::of(&position));
        let least = winning.iter().map(|&line| structure.gives_away(line)).min();
        assert!(winning.contains(&line) && Some(structure.gives_away(line)) == least, "{line}");
        cases += 1;
    }
    assert!(cases >= 10, "{cases}");
}

#[test]
fn a_lost_fight_is_worth_one_box_to_unsettle() {
    let given: Vec<u32> = fights()
        .filter(|(_, winning)| winning.is_empty())
        .map(|(position, _)| Structure::of(&position).gives_away(expert(&position, 200_000, 0)))
        .collect();
    assert!(given.contains(&1) && given.iter().all(|&boxes| boxes <= 1), "{given:?}");
}

#[test]
fn the_opening_builds_chains_and_gives_nothing_away() {
    let longest_chain = |level| {
        let mut position = empty(12, 12, 2);
        for _ in 0..60 {
            let line = Engine::new(MEMORY).choose(&position, level, &Limits::default(), 0).unwrap();
            assert_eq!(Structure::of(&position).gives_away(line), 0);
            position.play(line).unwrap();
        }
        Structure::of(&position).chains().iter().map(|it| it.boxes.len()).max().unwrap_or(0)
    };
    assert!(longest_chain(Level::Expert) > longest_chain(Level::Careful) + 1);
}

#[test]
fn a_board_that_is_its_own_image_and_has_no_ring_at_its_centre_is_unsettled_by_one_box() {
    let given = |moves: &str| {
        let position = position("4x6", moves);
        Structure::of(&position).gives_away(expert(&position, 2000, 0))
    };
    let half = "a1-b1 a1-a2 c1-d1 d1-d2 a3-b3 b3-b4";
    let image = "d7-e7 e6-e7 b7-c7 b6-b7 d5-e5 d4-d5";
    assert_eq!(given(&format!("{half} {image}")), 0);
    let (half, image) = (format!("{half} c3-c4"), format!("{image} c4-c5"));
    assert_eq!(given(&format!("{half} {image}")), 1);
    assert_eq!(given(&format!("{half} {}", image.replace("b7-c7", "c7-d7"))), 0);
}

/// The opponent copies each line while that is safe, and otherwise searches with
/// more nodes than the expert has.
#[test]
fn a_player_who_copies_loses_to_a_sacrifice_at_the_centre() {
    for (columns, rows, seed) in [(6, 4, 0), (6, 4, 1), (6, 6, 2), (8, 8, 3)] {
        let (mut position, mut engine) = (empty(columns, rows, 2), Engine::new(MEMORY));
        let mut copy = None;
        while let Some(turn) = position.turn() {
            let limits = Limits { nodes: Some(30_000 << turn), ..Limits::default() };
            let copied = copy.take();
            let line = copied.or_else(|| engine.choose(&position, Level::Expert, &limits, seed));
            let line = line.unwrap();
            if turn == 0 && most_sides_beside(&position, line) < 2 {
                let is_image = |it: &Line| {
                    u32::from(it.start().column + line.end().column) == columns
                        && u32::from(it.start().row + line.end().row) == rows
                        && it.direction() == line.direction()
                };
                copy = position.free_lines().find(is_image);
            }
            position.play(line).unwrap();
            copy = copy.filter(|&it| most_sides_beside(&position, it) < 2);
        }
        let scores = position.scores();
        assert!(scores[0] > scores[1], "{scores:?} on {columns}x{rows}");
    }
}
