//! Automatic backups, and a database that is damaged, gone or newer.

use super::*;

const DAY: i64 = 24 * 60 * MINUTE;

/// A finished game and a profile that are backed up, and then a game that is not.
fn with_a_backup() -> (Machine, ProfileId) {
    let mut home = Home::new(1, 1);
    let ada = home.add_profile("Ada");
    home.solve(Some(ada), "one");
    home.change(|settings| settings.classroom = true);
    home.duel(ada, computer(Level::Casual), true);
    home.machine.wait(MINUTE);
    home.app.tend();
    home.app.reset(Some(setup(2, 2))).unwrap();
    home.play("a1-b1");
    home.app.tend();
    (home.kill(), ada)
}

fn backups(machine: &Machine) -> Vec<PathBuf> {
    let found = fs::read_dir(machine.data("backups")).unwrap().map(|it| it.unwrap().path());
    let mut paths: Vec<_> = found.collect();
    paths.sort();
    paths
}

fn ruin(machine: &Machine) {
    let _ = fs::remove_file(machine.data("library.sqlite-wal"));
    machine.write("library.sqlite", "ruined".repeat(1000));
}

#[test]
fn a_damaged_database_is_set_aside_and_the_latest_backup_takes_its_place() {
    let damages: [fn(&mut Vec<u8>); 3] = [
        |bytes| bytes[..100].fill(b'x'),
        |bytes| bytes.truncate(bytes.len() / 2),
        |bytes| bytes[4096..8192].fill(0xff),
    ];
    for damage in damages {
        let (machine, ada) = with_a_backup();
        let mut bytes = fs::read(machine.data("library.sqlite")).unwrap();
        damage(&mut bytes);
        machine.write("library.sqlite", &bytes);
        fs::remove_file(machine.data("library.sqlite-wal")).unwrap();

        let mut home = machine.launch().relaunch();
        let backup_made_at = Some((TODAY / MINUTE + 1) as u32);
        assert_eq!(home.status().problem, Some(AppError::DataLost { backup_made_at }));
        assert_eq!(fs::read(machine.data("damaged-1/library.sqlite")).unwrap(), bytes);
        assert_eq!((home.lengths(Section::All), home.record_of(ada)), (vec![4], (1, 0)));
        assert!(home.settings().classroom && home.solved(Some(ada)) == ["one"]);
        home.app.dismiss_problem();
        assert_eq!(home.relaunch().status().problem, None);
    }
}

#[test]
fn closing_writes_a_backup_that_the_background_has_not_come_to() {
    let mut home = Home::new(2, 2);
    home.machine.is_overloaded.set(true);
    home.play("a1-b1 b1-c1");
    home.machine.wait(MINUTE);
    let machine = home.quit();
    ruin(&machine);
    assert_eq!(machine.launch().lengths(Section::All), [2]);
}

#[test]
fn a_backup_that_could_not_be_written_is_tried_again() {
    let mut home = Home::new(2, 2);
    let in_the_way = home.machine.data("backups");
    fs::write(&in_the_way, "").unwrap();
    home.play("a1-b1 b1-c1");
    home.machine.wait(MINUTE);
    home.app.tend();
    fs::remove_file(in_the_way).unwrap();
    let machine = home.quit();
    ruin(&machine);
    assert_eq!(machine.launch().lengths(Section::All), [2]);
}

#[test]
fn a_database_that_is_gone_or_emptied_comes_back_from_its_backup_too() {
    for is_emptied in [false, true] {
        let (machine, ada) = with_a_backup();
        fs::remove_file(machine.data("library.sqlite")).unwrap();
        if is_emptied {
            machine.write("library.sqlite", "");
        }
        let mut home = machine.launch();
        assert!(matches!(
            home.status().problem,
            Some(AppError::DataLost { backup_made_at: Some(_) })
        ));
        assert_eq!(home.record_of(ada), (1, 0));
    }
}

#[test]
fn with_no_backup_the_player_is_told_so_and_no_damaged_file_replaces_another() {
    let machine = Machine::new();
    for aside in ["damaged-1", "damaged-2"] {
        ruin(&machine);
        let mut home = machine.launch();
        assert_eq!(home.status().problem, Some(AppError::DataLost { backup_made_at: None }));
        home.play("a1-b1");
        assert!(machine.data(aside).join("library.sqlite").exists());
    }
}

#[test]
fn a_damaged_backup_is_filled_in_from_the_one_before() {
    let (machine, ada) = with_a_backup();
    let machine = machine.launch().quit();
    let latest = backups(&machine).pop().unwrap();
    fs::write(&latest, fs::read_to_string(&latest).unwrap().replace("a2-b2", "?")).unwrap();
    ruin(&machine);
    let mut home = machine.launch();
    assert_eq!((home.lengths(Section::All), home.record_of(ada)), (vec![1, 4], (1, 0)));
}

#[test]
fn recovery_brings_back_nothing_that_was_erased_before_the_backup() {
    let mut home = Machine::frozen("v2").launch().quit().launch();
    let zoe = home.app.profiles().unwrap()[0].id;
    home.app.erase_deleted().unwrap();
    home.app.delete_profile(zoe).unwrap();
    home.app.erase_profile(zoe).unwrap();
    let machine = home.quit();
    ruin(&machine);
    let mut home = machine.launch();
    assert_eq!([Section::All, Section::Deleted].map(|it| home.games(it).len()), [2, 0]);
    assert_eq!(home.app.profiles(), Ok(vec![]));
}

#[cfg(unix)]
#[test]
fn damage_under_the_running_app_costs_none_of_the_games_that_it_has_shown() {
    let (machine, ada) = with_a_backup();
    let mut home = machine.launch();
    home.play("b1-c1");
    home.app.reset(None).unwrap();
    home.play("a1-a2 b1-b2");
    home.ruin_meanwhile();
    home.play("c1-c2");
    assert!(matches!(home.heard().problem, Some(AppError::DataLost { .. })));
    let mut home = home.relaunch();
    assert_eq!((home.status().move_count, home.record_of(ada)), (3, (1, 0)));
    assert_eq!(home.lengths(Section::All), [3, 2, 4]);
}

#[test]
fn a_database_from_a_later_build_is_left_untouched() {
    let machine = with_a_backup().0.launch().quit();
    let path = machine.data("library.sqlite");
    rusqlite::Connection::open(&path).unwrap().pragma_update(None, "user_version", 99).unwrap();
    let (before, backups_before) = (fs::read(&path).unwrap(), backups(&machine));

    let mut home = machine.launch();
    assert_eq!(home.status().problem, Some(AppError::NewerData));
    home.play("a1-a2");
    machine.wait(DAY);
    home.app.tend();
    assert!(home.heard().data_is_newer && home.heard().autosave_error.is_some());
    assert!(!home.app.close());
    home.quit();
    assert_eq!((fs::read(&path).unwrap(), backups(&machine)), (before, backups_before));
}

#[test]
fn the_latest_two_backups_are_kept_and_the_last_of_three_earlier_days() {
    let mut home = Home::new(2, 2);
    for _day in 0..6 {
        for _ in 0..3 {
            home.app.reset(None).unwrap();
            home.machine.wait(2 * MINUTE);
            home.app.tend();
        }
        home.machine.wait(DAY - 6 * MINUTE);
    }
    home.app.tend();
    let names = backups(&home.machine).into_iter().map(|path| crate::error::file_name(&path));
    let times: Vec<_> = names.map(|name| name[7..22].to_owned()).collect();
    // The clock began at 17:46:40 on 17 March 2030.
    let expected = ["19 1752", "20 1752", "21 1752", "22 1750", "22 1752"];
    assert_eq!(times, expected.map(|time| format!("2030-03-{time}")));
}

#[test]
fn one_folder_copied_over_another_keeps_the_games_of_both() {
    let [here, there] = ["a1-b1", "a1-a2 b1-b2"].map(|moves| {
        let mut home = Home::new(2, 2);
        home.add_profile("Ada");
        home.play(moves);
        home.quit()
    });
    copy_folder(&there.data(""), &here.data(""));
    let mut home = here.launch().quit().launch();
    assert_eq!((home.lengths(Section::All), home.status().problem), (vec![2, 1], None));
    assert_eq!(home.app.profiles().unwrap().len(), 2);
}

#[cfg(unix)]
impl Home {
    /// The app finds out at its next commit.
    fn ruin_meanwhile(&mut self) {
        self.app.storage.close();
        self.change(|settings| settings.mute = !settings.mute);
        let length = fs::metadata(self.machine.data("library.sqlite")).unwrap().len() as usize;
        self.machine.write("library.sqlite", vec![b'x'; length]);
        for name in ["library.sqlite-wal", "library.sqlite-shm"] {
            fs::remove_file(self.machine.data(name)).unwrap();
        }
    }
}

#[cfg(unix)]
#[test]
fn damage_under_the_running_app_doubles_no_game_and_brings_back_no_deleted_one() {
    let mut home = Home::new(2, 2);
    let ada = home.add_profile("Ada");
    let [resumed, deleted] = ["a1-b1", "a1-a2"].map(|moves| {
        home.play(moves);
        let game = home.turn().game;
        home.app.reset(None).unwrap();
        game
    });
    home.app.discard(deleted).unwrap();
    home.app.resume(resumed).unwrap();
    home.play("b1-c1 c1-c2");
    home.ruin_meanwhile();
    home.solve(Some(ada), "one");
    home.app.settle();
    assert_eq!((home.turn().game, home.lengths(Section::All)), (resumed, vec![3]));
    assert_eq!([Some(ada), None].map(|it| home.solved(it).len()), [1, 0]);
}

#[test]
fn a_backup_made_under_a_wrong_clock_is_not_taken_for_the_latest() {
    let mut home = Home::new(2, 2);
    home.change(|settings| settings.mute = true);
    let machine = home.quit();
    machine.wait(-1000 * DAY);
    let mut home = machine.launch();
    home.change(|settings| settings.mute = false);
    ruin(&home.quit());
    assert!(!machine.launch().settings().mute);
}
