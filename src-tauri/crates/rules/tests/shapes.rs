use std::collections::BTreeSet;

use rules::*;

fn line(name: &str) -> Line {
    name.parse().unwrap()
}

fn setup(rows: &[&str]) -> Setup {
    let shape = Shape::from_rows(rows).unwrap();
    Setup::two_players(shape.grid()).with_shape(shape)
}

#[test]
fn closing_a_hole_takes_nothing_and_ends_the_turn() {
    let mut game = Game::new(setup(&["###", "#.#", "###"]));
    for name in ["b2-c2", "b3-c3", "b2-b3", "c2-c3"] {
        assert_eq!(game.play(line(name)).unwrap().claimed().count(), 0);
    }
    let position = game.position();
    assert_eq!((position.turn(), position.boxes_left(), position.free_count()), (Some(0), 8, 20));
}

#[test]
fn a_line_that_borders_no_box_is_off_the_board() {
    let corner = setup(&["#.", "##"]);
    assert_eq!(Game::new(corner.clone()).play(line("b1-c1")), Err(MoveError::OffBoard));
    let start = Variant { drawn: vec![line("c1-c2")], ..Variant::default() };
    assert_eq!(corner.clone().with_variant(start), Err(SetupError::StartOffBoard));
    assert!(!corner.shape().has_dot(Dot { column: 2, row: 0 }));
    assert!(corner.shape().has_dot(Dot { column: 2, row: 1 }));
}

#[test]
fn a_start_follows_the_shapes_own_border() {
    let corner = setup(&["#.", "##"]);
    let names = |start: Start| {
        start.lines_on(corner.shape(), 0).iter().map(Line::to_string).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(names(Start::Swedish), "a1-b1 b2-c2 a3-b3 b3-c3 a1-a2 b1-b2 a2-a3 c2-c3");
    assert_eq!(names(Start::Icelandic), "a3-b3 b3-c3 a1-a2 a2-a3");

    let eyes = setup(&["#.#"]);
    let drawn = Start::Swedish.lines_on(eyes.shape(), 0);
    let game = Game::new(eyes.with_variant(Variant { drawn, ..Variant::default() }).unwrap());
    assert!(game.position().free_lines().eq([line("a1-b1"), line("c1-d1")]));
}

#[test]
fn a_picture_that_is_ragged_empty_or_too_large_is_refused() {
    for rows in [&["##", "#"][..], &[".."], &[], &["#x"], &["é"], &[""]] {
        assert_eq!(Shape::from_rows(rows), Err(ShapeError::Picture), "{rows:?}");
    }
    assert_eq!(Shape::from_rows(&["#".repeat(100)]), Err(ShapeError::Size));
    assert_eq!(Shape::from_rows(&["11", "#1"]), Ok(Grid::new(2, 2).unwrap().into()));
}

#[test]
fn every_built_in_shape_is_its_own_and_is_played_out_to_its_last_box() {
    let pictures: BTreeSet<_> = Shape::built_in().iter().map(|(_, shape)| shape.rows()).collect();
    assert!(pictures.len() >= 20 && pictures.len() == Shape::built_in().len());
    for (name, shape) in Shape::built_in() {
        let mut position =
            Position::new(&Setup::two_players(shape.grid()).with_shape(shape.clone()));
        for line in shape.lines() {
            position.play(line).unwrap();
        }
        let boxes = shape.rows().concat().matches('#').count() as u32;
        assert_eq!((position.turn(), position.scores().iter().sum()), (None, boxes), "{name}");
    }
}
