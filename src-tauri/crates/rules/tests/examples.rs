use rules::*;

fn game(columns: u32, rows: u32, moves: &str) -> Game {
    let mut game = Game::new(Setup::two_players(Grid::new(columns, rows).unwrap()));
    for name in moves.split_whitespace() {
        game.play(name.parse().unwrap()).unwrap();
    }
    game
}

#[test]
fn one_line_takes_two_boxes_and_undo_gives_both_back() {
    let mut game = game(2, 1, "a1-b1 b1-c1 a2-b2 b2-c2 a1-a2 c1-c2 b1-b2");
    assert_eq!(game.position().scores(), [2, 0]);
    assert_eq!(game.position().winners(), [0]);
    game.undo();
    assert_eq!(game.position().scores(), [0, 0]);
    assert_eq!(game.position().turn(), Some(0));
}

#[test]
fn a_box_goes_to_whoever_closes_it_who_moves_again() {
    let game = game(2, 1, "a1-b1 a2-b2 a1-a2 b1-b2 b1-c1 b2-c2 c1-c2");
    let players: Vec<_> = game.moves().iter().map(|played| played.player()).collect();
    assert_eq!(players, [0, 1, 0, 1, 1, 0, 1]);
    assert_eq!(game.position().scores(), [0, 2]);
}

#[test]
fn a_tie_names_everyone_tied() {
    let game = game(2, 1, "a1-b1 a2-b2 b1-c1 a1-a2 b1-b2 b2-c2 c1-c2");
    assert_eq!(game.position().scores(), [1, 1]);
    assert_eq!(game.position().winners(), [0, 1]);
}

#[test]
fn a_box_on_offer_may_be_left() {
    let game = game(2, 1, "a1-b1 a2-b2 a1-a2 c1-c2");
    assert_eq!(game.position().scores(), [0, 0]);
    assert_eq!(game.position().turn(), Some(0));
}

#[test]
fn a_refused_line_changes_nothing() {
    let mut game = game(2, 1, "a1-b1 a2-b2");
    game.undo();
    let before = game.clone();
    assert_eq!(game.play("B1-A1".parse().unwrap()), Err(MoveError::AlreadyDrawn));
    assert_eq!(game.play("c1-d1".parse().unwrap()), Err(MoveError::OffBoard));
    assert_eq!(game.play("a2-a3".parse().unwrap()), Err(MoveError::OffBoard));
    assert_eq!(game, before);
}

#[test]
fn only_a_different_line_forgets_the_moves_taken_back() {
    let mut game = game(2, 1, "a1-b1 a2-b2 b1-c1");
    while game.undo().is_some() {}
    game.play("a1-b1".parse().unwrap()).unwrap();
    assert_eq!(game.undone().map(|line| line.to_string()).collect::<Vec<_>>(), ["a2-b2", "b1-c1"]);
    game.play("b1-c1".parse().unwrap()).unwrap();
    assert_eq!(game.redo(), None);
}

#[test]
fn set_ups_out_of_range_are_refused() {
    for (columns, rows) in [(0, 3), (3, 0), (100, 3), (3, 257), (999, 999)] {
        assert_eq!(Grid::new(columns, rows), Err(SizeError));
    }
    let grid = Grid::new(99, 99).unwrap();
    assert_eq!(grid.line_count(), 19_800);
    for players in [0, 1, 5, 258] {
        assert_eq!(Setup::new(grid, players, 0), Err(SetupError::PlayerCount));
    }
    assert_eq!(Setup::new(grid, 3, 3), Err(SetupError::Starter));
    assert_eq!(Setup::new(grid, 3, 2).unwrap().rematch().starter(), 0);
}

#[test]
fn columns_are_lettered_like_a_spreadsheet() {
    for (column, name) in [(0, "a"), (25, "z"), (26, "aa"), (51, "az"), (52, "ba"), (99, "cv")] {
        assert_eq!(Dot { column, row: 0 }.column_name(), name);
    }
    assert_eq!("AA100 - z100".parse::<Line>().unwrap().to_string(), "z100-aa100");
}

#[test]
fn bad_line_names_say_why() {
    for name in
        ["", "a1", "a0-a1", "1-2", "a-b", "a+1-a2", "é1-é2", "zzzz1-zzzz2", "a1-b1-c1", "a300-a301"]
    {
        assert_eq!(name.parse::<Line>(), Err(ParseLineError::Syntax), "{name}");
    }
    for name in ["a1-a1", "a1-b2", "a1-c1"] {
        assert_eq!(name.parse::<Line>(), Err(ParseLineError::NotAdjacent), "{name}");
    }
}

#[test]
fn every_line_of_the_largest_grid_has_its_own_name_and_index() {
    let grid = Grid::new(99, 99).unwrap();
    for (index, line) in grid.lines().enumerate() {
        assert_eq!(grid.line_index(line), Some(index));
        assert_eq!(line.to_string().parse(), Ok(line));
    }
}
