use record::notation::{self, parse_game, write_game};
use record::{LoadError, MoveFault};
use rules::{Game, Grid, Setup};

fn parse_pasted(text: &str, grid: Grid) -> Result<Game, LoadError> {
    Ok(notation::parse_pasted(text, grid)?.game().clone())
}

#[test]
fn a_copied_game_pastes_back_with_its_players_and_starter() {
    let grid = Grid::new(3, 2).unwrap();
    let mut game = Game::new(Setup::new(grid, 3, 1).unwrap());
    game.play("a1-b1".parse().unwrap()).unwrap();
    assert_eq!(write_game(&game), "3x2 players=3 first=2 a1-b1");
    assert_eq!(parse_pasted("3 x 2, Players = 3, first=2: b1-a1", grid), Ok(game));
    assert_eq!(parse_pasted("3x2 players=9", grid), Err(LoadError::PlayerCount));
    assert_eq!(parse_pasted("3x2 first=0", grid), Err(LoadError::Starter));
}

#[test]
fn pasting_forgives_how_moves_are_written() {
    let (wide, other) = (Grid::new(3, 2).unwrap(), Grid::new(5, 5).unwrap());
    let expected = parse_game(wide, "a1-b1 b1-b2");
    for text in [
        "3x2 a1-b1 b1-b2",
        "position 3X2 B1-A1;b1 - b2",
        "3×2:\r\n1. a1–b1\r\n2) b2-b1\r\n",
        include_str!("../../../../tests/saves/v1/minimal.dab"),
    ] {
        assert_eq!(parse_pasted(text, other), expected, "{text}");
    }
    assert_eq!(parse_pasted("a1-b1, b1-b2", wide), expected);
}

#[test]
fn a_bad_paste_names_its_fault() {
    let grid = Grid::new(3, 2).unwrap();
    assert_eq!(parse_pasted("300x2 a1-b1", grid), Err(LoadError::BoardSize));
    assert_eq!(
        parse_pasted("1. a1-b1 2. oops", grid),
        Err(LoadError::Move { number: 2, text: "oops".into(), fault: MoveFault::NotALine })
    );
}
