//! What earlier releases stored.

use std::time::{Duration, UNIX_EPOCH};

use super::*;

const ZOE: ProfileId = 3_141_592_653;
const ONE_BOX: &str = "a1-b1\na2-b2\na1-a2\nb1-b2\n";

impl Machine {
    /// A game of one box in which the first player is profile 7, and `more` has any other fields.
    pub fn write_journal(&self, name: &str, key: u64, more: serde_json::Value, steps: &str) {
        let mut save = json!({
            "format": "dots-and-boxes", "version": 1, "boxes": {"columns": 1, "rows": 1},
            "players": [{"name": "Ada", "profile": 7}, {"computer": "casual"}], "moves": [],
        });
        save.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        let header = json!({"journal": 1, "key": key, "source": null, "save": save});
        self.write(&format!("games/{name}"), format!("{header}\n{steps}"));
    }

    pub fn date(&self, name: &str, time: i64) {
        let file = fs::File::options().write(true).open(self.data("games").join(name)).unwrap();
        file.set_modified(UNIX_EPOCH + Duration::from_millis(time as u64)).unwrap();
    }
}

fn sections(home: &mut Home) -> [usize; 3] {
    [Section::Unfinished, Section::Finished, Section::Deleted].map(|it| home.games(it).len())
}

#[test]
fn the_first_frozen_folder_opens_whole() {
    let mut home = Machine::frozen("v1").launch().relaunch();
    let status = home.status();
    assert_eq!((status.move_count, status.scores, status.turn), (4, vec![0, 1], Some(1)));
    assert!(status.take_backs && status.can_redo && status.problem.is_none());
    assert_eq!(status.file.as_deref(), Some("Zoë game.dab"));
    let progress = json!({"lessons": {"rules": [0, 1]}, "puzzles": ["0a1b2c3d"]});
    assert_eq!(json!(home.app.progress_of(None).unwrap()), progress);
    assert_eq!(home.app.recent_files().unwrap()[0].name, "Zoë game.dab");
    assert_eq!(json!(home.settings().appearance), "dark");

    // Its streak is two losses to the second level, so one more makes a run.
    let players = vec![Seat::unnamed(Colour::Blue), computer(Level::Casual)];
    home.app.reset(Some(Setup { players, ..setup(1, 1) })).unwrap();
    home.play_one_box();
    assert_eq!(home.status().suggested_level, Some(Level::Beginner));
}

#[test]
fn the_frozen_backups_and_the_second_frozen_folder_open_whole() {
    let restored = |name| {
        let mut home = Home::new(2, 2);
        for _ in 0..2 {
            home.app.restore(&frozen_saves().join("v2").join(name)).unwrap();
        }
        home
    };
    let imported = Machine::frozen("v2").launch();
    for mut home in [restored("all.dabbackup"), restored("keyless.dabbackup"), imported] {
        assert_eq!((home.status().problem, sections(&mut home)), (None, [1, 1, 1]));
        let zoe = &home.app.profiles().unwrap()[0];
        assert_eq!((zoe.id, &*zoe.persona.name, &*zoe.persona.symbol), (ZOE, "Zoë", "🦊"));
        assert_eq!(home.record_of(ZOE), (1, 0));
        assert_eq!(home.solved(Some(ZOE)), ["0a1b2c3d"]);
        assert!(home.settings().offer_finish);
    }
}

#[test]
fn an_import_changes_no_file_and_brings_nothing_back_or_twice() {
    let machine = Machine::frozen("v2");
    let mut home = machine.launch();
    home.app.erase_deleted().unwrap();
    home.app.reset_progress(Some(ZOE)).unwrap();
    home.change(|settings| settings.offer_finish = false);
    home.kill();
    let frozen = frozen_saves().join("v2/app-data");
    for name in ["games/1.deleted", "games/4.journal", "profiles/3141592653.json", "settings.json"]
    {
        assert_eq!(fs::read(machine.data(name)).unwrap(), fs::read(frozen.join(name)).unwrap());
    }

    copy_folder(&frozen, &machine.data(""));
    fs::copy(machine.data("games/1.deleted"), machine.data("games/8.deleted")).unwrap();
    fs::copy(machine.data("games/2.finished"), machine.data("games/9.journal")).unwrap();
    let mut home = machine.launch();
    assert_eq!((sections(&mut home), home.solved(Some(ZOE))), ([1, 1, 0], vec![]));
    assert!(!home.settings().offer_finish && home.status().move_count == 1);
}

#[test]
fn games_are_told_apart_by_key_and_not_by_the_number_of_their_file() {
    let machine = Machine::new();
    machine.write_journal("2.finished", 10, json!({}), ONE_BOX);
    machine.write_journal("2.journal", 11, json!({}), "a1-b1\n");
    let mut home = machine.launch();
    assert_eq!(home.lengths(Section::All), [1, 4]);
    home.kill();

    // The earlier release is run again, and plays on.
    machine.write_journal("2.journal", 11, json!({}), "a1-b1\na2-b2\n");
    machine.write_journal("3.journal", 12, json!({}), "a1-b1\na2-b2\na1-a2\n");
    assert_eq!(machine.launch().lengths(Section::Unfinished), [2, 3]);
}

#[test]
fn games_keep_their_dates_and_a_date_in_the_future_hides_no_new_game() {
    let machine = Machine::new();
    for (name, key, steps, time) in
        [("1.journal", 1, "a1-b1\n", 2 * TODAY), ("2.finished", 2, ONE_BOX, 77 * MINUTE)]
    {
        machine.write_journal(name, key, json!({}), steps);
        machine.date(name, time);
    }
    let mut home = machine.launch();
    home.app.reset(Some(setup(2, 2))).unwrap();
    home.play("a1-b1 b1-c1");
    home.app.reset(None).unwrap();
    let dates: Vec<_> = home.games(Section::All).iter().map(|it| i64::from(it.played_at)).collect();
    assert_eq!(dates, [TODAY / MINUTE, 2 * TODAY / MINUTE, 77]);
}

#[test]
fn a_strange_value_costs_only_itself_and_stays_stored() {
    let machine = Machine::new();
    machine.write("settings.json", r#"{"appearance": "sepia", "classroom": true, "later": 1}"#);
    let ada =
        r#"{"name": "Ada", "colour": "teal", "symbol": "", "progress": {"puzzles": ["one"]}}"#;
    machine.write("profiles/7.json", ada);
    machine.write("profiles/8.damaged", ada.replace("Ada", "Ben"));
    let mut home = machine.launch();
    assert_eq!(home.settings(), Settings { classroom: true, ..Settings::default() });
    assert_eq!([7, 8].map(|id| home.solved(Some(id))), [["one"], ["one"]]);
    home.change(|settings| settings.mute = true);

    home.app.back_up(&machine.path("all")).unwrap();
    let backup = fs::read_to_string(machine.path("all")).unwrap();
    for kept in [r#""appearance":"sepia""#, r#""later":1"#, r#""colour":"teal""#] {
        assert!(backup.contains(kept), "{kept}");
    }
}

#[test]
fn files_that_cannot_be_read_are_named_once_and_spare_the_others() {
    let machine = Machine::new();
    machine.write("progress.json", r#"{"puzzles": ["on"#);
    machine.write("games/1.finished", "{\"journal\": 2, \"save\": {}}\n");
    machine.write_journal("2.journal", 2, json!({}), "a1-b1\n\0\0\0\na2-b2\n");
    // The start of "b1-b12" must not be taken for a move.
    machine.write_journal("3.journal", 3, json!({}), "a1-b1\na2-b2\nb1-b2");
    machine.write("profiles/7.json", r#"{"name": "#);
    let mut home = machine.launch();
    let files = ["progress.json", "games/1.finished"].map(String::from).to_vec();
    for notice in [
        AppError::ProfilesDamaged { count: 1 },
        AppError::NotImported { count: 2, files },
        AppError::Recovered { moves: 1 },
    ] {
        assert_eq!(home.status().problem, Some(notice));
        home.app.dismiss_problem();
    }
    assert_eq!(home.lengths(Section::All), [2, 1]);
    assert_eq!(home.relaunch().status().problem, None);
}

#[test]
fn each_imported_profile_has_its_own_opponent() {
    let machine = Machine::new();
    machine.write("settings.json", r#"{"opponent": "expert", "profile": 8}"#);
    for (id, name) in [(7, "Ada"), (8, "Ben"), (9, "Cem")] {
        machine.write(&format!("profiles/{id}.json"), json!({"name": name}).to_string());
    }
    machine.write_journal("1.finished", 1, json!({}), ONE_BOX);
    let mut home = machine.launch();
    assert_eq!((home.status().player, home.settings().opponent), (Some(8), Level::Expert));
    let opponents = [7, 8, 9].map(|id| {
        home.app.sit_down(Some(id)).unwrap();
        home.app.play_computer(None).unwrap();
        home.app.state().seats[1].computer
    });
    assert_eq!(opponents, [Level::Casual, Level::Expert, Level::Beginner].map(Some));
}

#[test]
fn the_first_database_and_its_backup_open_whole() {
    let mut restored = Machine::new().launch();
    restored.app.restore(&frozen_saves().join("v3/all.dabbackup")).unwrap();
    for mut home in [Machine::frozen("v3").launch(), restored] {
        let ada = home.app.profiles().unwrap().remove(0);
        assert_eq!((&*ada.persona.name, &*ada.persona.symbol), ("Ada", "🦄"));
        let stars = json!({"line": 3, "box": 3, "again": 2, "most": 3});
        assert_eq!(json!(home.app.progress_of(Some(ada.id)).unwrap().stars), stars);
        assert_eq!(home.lengths(Section::Unfinished), [2, 19]);
        assert_eq!(home.app.shapes().unwrap()[0].boxes.shape.as_deref().unwrap(), ["###", ".#."]);
        assert_eq!((home.app.read_to(), home.status().problem), (Ok(vec![Some(ada.id)]), None));
    }
}
