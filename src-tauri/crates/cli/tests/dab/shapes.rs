use crate::{answer, assert_refused, file, printed};

#[test]
fn a_shape_is_solved_by_its_name_or_its_rows() {
    // Each box is alone, so the second player takes the first and must then open the other.
    let apart = answer(&["solve", "--boxes", "101", "--moves", "a1-b1 a1-a2 c1-d1 c1-c2"]);
    assert_eq!((&apart["value"], &apart["proved"]), (&0.into(), &true.into()));
    let [named, drawn] =
        ["Plus", ".#./###/.#."].map(|it| answer(&["solve", "--boxes", it, "--all"]));
    assert_eq!(named["values"].as_object().unwrap().len(), 16);
    assert_eq!(named["values"], drawn["values"]);
    assert_refused(&["solve", "--boxes", "11/1"], "rows of one length");
}

#[test]
fn a_shaped_save_is_drawn_without_its_missing_dots() {
    let save = file(include_str!("../../../../../tests/saves/v3/every-field.dab"));
    let shown = printed(&["show", save.to_str().unwrap()]);
    assert!(shown.starts_with("3x3 dots (a shape of 3 boxes), 4 of 10 lines drawn"), "{shown}");
    assert!(
        shown.contains("  1 +---+\n    | 2 |\n  2 +---+   +\n      .   .\n  3 +   +   +\n"),
        "{shown}"
    );
}

#[test]
fn characters_play_matches_on_shapes_but_programs_are_not_asked_to() {
    let result = answer(&["match", "owl", "Duck", "--boxes", "heart", "--games", "2"]);
    assert_eq!((&result["players"][1], &result["boxes"]), (&"duck".into(), &"heart".into()));
    assert!(result["games"][0]["setup"].as_str().unwrap().starts_with("7x5 shape=0110110/"));
    assert_refused(&["match", "fox", "./rival", "--boxes", "heart"], "can't tell a program");
}
