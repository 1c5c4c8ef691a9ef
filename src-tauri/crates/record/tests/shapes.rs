use record::notation::{parse_grid, parse_pasted, write_game};
use record::*;

const EVERY_FIELD: &str = include_str!("../../../../tests/saves/v3/every-field.dab");

fn pasted(text: &str) -> Result<Record, LoadError> {
    parse_pasted(text, parse_grid("5x5").unwrap())
}

#[test]
fn the_frozen_save_of_version_3_opens_whole() {
    let record = Record::from_bytes(EVERY_FIELD.as_bytes()).unwrap();
    assert_eq!(record.game().setup().shape().rows(), ["#.", "##"]);
    assert_eq!([0, 1].map(|seat| record.character(seat)), [None, Some(Character::Fox)]);
    assert_eq!((record.is_evened(), record.stop()), (true, Some("fox")));
    assert_eq!(record.game().position().scores(), [1, 1]);
    assert_eq!(record.to_json(), EVERY_FIELD);
}

#[test]
fn a_shape_survives_its_one_line_however_that_is_typed() {
    let clean = "2x2 shape=10/11 icelandic a1-b1 b2-c2";
    assert_eq!(write_game(pasted(clean).unwrap().game()), clean);
    for typed in [
        "2 × 2, Shape = 10 / 11, Icelandic: 1. A1-B1 2. B2-C2",
        "2x2 shape=#./## icelandic a1-b1 b2-c2",
        "shape=10/11 icelandic a1-b1 b2-c2",
        "icelandic shape=Corner a1-b1 b2-c2",
    ] {
        assert_eq!(pasted(typed), pasted(clean), "{typed}");
    }
}

#[test]
fn a_shape_that_is_not_one_or_does_not_fit_is_refused() {
    for text in ["2x2 shape=10/1", "shape=00", "shape=unicorn", "2x2 shape="] {
        assert_eq!(pasted(text), Err(LoadError::Shape), "{text}");
    }
    assert_eq!(pasted("3x2 shape=10/11"), Err(LoadError::ShapeSize));
    let off = pasted("shape=corner b1-c1");
    assert!(matches!(off, Err(LoadError::Move { fault: MoveFault::OffBoard, .. })));
}

#[test]
fn a_character_that_this_build_does_not_know_is_never_played_as_another() {
    let unknown = EVERY_FIELD.replace(r#""character": "fox""#, r#""character": "yak""#);
    assert_eq!(
        Record::from_bytes(unknown.as_bytes()),
        Err(LoadError::Field { field: "players".into() })
    );
}
