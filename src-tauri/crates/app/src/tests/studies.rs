use rules::{Line, Square};
use serde_json::Value;

use super::*;
use crate::preview::{Preview, PreviewVerdict, TextAnswers};
use crate::study::notebook::{StudyEdit, StudySource, StudyView};

fn place(moves: &str) -> Vec<Line> {
    moves.split_whitespace().map(line).collect()
}

/// Each node as the moves that lead to it, with its comment.
fn outline(view: &StudyView) -> Vec<String> {
    let mut paths = vec![String::new()];
    for node in &view.nodes[1..] {
        let before = &paths[node.parent.unwrap() as usize];
        paths.push(format!("{before} {}", node.played.as_ref().unwrap().line));
    }
    let described =
        paths.iter().zip(&view.nodes).map(|(path, node)| format!("{path} {}", node.comment));
    described.map(|text| text.trim().to_owned()).collect()
}

impl Home {
    fn paste_study(&mut self, text: &str) -> StudyView {
        self.app
            .open_study(StudySource::Text { text: text.into(), boxes: setup(3, 3).boxes })
            .unwrap()
    }

    fn last_study(&mut self) -> StudyView {
        self.app.open_study(StudySource::Last).unwrap()
    }

    fn edit(&mut self, id: &str, at: &str, edit: StudyEdit) -> StudyView {
        self.app.edit_study(id, &place(at), &edit).unwrap()
    }

    fn branch(&mut self, id: &str, at: &str, name: &str) -> StudyView {
        self.edit(id, at, StudyEdit::Play { line: line(name) })
    }

    fn remark(&mut self, id: &str, at: &str, text: &str) -> StudyView {
        self.edit(id, at, StudyEdit::Comment { text: text.into() })
    }

    /// A game of three moves, with a side line of two and a comment on it.
    fn annotated(&mut self) -> StudyView {
        let id = self.paste_study("2x1 a1-b1 b1-c1 a2-b2").id;
        self.branch(&id, "a1-b1", "a1-a2");
        self.branch(&id, "a1-b1 a1-a2", "c1-c2");
        self.remark(&id, "a1-b1 a1-a2", "<b>Zoë’s</b>\nidea")
    }

    fn set_up(
        &mut self,
        rules: Value,
        drawn: &str,
        owners: &[(u8, u8)],
        turn: u8,
    ) -> crate::error::Result<StudyView> {
        let sketch = json!({"boxes": setup(3, 1).boxes, "players": 2, "starter": 0, "variant": rules, "lines": []});
        self.app.open_study(StudySource::SetUp {
            sketch: serde_json::from_value(sketch).unwrap(),
            seats: setup(3, 1).players,
            drawn: place(drawn),
            owners: owners
                .iter()
                .map(|&(column, player)| (Square { column, row: 0 }, player))
                .collect(),
            turn,
        })
    }
}

const ANNOTATED: [&str; 6] = [
    "",
    "a1-b1",
    "a1-b1 b1-c1",
    "a1-b1 b1-c1 a2-b2",
    "a1-b1 a1-a2 <b>Zoë’s</b>\nidea",
    "a1-b1 a1-a2 c1-c2",
];

#[test]
fn a_side_move_keeps_the_game_and_all_of_it_survives_a_kill() {
    let mut home = Machine::new().launch();
    let before = home.annotated();
    assert_eq!(outline(&before), ANNOTATED);
    let mut home = home.relaunch();
    assert_eq!(home.last_study(), StudyView { can_undo: false, ..before });
    assert_eq!((home.last_study().at, home.status().move_count), (4, 0));
}

#[test]
fn promoting_deleting_and_typing_are_each_undone_and_redone_in_one_step() {
    let mut home = Machine::new().launch();
    let id = home.annotated().id;
    let promoted = home.edit(&id, "a1-b1 a1-a2", StudyEdit::Promote);
    assert_eq!(outline(&promoted)[2..4], ANNOTATED[4..]);
    let deleted = home.edit(&id, "a1-b1 b1-c1", StudyEdit::Delete);
    assert_eq!((deleted.nodes.len(), deleted.at), (4, 1));
    for text in ["G", "Go", "Good"] {
        home.remark(&id, "", text);
    }
    let undone = [(); 3].map(|()| outline(&home.edit(&id, "", StudyEdit::Undo)));
    assert_eq!(undone, [outline(&deleted), outline(&promoted), ANNOTATED.map(String::from).into()]);
    assert_eq!(outline(&home.edit(&id, "", StudyEdit::Redo)), outline(&promoted));
    assert!(!home.branch(&id, "", "b1-b2").can_redo);
}

#[test]
fn a_game_that_has_been_studied_opens_its_study_and_a_new_board_does_not() {
    let mut home = Machine::new().launch();
    let id = home.annotated().id;
    let empty = home.paste_study("2x1").id;
    assert_eq!(home.app.studies().unwrap().len(), 1);
    home.branch(&empty, "", "b1-b2");
    assert_eq!(home.paste_study("2x1").nodes.len(), 1);
    assert_eq!(outline(&home.paste_study("2x1 a1-b1 b1-c1 a2-b2")), ANNOTATED);

    home.app.delete_study(&id).unwrap();
    assert_eq!(home.app.studies().unwrap().iter().map(|it| &it.id).collect::<Vec<_>>(), [&empty]);
    assert_eq!(home.last_study().nodes.len(), 1);
}

#[test]
fn a_file_is_its_main_line_to_any_reader_and_the_whole_study_to_the_app() {
    let mut home = Machine::new().launch();
    let (id, path) = (home.annotated().id, home.machine.path("study.dab"));
    home.app.save_study(&id, &path).unwrap();
    let save: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    assert_eq!(
        (&save["version"], &save["moves"]),
        (&json!(1), &json!(["a1-b1", "b1-c1", "a2-b2"]))
    );
    home.app.open(&path).unwrap();
    assert_eq!((home.heard().study_to_show, home.app.studies().unwrap().len()), (Some(id), 1));

    for path in [path, frozen_saves().join("v3/study.dab")] {
        let mut other = Machine::new().launch();
        other.app.open(&path).unwrap();
        let id = other.heard().study_to_show.unwrap();
        assert_eq!(outline(&other.app.open_study(StudySource::Kept { id }).unwrap()), ANNOTATED);
        assert_eq!((other.heard().study_to_show, other.status().move_count), (None, 0));
    }
}

#[test]
fn a_study_that_comes_back_from_mail_keeps_its_variations() {
    let text = std::fs::read_to_string(frozen_saves().join("v3/study.dab")).unwrap();
    let quoted = format!("> {}", text.replace('\n', "\n> "));
    assert_eq!(outline(&Machine::new().launch().paste_study(&quoted)), ANNOTATED);
    let verdict = Preview::of(&quoted, None, &TextAnswers::default()).verdict;
    let PreviewVerdict::Read { save } = verdict else { panic!("{verdict:?}") };
    assert_eq!(outline(&Machine::new().launch().paste_study(&save)), ANNOTATED);
}

#[test]
fn a_damaged_study_is_refused_by_name() {
    let mut home = Machine::new().launch();
    let path = home.machine.path("study.dab");
    for study in [
        json!(7),
        json!({"setUp": 2}),
        json!({"variations": [{"from": 2, "moves": ["b1-b2"]}]}),
        json!({"variations": [{"from": 1, "moves": ["a1-b1"]}]}),
        json!({"variations": [{"from": 0, "moves": ["oops"]}]}),
        json!({"comments": {"5": "nowhere"}}),
        json!({"comments": {"0": "x".repeat(2001)}}),
    ] {
        let save = json!({
            "format": "dots-and-boxes", "version": 1, "boxes": {"columns": 1, "rows": 1},
            "players": [{}, {}], "moves": ["a1-b1"], "study": study,
        });
        fs::write(&path, save.to_string()).unwrap();
        let cause = LoadError::Field { field: "study".into() };
        assert_eq!(home.app.open(&path), Err(AppError::open(&path, cause)), "{study}");
    }
}

#[test]
fn a_set_up_has_just_its_owners_turn_and_rules() {
    let mut home = Machine::new().launch();
    let two_closed = "a1-b1 a2-b2 a1-a2 b1-b2 b1-c1 b2-c2 c1-c2 c1-d1";
    for (owners, turn) in [([0, 1], 0), ([0, 1], 1), ([1, 1], 0), ([1, 0], 1)] {
        let view =
            home.set_up(json!({}), two_closed, &[(0, owners[0]), (1, owners[1])], turn).unwrap();
        let start = json!(view.start);
        for played in start["moves"].as_array().unwrap() {
            for square in played["boxes"].as_array().unwrap() {
                assert_eq!(played["player"], owners[square["column"].as_u64().unwrap() as usize]);
            }
        }
        assert_eq!((view.nodes.len(), view.nodes[0].turn), (1, Some(turn)));
    }
    let id = home.set_up(json!({"mustTake": true}), "a1-b1 a2-b2 a1-a2", &[], 1).unwrap().id;
    let elsewhere = StudyEdit::Play { line: line("d1-d2") };
    assert_eq!(home.app.edit_study(&id, &[], &elsewhere), Err(AppError::MustTake));
    assert!(matches!(home.set_up(json!({}), two_closed, &[], 0), Err(AppError::BadSetup { .. })));
}

#[test]
fn restoring_keeps_the_fuller_study_and_both_of_two_that_differ() {
    let (mut home, mut other) = (Machine::new().launch(), Machine::new().launch());
    let (id, path) = (home.annotated().id, home.machine.path("all.dabbackup"));
    let exchange = |from: &mut Home, to: &mut Home| {
        from.app.back_up(&path).unwrap();
        to.app.restore(&path).unwrap();
        to.app.restore(&path).unwrap();
        let mut moves: Vec<u32> = to.app.studies().unwrap().iter().map(|it| it.moves).collect();
        moves.sort_unstable();
        moves
    };
    assert_eq!(exchange(&mut home, &mut other), [5]);
    other.branch(&id, "", "b1-b2");
    assert_eq!(exchange(&mut home, &mut other), [6]);
    assert_eq!(exchange(&mut other, &mut home), [6]);

    other.remark(&id, "", "Theirs");
    home.branch(&id, "", "c1-c2");
    assert_eq!(exchange(&mut other, &mut home), [6, 7]);
}
