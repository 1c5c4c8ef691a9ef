use engine::Structure;
use rules::{Line, Position, Square};

use crate::boards::{chain, corner_joint, most_sides_beside, random_position, ring, with_only};

fn take_all(position: &mut Position, except: &[Square]) -> u32 {
    let mut taken = 0;
    let is_capture = |position: &Position, square: &Square| {
        position.sides_drawn(*square) == 3 && !except.contains(square)
    };
    while let Some(square) = position.grid().squares().find(|it| is_capture(position, it)) {
        let line = square.sides().into_iter().find(|&side| !position.is_drawn(side)).unwrap();
        taken += position.play(line).unwrap().claimed().count() as u32;
    }
    taken
}

#[test]
fn chains_and_loops_are_told_apart() {
    let free = [
        corner_joint(2),
        chain(3, 3),
        ring(6, 6),
        ring(9, 4)[1..].into(),
        chain(11, 4)[..4].into(),
    ];
    let structure = Structure::of(&with_only(15, 2, &free.concat()));
    let found: Vec<_> = (structure.chains().iter())
        .map(|it| (it.boxes.len(), it.is_loop, it.is_open, it.is_independent, it.is_long()))
        .collect();
    let expected = [
        (2, false, false, false, false),
        (3, false, false, true, true),
        (6, true, false, true, false),
        (4, true, true, true, false),
        (4, false, true, true, true),
    ];
    assert_eq!(found, expected);
    assert_eq!(structure.safe_lines().len(), 2);
}

#[test]
fn chains_run_in_order_and_hold_every_line_that_is_not_safe() {
    for seed in 0..600 {
        let position = random_position(seed, 36);
        let structure = Structure::of(&position);
        let safe: Vec<Line> =
            position.free_lines().filter(|&line| most_sides_beside(&position, line) < 2).collect();
        assert_eq!(structure.safe_lines(), safe, "case {seed}");

        let (mut lines, mut boxes) = (safe, Vec::new());
        for chain in structure.chains() {
            let shared = |pair: &[Square]| {
                let common = pair[0].sides().into_iter().find(|it| pair[1].sides().contains(it));
                chain.lines.iter().position(|&line| Some(line) == common).unwrap()
            };
            assert!(chain.boxes.windows(2).map(shared).is_sorted(), "case {seed}");
            assert_eq!(chain.is_open, position.sides_drawn(chain.boxes[0]) == 3, "case {seed}");
            lines.extend(&chain.lines);
            boxes.extend(&chain.boxes);
        }
        lines.sort_by_key(|&line| position.grid().line_index(line));
        assert!(lines.into_iter().eq(position.free_lines()), "case {seed}");
        boxes.sort_by_key(|&square| position.grid().square_index(square));
        let in_chains = |&square: &Square| matches!(position.sides_drawn(square), 2 | 3);
        assert!(boxes.into_iter().eq(position.grid().squares().filter(in_chains)), "case {seed}");
    }
}

#[test]
fn a_line_gives_away_what_the_next_player_can_take() {
    for seed in 0..300 {
        let position = random_position(seed, 30);
        let structure = Structure::of(&position);
        assert_eq!(structure.on_offer(), take_all(&mut position.clone(), &[]), "case {seed}");
        for line in position.grid().lines().chain(["z1-z2".parse().unwrap()]) {
            let mut after = position.clone();
            let passes = after.play(line).is_ok_and(|played| played.claimed().count() == 0);
            let expected = if passes { take_all(&mut after, &[]) } else { 0 };
            assert_eq!(structure.gives_away(line), expected, "case {seed}, {line}");
        }
    }
}

#[test]
fn a_handout_passes_the_turn_with_just_its_boxes() {
    let mut sizes = Vec::new();
    for seed in 0..600 {
        let mut position = random_position(seed, 30);
        let Some(handout) = Structure::of(&position).handout().cloned() else { continue };
        take_all(&mut position, &handout.boxes);
        assert_eq!(position.play(handout.line).unwrap().claimed().count(), 0, "case {seed}");
        assert_eq!(take_all(&mut position, &[]) as usize, handout.boxes.len(), "case {seed}");
        sizes.push(handout.boxes.len());
    }
    sizes.sort_unstable();
    sizes.dedup();
    assert_eq!(sizes, [2, 4]);
}
