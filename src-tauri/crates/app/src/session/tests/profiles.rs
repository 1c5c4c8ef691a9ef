use serde_json::json;

use super::*;

impl Table {
    fn duel(&mut self, profile: ProfileId, other: Seat, win: bool) {
        let own = Seat { profile: Some(profile), ..Seat::unnamed(Colour::Blue) };
        let setup = Setup { players: vec![own, other], starter: win.into(), ..setup(1, 1) };
        self.session.reset(Some(setup)).unwrap();
        self.play_one_box();
    }
}

fn computer(level: Level) -> Seat {
    Seat { computer: Some(level), ..Seat::unnamed(Colour::Orange) }
}

#[test]
fn each_profile_has_its_own_progress_and_the_first_inherits_the_guests() {
    let mut table = Table::new(2, 2);
    table.solve(puzzle("early"));
    let (ava, ben) = (table.add_profile("Ava"), table.add_profile("Ben"));
    table.pick(Some(ben));
    table.solve(puzzle("late"));
    let mut table = table.relaunch();
    let mut solved = |profile| {
        table.pick(profile);
        ["early", "late"].map(|id| table.session.progress().has(&puzzle(id)))
    };
    assert_eq!(
        [None, Some(ava), Some(ben)].map(&mut solved),
        [[true, false], [true, false], [false, true]]
    );
}

#[test]
fn a_damaged_profile_is_reported_and_spares_the_others() {
    let mut table = Table::new(2, 2);
    let (ava, ben) = (table.add_profile("Ava"), table.add_profile("Ben"));
    let path = table.folder.path().join(format!("profiles/{ava}.json"));
    fs::write(&path, "{\"name\": ").unwrap();
    let table = table.relaunch();
    assert_eq!(table.status().problem, Some(AppError::ProfilesDamaged { count: 1 }));
    assert_eq!(
        table.session.profiles().iter().map(|profile| profile.id).collect::<Vec<_>>(),
        [ben]
    );
    assert!(path.with_extension("damaged").exists());
}

#[test]
fn a_record_counts_each_finished_game_once_against_each_opponent() {
    let mut table = Table::new(1, 1);
    let (ava, ben) = (table.add_profile("Ava"), table.add_profile("Ben"));
    let as_ben = Seat { name: "Ben".into(), profile: Some(ben), ..Seat::unnamed(Colour::Orange) };
    table.duel(ava, computer(Level::Casual), true);
    table.duel(ava, computer(Level::Casual), false);
    table.duel(ava, as_ben, true);
    table.undo();
    table.play("b1-b2");
    let mut table = table.relaunch();
    let results = |table: &mut Table, id| json!(table.session.career(id).results);
    assert_eq!(
        results(&mut table, ava),
        json!([
            {"opponent": {"kind": "computer", "level": "casual"}, "won": 1, "tied": 0, "lost": 1},
            {"opponent": {"kind": "profile", "id": ben}, "won": 1, "tied": 0, "lost": 0},
        ])
    );
    assert_eq!(results(&mut table, ben)[0]["lost"], 1);
    let of_ben = LibraryQuery { profile: Some(ben), ..LibraryQuery::default() };
    assert_eq!(table.session.library(of_ben).total, 1);

    table.session.delete_profile(ben).unwrap();
    assert_eq!(results(&mut table, ava)[1]["opponent"], json!({"kind": "guest", "name": "Ben"}));
}

#[test]
fn playing_on_from_a_position_counts_for_nobody_but_its_rematch_does() {
    let mut table = Table::new(1, 1);
    let ava = table.add_profile("Ava");
    let mut won = setup(1, 1);
    won.players[1].profile = Some(ava);
    table.session.play_on(won, &["a1-b1", "a2-b2", "a1-a2"].map(line)).unwrap();
    table.play("b1-b2");
    assert_eq!(table.session.career(ava).results, []);
    table.session.reset(None).unwrap();
    table.play_one_box();
    assert_eq!(table.session.career(ava).results[0].lost, 1);
}

#[test]
fn a_file_that_could_not_be_read_is_never_replaced() {
    let table = Table::new(2, 2);
    let (path, solved) = (table.folder.path().join("progress.json"), r#"{"puzzles": ["old"]}"#);
    fs::create_dir(&path).unwrap();
    let mut table = table.relaunch();
    fs::remove_dir(&path).unwrap();
    fs::write(&path, solved).unwrap();
    table.solve(puzzle("new"));
    assert_eq!(table.status().problem, Some(AppError::storage(FileError::NotAFile)));
    assert_eq!(fs::read_to_string(path).unwrap(), solved);
}
