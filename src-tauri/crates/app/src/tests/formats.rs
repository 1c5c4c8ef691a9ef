use super::*;
use crate::preview::{Preview, PreviewVerdict, TextAnswers};

const DIAGRAM: &str = "+-+ +\n|b|\n+-+ +";

fn size(columns: u32, rows: u32) -> Size {
    Size { columns, rows, shape: None }
}

#[test]
fn save_never_writes_over_a_file_that_is_more_than_a_save() {
    let mut home = Home::new(2, 2);
    let save = fs::read_to_string(frozen_saves().join("v1/minimal.dab")).unwrap();
    for (text, game, is_own) in [
        ("[Red \"Ben\"];b[haa]".into(), "5x5 a1-b1", false),
        (r#"{"B": "Ben", "game": [{"piece": "r(a2,h)"}]}"#.into(), "5x5 a5-b5", false),
        (format!("Dear Ben,\n\n{save}"), "3x2 a1-b1 b1-b2", false),
        (save, "3x2 a1-b1 b1-b2", true),
    ] {
        let path = home.machine.path("game.dab");
        fs::write(&path, text).unwrap();
        home.app.open(&path).unwrap();
        assert_eq!((home.app.as_text().as_str(), home.app.source().is_some()), (game, is_own));
        assert_eq!(home.app.state().setup.players[1].name, "Ben");
        assert_eq!(home.app.recent_files().unwrap()[0].name, "game.dab");
    }
}

#[test]
fn a_file_that_leaves_something_open_waits_for_the_answer() {
    let mut home = Home::new(2, 2);
    assert_eq!(home.app.offered_text(), Err(AppError::Stale));
    for text in ["1. a1-b1", DIAGRAM] {
        let path = home.machine.path("forum.txt");
        fs::write(&path, text).unwrap();
        assert_eq!(home.app.open(&path), Err(AppError::open(&path, Unreadable::HasQuestions)));
        assert_eq!(
            (home.app.offered_text().unwrap().as_str(), home.status().move_count),
            (text, 0)
        );
    }
}

#[test]
fn a_previewed_list_is_on_the_chosen_board_or_one_that_it_fits() {
    let mut home = Home::new(2, 2);
    for (in_view, boxes, flip, game) in [
        (size(3, 2), None, false, "3x2 c1-d1"),
        (size(2, 2), None, true, "5x5 c6-d6"),
        (size(3, 2), Some(size(4, 1)), true, "4x1 c2-d2"),
    ] {
        let preview =
            Preview::of("1. c1-d1", Some(&in_view), &TextAnswers { boxes, flip, turn: None });
        let PreviewVerdict::Read { save } = preview.verdict else { panic!("{preview:?}") };
        home.app.paste(&save).unwrap();
        assert_eq!(home.app.as_text(), game);
    }
}

#[test]
fn a_previewed_diagram_is_shown_before_its_turn_is_known() {
    let preview =
        |turn| Preview::of(DIAGRAM, None, &TextAnswers { turn, ..TextAnswers::default() });
    for (turn, cause) in [(None, LoadError::WhoseTurn), (Some(0), LoadError::Unreachable)] {
        let Preview { questions, picture, verdict } = preview(turn);
        assert_eq!((questions.turn, verdict), (true, PreviewVerdict::Refused { cause }));
        assert_eq!(picture.unwrap().moves[0].player, 1);
    }
    let PreviewVerdict::Read { save } = preview(Some(1)).verdict else { panic!() };
    let mut home = Home::new(2, 2);
    home.app.paste(&save).unwrap();
    assert_eq!((home.status().scores, home.status().turn), (vec![0, 1], Some(1)));
}
