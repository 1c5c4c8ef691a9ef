mod setups;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use record::*;
use rules::{Grid, Variant};
use serde_json::{Value, json};

const MINIMAL: &str = include_str!("../../../../tests/saves/v1/minimal.dab");
const EVERY_FIELD: &str = include_str!("../../../../tests/saves/v1/every-field.dab");
const MINIMAL_2: &str = include_str!("../../../../tests/saves/v2/minimal.dab");
const EVERY_FIELD_2: &str = include_str!("../../../../tests/saves/v2/every-field.dab");

fn load(text: &str) -> Result<Record, LoadError> {
    Record::from_bytes(text.as_bytes())
}

fn minimal_with(field: &str, value: Value) -> Result<Record, LoadError> {
    let mut save: Value = serde_json::from_str(MINIMAL).unwrap();
    save[field] = value;
    load(&save.to_string())
}

#[test]
fn the_frozen_minimal_save_opens_with_defaults() {
    let record = load(MINIMAL).unwrap();
    let seats: Vec<_> =
        record.seats().iter().map(|seat| (seat.name.as_str(), seat.colour)).collect();
    assert_eq!(seats, [("Ada", Colour::Blue), ("Ben", Colour::Orange)]);
    assert_eq!(record.game().setup().grid(), Grid::new(3, 2).unwrap());
    assert_eq!(record.game().moves().len(), 2);
    assert_eq!(record.game().position().turn(), Some(0));
    assert!(!record.take_backs());
}

#[test]
fn the_frozen_full_save_opens_whole() {
    let record = load(EVERY_FIELD).unwrap();
    assert_eq!(record.game().position().scores(), [0, 0, 1]);
    assert_eq!(record.game().position().turn(), Some(0));
    assert_eq!(record.seats()[1].computer, Some(Level::Careful));
    assert_eq!(record.to_json(), EVERY_FIELD);
}

#[test]
fn the_frozen_saves_of_version_2_open_whole() {
    let minimal = load(MINIMAL_2).unwrap();
    assert_eq!(minimal.game().position().scores(), [0, 1]);
    assert_eq!(minimal.game().position().winners(), [0]);

    let record = load(EVERY_FIELD_2).unwrap();
    let position = record.game().position();
    assert_eq!((position.scores(), position.turn()), (&[1, 2, 1][..], Some(1)));
    assert!(position.must_take() && position.is_misere());
    assert_eq!((position.free_count(), record.game().undone().len()), (7, 2));
    let first = &record.seats()[0];
    assert_eq!((first.symbol.as_str(), first.profile), ("🦊", Some(4_000_000_001)));
    assert_eq!(record.clock(), Some(30));
    assert_eq!(record.series(), Some(&Series { best_of: 5, results: vec![Some(2), None] }));
    assert_eq!(record.to_json(), EVERY_FIELD_2);
}

#[test]
fn bad_rules_are_refused_with_their_fault() {
    let field = |name: &str| LoadError::Field { field: name.into() };
    let missed = LoadError::Move { number: 1, text: "a1-b1".into(), fault: MoveFault::MustTake };
    for (rules, fault) in [
        (json!("misere"), field("rules")),
        (json!({"misere": 1}), field("rules")),
        (json!({"diagonals": true}), field("rules")),
        (json!({"handicap": [0, -1]}), field("rules")),
        (json!({"drawn": ["a1-b2"]}), field("drawn")),
        (json!({"drawn": ["d1-e1"]}), LoadError::StartOffBoard),
        (json!({"drawn": ["c1-d1", "c2-d2", "c1-c2", "d1-d2"]}), LoadError::StartClosesBox),
        (json!({"drawn": ["c1-d1", "c2-d2", "d1-d2"], "mustTake": true}), missed),
        (json!({"handicap": [2]}), LoadError::Handicap),
        (json!({"handicap": [0, 7]}), LoadError::Handicap),
    ] {
        assert_eq!(minimal_with("rules", rules), Err(fault));
    }
}

#[test]
fn a_bad_symbol_or_profile_is_dropped() {
    for (symbol, profile) in [
        (json!(7), json!("Ada")),
        (json!(null), json!(-1)),
        (json!("x".repeat(201)), json!(1u64 << 32)),
    ] {
        let players =
            json!([{"name": "Ada", "symbol": symbol, "profile": profile}, {"name": "Ben"}]);
        assert_eq!(minimal_with("players", players), load(MINIMAL));
    }
}

#[test]
fn encodings_and_line_ends_do_not_matter() {
    let windows = EVERY_FIELD.replace('\n', "\r\n").replace("  ", "\t");
    for text in [format!("\u{feff}{windows}"), windows] {
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.into_bytes(), little, big] {
            assert_eq!(Record::from_bytes(&bytes), load(EVERY_FIELD));
        }
    }
}

#[test]
fn a_file_that_is_not_a_whole_save_says_how() {
    assert_eq!(load(" \n"), Err(LoadError::Empty));
    for foreign in ["Dear Ben", "[1]", "{}", r#"{"format": "chess"}"#, "{ nonsense"] {
        assert_eq!(load(foreign), Err(LoadError::Foreign), "{foreign}");
    }
    assert_eq!(Record::from_bytes(b"\x89PNG\r\n\x1a\n\0"), Err(LoadError::Foreign));
    assert_eq!(load(&MINIMAL[..60]), Err(LoadError::CutShort));
    assert_eq!(load(&MINIMAL.replace("3,", "3;")), Err(LoadError::Syntax { line: 2, column: 24 }));
    assert_eq!(load(&format!("// note\n{MINIMAL}")), Err(LoadError::Syntax { line: 1, column: 1 }));
    let latin1: Vec<u8> = MINIMAL.replace("Ada", "Zoë").chars().map(|c| c as u8).collect();
    assert_eq!(Record::from_bytes(&latin1), Err(LoadError::Encoding));
}

#[test]
fn a_newer_version_is_refused_before_anything_else_is_read() {
    assert_eq!(
        load(r#"{"format": "dots-and-boxes", "version": 7}"#),
        Err(LoadError::Newer { version: 7 })
    );
}

#[test]
fn a_bad_field_is_named() {
    for (field, value) in [
        ("version", json!("1")),
        ("version", json!(0)),
        ("boxes", json!(null)),
        ("players", json!(["Ada", "Ben"])),
        ("moves", json!("a1-b1")),
        ("starter", json!(-1)),
        ("takeBacks", json!("yes")),
        ("clock", json!(0)),
        ("clock", json!(3601)),
        ("clock", json!("30")),
        ("match", json!(3)),
        ("match", json!({"bestOf": 1})),
        ("match", json!({"bestOf": 100})),
        ("match", json!({"bestOf": 3, "results": [2]})),
        ("match", json!({"bestOf": 3, "results": [0, 0]})),
        ("match", json!({"bestOf": 2, "results": [null, null, null]})),
    ] {
        assert_eq!(minimal_with(field, value), Err(LoadError::Field { field: field.into() }));
    }
    for columns in [json!(0), json!(-1), json!(2.5), json!(999), json!("")] {
        assert_eq!(
            minimal_with("boxes", json!({"columns": columns, "rows": 2})),
            Err(LoadError::BoardSize)
        );
    }
    for count in [0, 1, 5, 9] {
        assert_eq!(
            minimal_with("players", json!(vec![json!({}); count])),
            Err(LoadError::PlayerCount)
        );
    }
    assert_eq!(minimal_with("starter", json!(2)), Err(LoadError::Starter));
    assert_eq!(
        minimal_with("players", json!([{"name": "é".repeat(200)}, {"name": "x".repeat(201)}])),
        Err(LoadError::NameTooLong { player: 2, limit: 200 })
    );
}

#[test]
fn a_bad_move_is_numbered() {
    for (bad, text, fault) in [
        (json!("B1-A1"), "B1-A1", MoveFault::AlreadyDrawn),
        (json!("d1-e1"), "d1-e1", MoveFault::OffBoard),
        (json!("a1-b2"), "a1-b2", MoveFault::NotAdjacent),
        (json!(17), "17", MoveFault::NotALine),
    ] {
        let error = |number| Err(LoadError::Move { number, text: text.into(), fault });
        assert_eq!(minimal_with("moves", json!(["a1-b1", bad])), error(2));
        assert_eq!(minimal_with("undone", json!([bad])), error(3));
    }
}

#[test]
fn unknown_fields_and_colours_are_no_reason_to_refuse() {
    assert_eq!(minimal_with("comment", json!("rainy day")), load(MINIMAL));
    let players = json!([{"colour": "#123456"}, {"colour": "blue"}, {"colour": "blue"}]);
    let record = minimal_with("players", players).unwrap();
    let colours: Vec<_> = record.seats().iter().map(|seat| seat.colour).collect();
    assert_eq!(colours, [Colour::Orange, Colour::Blue, Colour::Green]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60, rng_seed: RngSeed::Fixed(1889), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn a_save_round_trips_at_every_move_and_take_back(
        game in setups::finished_game(),
        names in prop::collection::vec((".{0,12}", ".{0,2}", any::<Option<u32>>()), 4),
        clock in prop::option::of(Record::CLOCK_SECONDS),
        best_of in prop::option::of(3..9u8),
    ) {
        let setup = game.setup();
        let seat = |((name, symbol, profile), colour)| Seat { name, symbol, profile, ..Seat::unnamed(colour) };
        let seats = names.into_iter().zip(Colour::ALL).map(seat).take(setup.players().into()).collect();
        let mut record = Record::new(setup.grid(), seats, setup.starter()).unwrap()
            .with_variant(setup.variant().clone()).unwrap()
            .with_clock(clock).unwrap()
            .with_series(best_of.map(|best_of| Series { best_of, results: vec![Some(1)] })).unwrap();
        let version = if *setup.variant() == Variant::default() { 1 } else { 2 };
        prop_assert_eq!(&serde_json::from_str::<Value>(&record.to_json()).unwrap()["version"], version);
        for played in game.moves() {
            record.play(played.line()).unwrap();
            prop_assert_eq!(&load(&record.to_json()).unwrap(), &record);
        }
        record.allow_take_backs();
        while record.undo().is_some() {
            prop_assert_eq!(&load(&record.to_json()).unwrap(), &record);
        }
    }
}

#[test]
fn a_save_cut_anywhere_is_refused() {
    for length in 0..EVERY_FIELD.trim_end().len() {
        assert!(Record::from_bytes(&EVERY_FIELD.as_bytes()[..length]).is_err(), "{length}");
    }
}
