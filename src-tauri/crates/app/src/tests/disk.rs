//! A disk that fails, files that are replaced, and a second instance.

use super::*;

impl Machine {
    /// Puts a file where the data folder was, until the function returned is called.
    fn block(&self) -> impl FnOnce() + use<> {
        let (data, away) = (self.data(""), self.path("away"));
        fs::rename(&data, &away).unwrap();
        fs::write(&data, "not a folder").unwrap();
        move || fs::remove_file(&data).and_then(|()| fs::rename(away, data)).unwrap()
    }
}

const DATABASE: [&str; 3] = ["library.sqlite", "library.sqlite-wal", "library.sqlite-shm"];

#[test]
fn the_warning_stays_while_any_game_is_unsaved_and_none_is_lost() {
    let mut home = Home::new(2, 2);
    home.play("a1-b1");
    let (first, unblock) = (home.turn().game, home.machine.block());
    home.app.reset(None).unwrap();
    home.play("a1-a2 b1-b2");
    home.app.resume(first).unwrap();
    let ada = home.add_profile("Ada");
    home.solve(Some(ada), "one");
    assert!(home.heard().autosave_error.is_some());
    assert_eq!(home.lengths(Section::All), [1, 2]);
    assert!(!home.app.close());
    assert_eq!(home.heard().problem, Some(AppError::ClosingUnsaved));

    unblock();
    home.app.tend();
    assert_eq!(home.heard().autosave_error, None);
    let mut home = home.relaunch();
    assert_eq!((home.turn().game, home.lengths(Section::All)), (first, vec![1, 2]));
    assert_eq!(home.solved(Some(ada)), ["one"]);
}

#[test]
fn closing_is_refused_once_for_each_unsaved_move() {
    let mut home = Home::new(2, 2);
    let _unblock = home.machine.block();
    for name in ["a1-b1", "b1-c1"] {
        home.play(name);
        assert_eq!([home.app.close(), home.app.close()], [false, true]);
    }
}

#[test]
fn a_game_continued_while_nothing_can_be_written_is_kept_once() {
    let mut home = Home::new(2, 2);
    home.play("a1-b1");
    let game = home.turn().game;
    home.app.reset(None).unwrap();
    let other = rusqlite::Connection::open(home.machine.data(DATABASE[0])).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    home.app.resume(game).unwrap();
    home.play("b1-c1");
    assert!(home.heard().autosave_error.is_some());
    drop(other);
    home.app.tend();
    assert_eq!(home.relaunch().lengths(Section::All), [2]);
}

#[test]
fn a_folder_that_cannot_be_used_at_launch_keeps_its_games_for_when_it_can() {
    let mut home = Home::new(2, 2);
    home.play("a1-b1");
    let machine = home.kill();
    let unblock = machine.block();
    let mut home = machine.launch();
    home.play("a1-a2 b1-b2");
    unblock();
    home.app.tend();
    assert_eq!((home.heard().autosave_error, home.heard().problem), (None, None));
    assert_eq!(home.relaunch().lengths(Section::All), [2, 1]);
}

#[cfg(unix)]
#[test]
fn no_move_is_lost_to_files_that_are_replaced_or_deleted() {
    let subsets = (1..8).map(|bits: usize| (0..3).filter(move |index| bits >> index & 1 == 1));
    for (files, is_deleted) in subsets.flat_map(|files| [(files.clone(), false), (files, true)]) {
        let mut home = Home::new(2, 2);
        home.play("a1-b1");
        // The copies are out of date by the time that they take the files' place.
        copy_folder(&home.machine.data(""), &home.machine.path("copies"));
        home.play("b1-c1");
        home.app.reset(None).unwrap();
        home.play("a1-a2");
        home.app.tend();
        for name in files.map(|index| DATABASE[index]) {
            let (copy, file) = (home.machine.path("copies").join(name), home.machine.data(name));
            if is_deleted { fs::remove_file(file) } else { fs::rename(copy, file) }.unwrap();
        }
        home.play("b1-b2 c1-c2");
        assert_eq!((home.heard().autosave_error, home.heard().problem), (None, None));
        assert_eq!(home.relaunch().lengths(Section::All), [3, 2]);
    }
}

#[cfg(unix)]
#[test]
fn no_move_is_lost_to_an_earlier_copy_that_is_written_over_the_files() {
    let mut home = Home::new(2, 2);
    home.play("a1-b1");
    copy_folder(&home.machine.data(""), &home.machine.path("copies"));
    home.play("b1-c1");
    home.app.reset(None).unwrap();
    home.play("a1-a2");
    copy_folder(&home.machine.path("copies"), &home.machine.data(""));
    home.play("b1-b2 c1-c2");
    let mut home = home.relaunch();
    assert_eq!((home.status().move_count, home.lengths(Section::All)), (3, vec![3, 2]));
}

#[cfg(unix)]
#[test]
fn a_deleted_folder_is_made_again_without_waiting_for_a_move() {
    let mut home = Home::new(2, 2);
    home.play("a1-b1");
    let ada = home.add_profile("Ada");
    fs::remove_dir_all(home.machine.data("")).unwrap();
    home.app.tend();
    let mut home = home.relaunch();
    assert_eq!((home.status().move_count, home.app.profiles().unwrap()[0].id), (1, ada));
}

#[test]
fn two_instances_keep_each_others_games_settings_and_progress() {
    let mut first = Home::new(2, 2);
    first.play("a1-b1");
    let mut second = first.machine.launch();
    assert_eq!(second.status().move_count, 0);
    let in_use = Err(AppError::Resume { cause: Unreadable::InUse });
    assert_eq!(second.app.resume(first.turn().game), in_use);
    assert_eq!(second.app.discard(first.turn().game), in_use);

    let before = Settings::default();
    first.app.change_settings(&before, &Settings { mute: true, ..before.clone() }).unwrap();
    second.app.change_settings(&before, &Settings { classroom: true, ..before.clone() }).unwrap();
    first.solve(None, "one");
    second.solve(None, "two");
    second.play("a1-a2");
    first.play("b1-c1");
    drop(second);
    let mut home = first.relaunch();
    assert_eq!(home.settings(), Settings { mute: true, classroom: true, ..before });
    assert_eq!(home.solved(None), ["one", "two"]);
    assert_eq!((home.status().move_count, home.lengths(Section::All)), (2, vec![2, 1]));
}

#[cfg(unix)]
#[test]
fn a_game_that_two_instances_play_at_once_becomes_two() {
    let mut first = Home::new(2, 2);
    first.play("a1-b1");
    fs::remove_dir_all(first.machine.data("in-use")).unwrap();
    let mut second = first.machine.launch();
    second.play("b1-c1");
    first.play("a1-a2 a2-a3");
    assert_ne!(first.turn().game, second.turn().game);
    assert_eq!(first.lengths(Section::All), [3, 2]);
}

#[cfg(unix)]
#[test]
fn a_game_that_went_another_way_while_it_could_not_be_saved_is_kept_both_ways() {
    for stays_on_board in [false, true] {
        let mut first = Home::new(2, 2);
        first.play("a1-b1");
        let unblock = first.machine.block();
        first.app.tend();
        first.play("b1-c1");
        if !stays_on_board {
            first.app.reset(None).unwrap();
        }
        unblock();
        fs::remove_dir_all(first.machine.data("in-use")).unwrap();
        first.machine.launch().play("a1-a2 a2-a3");
        first.app.tend();
        let mut lengths = first.lengths(Section::All);
        lengths.sort();
        assert_eq!(lengths, [2, 3]);
    }
}

#[test]
fn an_instance_hears_of_what_the_other_does_to_its_player() {
    let mut first = Home::new(1, 1);
    let ada = first.add_profile("Ada");
    first.challenge(ada, computer(Level::Casual), false);
    first.app.play_computer(Some(Character::Raven)).unwrap();
    let revision = first.app.state().revision;
    first.app.tend();
    assert_eq!(first.app.state().revision, revision);

    first.machine.launch().app.delete_profile(ada).unwrap();
    first.app.tend();
    assert_eq!((first.heard().player, first.app.state().seats[0].profile), (None, None));
}
