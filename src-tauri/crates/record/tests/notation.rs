mod setups;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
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
    for players in ["0", "1", "5", "6", "7", "300", "many", ""] {
        let text = format!("3x2 first=2 players={players}");
        assert_eq!(parse_pasted(&text, grid), Err(LoadError::PlayerCount), "{text}");
    }
    assert_eq!(parse_pasted("3x2 first=0", grid), Err(LoadError::Starter));
}

#[test]
fn pasting_forgives_how_moves_are_written() {
    let (wide, other) = (Grid::new(3, 2).unwrap(), Grid::new(5, 5).unwrap());
    let expected = parse_game(wide, "a1-b1 b1-b2");
    for text in [
        "3x2 a1-b1 b1-b2",
        "3 x2 a1-b1 b1-b2",
        "3x 2 1 a1-b1 2 b1-b2",
        "3  ×  2 a1-b1 b1-b2",
        "position 3X2 B1-A1;b1 - b2",
        "3×2:\r\n1. a1–b1\r\n2) b2-b1\r\n",
        include_str!("../../../../tests/saves/v1/minimal.dab"),
    ] {
        assert_eq!(parse_pasted(text, other), expected, "{text}");
    }
    assert_eq!(parse_pasted("a1-b1, b1-b2", wide), expected);
}

#[test]
fn a_numbered_move_in_column_x_is_no_size() {
    let grid = Grid::new(30, 5).unwrap();
    assert_eq!(parse_pasted("5 x5-y5", grid), Ok(parse_game(grid, "x5-y5").unwrap()));
}

#[test]
fn text_without_a_game_is_refused_unless_it_is_blank() {
    let grid = Grid::new(3, 2).unwrap();
    for text in ["2024", "1. 2. 3.", "!!!", "🙂", "position"] {
        assert_eq!(parse_pasted(text, grid), Err(LoadError::Foreign), "{text}");
    }
    for text in ["", " \r\n\t", "3x2", "players=2"] {
        assert_eq!(parse_pasted(text, grid), Ok(Game::new(Setup::two_players(grid))), "{text}");
    }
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

#[test]
fn pasting_forgives_how_rules_are_written() {
    let grid = Grid::new(5, 5).unwrap();
    let full = "3x2 first=2 icelandic handicap=0/3 must-take misere a1-b1 c1-c2";
    let drawn = "3x2 drawn=a1-b1+b1-b2 c1-c2";
    for (text, tidied) in [
        (full, full),
        ("Misère, Must Take, Icelandic; 3 x 2; Handicap = 0 / 3, first=2: 1. b1-a1 2. c1-c2", full),
        ("3x2 handicap=0:3 1) a1-b1 2) c1-c2 (MISE\u{300}RE must_take icelandic first=2)", full),
        ("3x2/first=2/icelandic/musttake/misere/handicap=0,3/a1-b1/c1-c2", full),
        ("3x2 Drawn = B2-B1 + a1 – b1\n1. c1-c2", drawn),
        ("3x2 drawn=b1-b2 drawn=a1-b1 c1-c2", drawn),
        ("2x1 drawn=a1-a2+a2-b2+b2-c2 handicap=0/0", "2x1 icelandic"),
        ("swedish", "5x5 swedish"),
    ] {
        assert_eq!(parse_pasted(text, grid).map(|game| write_game(&game)), Ok(tidied.into()));
    }
    let variant = parse_pasted(full, grid).unwrap().setup().variant().clone();
    assert_eq!((variant.drawn.len(), variant.handicap), (5, vec![0, 3]));
    assert!(variant.must_take && variant.misere);
}

#[test]
fn bad_rules_in_a_paste_are_named() {
    let grid = Grid::new(3, 2).unwrap();
    let missed = LoadError::Move { number: 1, text: "c1-c2".into(), fault: MoveFault::MustTake };
    for (text, fault) in [
        ("handicap=3 1. a1-b1", LoadError::Handicap),
        ("handicap=0/7", LoadError::Handicap),
        ("handicap=0/1/2", LoadError::Handicap),
        ("handicap=lots", LoadError::Handicap),
        ("drawn=a1-b1+oops", LoadError::Field { field: "drawn".into() }),
        ("drawn=d1-e1", LoadError::StartOffBoard),
        ("1x1 swedish", LoadError::StartClosesBox),
        ("4x1 swedish must-take c1-c2", missed),
    ] {
        assert_eq!(parse_pasted(text, grid), Err(fault), "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200, rng_seed: RngSeed::Fixed(1889), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn any_game_pastes_back(
        game in setups::finished_game(),
        separator in prop::sample::select(&[" ", ", ", ";", "\r\n", " | "]),
    ) {
        let (text, grid) = (write_game(&game), Grid::new(9, 9).unwrap());
        prop_assert_eq!(&parse_pasted(&text, grid).unwrap(), &game);

        let setup = notation::write_setup(game.setup());
        let options = setup.split(' ').rev().map(str::to_uppercase);
        let moves = (1..).zip(game.moves()).map(|(number, played)| {
            format!("{number}. {} - {}", played.line().end(), played.line().start())
        });
        let retyped = options.chain(moves).collect::<Vec<_>>().join(separator);
        prop_assert_eq!(parse_pasted(&retyped, grid).unwrap(), game);
    }
}
