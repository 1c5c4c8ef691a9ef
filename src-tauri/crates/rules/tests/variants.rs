use rules::*;

fn grid(columns: u32, rows: u32) -> Grid {
    Grid::new(columns, rows).unwrap()
}

fn lines(names: &str) -> Vec<Line> {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

fn starting_with(grid: Grid, drawn: Vec<Line>) -> Result<Setup, SetupError> {
    Setup::two_players(grid).with_variant(Variant { drawn, ..Variant::default() })
}

#[test]
fn the_named_starts_draw_their_borders() {
    let swedish = "a1-b1 b1-c1 c1-d1 a3-b3 b3-c3 c3-d3 a1-a2 d1-d2 a2-a3 d2-d3";
    for (start, names) in [
        (Start::Empty, ""),
        (Start::Swedish, swedish),
        (Start::Icelandic, "a3-b3 b3-c3 c3-d3 a1-a2 a2-a3"),
    ] {
        assert_eq!(start.lines(grid(3, 2), 5), lines(names));
        assert_eq!(Start::of(grid(3, 2), &lines(names)), start);
    }
    assert_eq!(Start::of(grid(3, 2), &lines("a3-b3")), Start::Random);
}

#[test]
fn a_random_start_is_a_quarter_of_the_lines_and_offers_no_box() {
    for (seed, (columns, rows)) in (0..).zip([(1, 1), (2, 1), (1, 9), (5, 5), (99, 99)].repeat(4)) {
        let grid = grid(columns, rows);
        let drawn = Start::Random.lines(grid, seed);
        let setup = starting_with(grid, drawn.clone()).unwrap();
        assert_eq!((drawn.len(), &drawn), (grid.line_count() / 4, &setup.variant().drawn));
        let position = Position::new(&setup);
        assert!(grid.squares().all(|square| position.sides_drawn(square) < 3));
    }
    let start = |seed| Start::Random.lines(grid(5, 5), seed);
    assert_eq!(start(1), start(1));
    assert_ne!(start(1), start(2));
}

#[test]
fn a_start_is_put_in_order_and_may_not_close_a_box() {
    let setup = starting_with(grid(2, 1), lines("a1-a2 b1-a1 a1-b1")).unwrap();
    assert_eq!(setup.variant().drawn, lines("a1-b1 a1-a2"));
    assert_eq!(setup.rematch().variant(), setup.variant());
    assert_eq!(starting_with(grid(2, 1), lines("c1-d1")), Err(SetupError::StartOffBoard));
    let border = Start::Swedish.lines(grid(1, 1), 0);
    assert_eq!(starting_with(grid(1, 1), border), Err(SetupError::StartClosesBox));
}

#[test]
fn a_handicap_is_one_number_a_player_within_the_board() {
    let plain = Setup::two_players(grid(2, 2));
    let with = |handicap: &[u32]| {
        plain.clone().with_variant(Variant { handicap: handicap.to_vec(), ..Variant::default() })
    };
    assert_eq!(Position::new(&with(&[0, 4]).unwrap()).scores(), [0, 4]);
    assert_eq!(with(&[0, 0]).as_ref(), Ok(&plain));
    for handicap in [&[1][..], &[0, 1, 0], &[0, 5], &[u32::MAX, 0]] {
        assert_eq!(with(handicap), Err(SetupError::Handicap));
    }
}
