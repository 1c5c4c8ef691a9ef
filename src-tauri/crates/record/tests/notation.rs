use record::notation::{parse_game, parse_pasted};
use record::{LoadError, MoveFault};
use rules::Grid;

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
