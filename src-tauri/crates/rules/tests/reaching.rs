use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rules::*;

/// The lines, the owners and the turn.
type Picture = (Vec<Line>, Vec<(Square, Player)>, Option<Player>);

fn picture(position: &Position) -> Picture {
    let shape = position.shape();
    let owned = |square| Some((square, position.owner(square)?));
    let drawn = shape.lines().filter(|&line| position.is_drawn(line));
    (drawn.collect(), shape.squares().filter_map(owned).collect(), position.turn())
}

fn table(shape: &Shape, players: u8, starter: u8, variant: Variant) -> Result<Setup, SetupError> {
    Setup::new(shape.grid(), players.into(), starter)?
        .with_shape(shape.clone())
        .with_variant(variant)
}

fn reach(setup: &Setup, (drawn, owners, turn): &Picture) -> Result<Picture, ReachError> {
    Game::reaching(setup, drawn, owners, turn.unwrap_or(0)).map(|game| picture(game.position()))
}

fn subsets(lines: &[Line]) -> impl Iterator<Item = Vec<Line>> {
    (0..1 << lines.len())
        .map(|set| (0..lines.len()).filter(|at| set >> at & 1 == 1).map(|at| lines[at]).collect())
}

/// By playing every game forwards, from every start.
fn every_picture(shape: &Shape, players: u8, must_take: bool) -> HashSet<Picture> {
    let mut waiting = Vec::new();
    for drawn in subsets(&shape.lines().collect::<Vec<_>>()) {
        let variant = Variant { drawn, must_take, ..Variant::default() };
        let setups = (0..players).flat_map(|first| table(shape, players, first, variant.clone()));
        waiting.extend(setups.map(|setup| Position::new(&setup)));
    }
    let mut seen = HashSet::new();
    while let Some(position) = waiting.pop() {
        if seen.insert(picture(&position)) {
            for line in position.legal_lines() {
                waiting.push(position.clone());
                waiting.last_mut().unwrap().play(line).unwrap();
            }
        }
    }
    seen
}

#[test]
fn on_small_boards_it_reaches_just_what_some_game_does() {
    for (rows, players, must_take) in [
        (&["##", "##"][..], 2, false),
        (&["##", "##"], 2, true),
        (&["##", "##"], 3, true),
        (&["###"], 4, false),
        (&["#.", "##"], 4, true),
    ] {
        let shape = Shape::from_rows(rows).unwrap();
        let reachable = every_picture(&shape, players, must_take);
        let setup = table(&shape, players, 0, Variant { must_take, ..Variant::default() }).unwrap();
        for drawn in subsets(&shape.lines().collect::<Vec<_>>()) {
            let is_closed = |square: &Square| square.sides().iter().all(|it| drawn.contains(it));
            let closed: Vec<Square> = shape.squares().filter(is_closed).collect();
            let base = u32::from(players);
            for digits in 0..base.pow(closed.len() as u32 + 1) {
                let player = |place: u32| (digits / base.pow(place) % base) as Player;
                let owners = closed.iter().copied().zip((1..).map(player)).collect();
                let turn = (drawn.len() < shape.line_count()).then_some(player(0));
                let wanted = (drawn.clone(), owners, turn);
                let expected = reachable.get(&wanted).cloned().ok_or(ReachError::Unreachable);
                assert_eq!(reach(&setup, &wanted), expected, "{wanted:?}");
            }
        }
    }
}

#[test]
fn a_position_that_is_none_names_its_fault() {
    let setup = Setup::two_players(Grid::new(2, 1).unwrap());
    let (left, far) = (Square { column: 0, row: 0 }, "c1-d1".parse().unwrap());
    let fault = |drawn: &[Line], owners: &[(Square, Player)], turn| {
        Game::reaching(&setup, drawn, owners, turn).unwrap_err()
    };
    assert_eq!(fault(&[far], &[], 0), ReachError::OffBoard(far));
    assert_eq!(fault(&[], &[], 2), ReachError::NoSuchPlayer);
    assert_eq!(fault(&left.sides(), &[(left, 2)], 0), ReachError::NoSuchPlayer);
    assert_eq!(fault(&left.sides(), &[], 0), ReachError::Unowned(left));
    assert_eq!(fault(&left.sides()[1..], &[(left, 0)], 0), ReachError::NotClosed(left));
}

/// Plays up to `moves` lines, in an order that the seed picks.
fn play(setup: &Setup, mut seed: u64, moves: usize) -> Position {
    let mut lines: Vec<Line> = setup.shape().lines().collect();
    lines.sort_by_cached_key(|_| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        seed
    });
    let (mut position, mut next) = (Position::new(setup), Vec::new());
    for _ in 0..moves {
        while let Some(line) = next.pop().or_else(|| lines.pop()) {
            if position.play(line).is_ok() {
                let beside = setup.shape().squares_beside(line).into_iter().flatten();
                let offered = beside.filter(|&square| position.sides_drawn(square) == 3);
                next.extend(offered.flat_map(Square::sides).filter(|&it| !position.is_drawn(it)));
                next.retain(|_| position.must_take());
                break;
            }
        }
    }
    position
}

#[test]
fn the_largest_board_is_reached() {
    for (players, must_take, moves) in [(2, false, 19_800), (4, false, 15_000), (2, true, 19_800)] {
        let shape = Grid::new(99, 99).unwrap().into();
        let setup = table(&shape, players, 0, Variant { must_take, ..Variant::default() }).unwrap();
        let wanted = picture(&play(&setup, 7, moves));
        assert_eq!(wanted.0.len(), moves);
        assert_eq!(reach(&setup, &wanted).map(|found| found == wanted), Ok(true));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400, rng_seed: RngSeed::Fixed(1889), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn any_position_of_any_game_is_reached_under_its_own_rules(
        shape in prop_oneof![
            (1..10u32, 1..10u32).prop_map(|(columns, rows)| Grid::new(columns, rows).unwrap().into()),
            prop::sample::select(Shape::built_in()).prop_map(|(_, shape)| shape),
        ],
        players in Setup::PLAYERS,
        [must_take, misere] in any::<[bool; 2]>(),
        (seed, percent) in (any::<u64>(), 30..120usize),
    ) {
        let handicap = (0..players).map(|player| u32::from(player == 1)).collect();
        let setup = table(&shape, players, 1, Variant { drawn: vec![], handicap, must_take, misere })?;
        let position = play(&setup, seed, shape.line_count() * percent / 100);
        let (drawn, owners, turn) = picture(&position);
        let game = Game::reaching(&setup, &drawn, &owners, turn.unwrap_or(0))?;
        let found = game.position();
        prop_assert_eq!(picture(found), picture(&position));
        prop_assert_eq!(found.scores(), position.scores());
        prop_assert_eq!((found.must_take(), found.is_misere()), (must_take, misere));
    }
}
