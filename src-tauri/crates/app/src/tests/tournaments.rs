use super::*;
use crate::error::TournamentFault;
use crate::tournament::{GameOutcome, System, TournamentEdit, TournamentPlan, TournamentView, Who};

impl Home {
    /// On one box, where whoever starts loses.
    fn cup(&mut self, system: System, entrants: Vec<Who>) -> String {
        let plan = TournamentPlan {
            name: "Cup".into(),
            system,
            boxes: setup(1, 1).boxes,
            fair: false,
            entrants,
        };
        self.app.create_tournament(plan).unwrap()
    }

    fn four(&mut self) -> String {
        let entrants =
            ["Ada", "Ben", "Cy", "Di"].map(|name| Who::Profile { id: self.add_profile(name) });
        self.cup(System::AllPlayAll { twice: false }, entrants.into())
    }

    fn view(&mut self, id: &str) -> TournamentView {
        self.app.tournament_view(id).unwrap()
    }

    fn outcomes(&mut self, id: &str) -> Vec<Option<GameOutcome>> {
        self.view(id).rounds[0].games.iter().map(|game| game.outcome).collect()
    }

    fn enter(&mut self, id: &str, index: u32, outcome: Option<GameOutcome>) {
        let players = self.view(id).rounds[0].games[index as usize].players;
        self.app
            .edit_tournament(id, &TournamentEdit::Result { round: 0, index, players, outcome })
            .unwrap();
    }
}

#[test]
fn a_cup_with_a_guest_and_a_character_is_played_through_kills_and_goes_on_the_record() {
    let mut home = Machine::new().launch();
    let ada = home.add_profile("Ada");
    let guest = |name: &str| Who::Guest { name: name.into() };
    let entrants =
        vec![guest(" ada "), guest("Gran"), Who::Character { character: Character::Duck }];
    let id = home.cup(System::AllPlayAll { twice: true }, entrants);
    for _ in 0..6 {
        home.app.play_in_tournament(&id, None).unwrap();
        home = home.relaunch();
        assert_eq!(home.status().tournament.map(|it| it.id), Some(id.clone()));
        home.play_one_box();
        home = home.relaunch();
    }
    let view = home.view(&id);
    assert!(view.is_over && home.status().tournament.unwrap().next.is_empty());
    assert!(view.table.iter().all(|row| (row.place, row.won, row.lost) == (1, 2, 2)));
    assert_eq!(
        (home.record_of(ada), home.app.tournaments().unwrap()[0].winners.len()),
        ((2, 2), 3)
    );
}

#[test]
fn a_game_that_was_left_goes_on_and_a_result_by_hand_stands() {
    let mut home = Machine::new().launch();
    let id = home.four();
    home.app.play_in_tournament(&id, Some((0, 1))).unwrap();
    home.play("a1-b1");
    let left = home.turn();
    home.app.play_in_tournament(&id, None).unwrap();
    home.play_one_box();
    home.app.play_in_tournament(&id, None).unwrap();
    assert_eq!(home.turn(), left);

    home.enter(&id, 1, Some(GameOutcome::Tie));
    home.play_one_box();
    assert_eq!(home.outcomes(&id), [Some(GameOutcome::SecondWon), Some(GameOutcome::Tie)]);
    home.enter(&id, 0, None);
    home.app.play_in_tournament(&id, None).unwrap();
    assert_eq!((home.turn().move_count, home.status().tournament.unwrap().round), (0, 1));
}

#[test]
fn a_board_that_someone_else_sits_down_at_gives_the_tournament_no_result() {
    let mut home = Machine::new().launch();
    let (id, eve) = (home.four(), home.add_profile("Eve"));
    home.app.play_in_tournament(&id, None).unwrap();
    home.app.sit_down(Some(eve)).unwrap();
    assert_eq!(home.status().tournament, None);
    home.play_one_box();
    assert_eq!(home.outcomes(&id), [None, None]);
}

#[test]
fn results_from_two_computers_merge_through_a_backup() {
    let (mut home, mut other) = (Machine::new().launch(), Machine::new().launch());
    let (id, path) = (home.four(), home.machine.path("all.dabbackup"));
    home.app.back_up(&path).unwrap();
    other.app.restore(&path).unwrap();
    home.enter(&id, 0, Some(GameOutcome::FirstWon));
    other.app.play_in_tournament(&id, Some((0, 1))).unwrap();
    other.play_one_box();
    other.app.back_up(&path).unwrap();
    for _ in 0..2 {
        home.app.restore(&path).unwrap();
        assert_eq!(home.outcomes(&id), [Some(GameOutcome::FirstWon), Some(GameOutcome::SecondWon)]);
        assert_eq!((home.view(&id).rounds.len(), home.app.profiles().unwrap().len()), (2, 4));
    }
}

#[test]
fn a_merged_player_is_not_entered_again() {
    let mut home = Machine::new().launch();
    let [ada, ben, twin] = ["Ada", "Ben", "Ada L"].map(|name| home.add_profile(name));
    let id = home.cup(System::Swiss { rounds: 2 }, [ada, ben].map(|id| Who::Profile { id }).into());
    home.app.merge_profiles(ada, twin).unwrap();
    let join = TournamentEdit::Join { who: Who::Profile { id: twin } };
    assert_eq!(home.app.edit_tournament(&id, &join), Err(TournamentFault::AlreadyIn.into()));
}

#[test]
fn a_fair_tournament_gives_the_weaker_a_head_start() {
    let mut home = Machine::new().launch();
    let entrants =
        vec![Who::Guest { name: "Gran".into() }, Who::Character { character: Character::Rabbit }];
    let plan = TournamentPlan {
        name: String::new(),
        system: System::Knockout,
        boxes: setup(4, 4).boxes,
        fair: true,
        entrants,
    };
    let id = home.app.create_tournament(plan).unwrap();
    home.app.play_in_tournament(&id, None).unwrap();
    let gran = home.names().iter().position(|name| name == "Gran").unwrap();
    // One level is 35% of the 16 boxes.
    assert_eq!([gran, 1 - gran].map(|seat| home.status().scores[seat]), [6, 0]);
    assert_eq!(home.view(&id).rounds[0].games[0].head_starts, home.status().scores);
    assert_eq!(home.app.plan().ways, Ways::PLAIN);
}

#[test]
fn with_a_pin_a_result_can_be_handed_in_and_not_changed() {
    let mut home = Machine::new().launch();
    let id = home.four();
    home.app.set_pin(Some("2468")).unwrap();
    let mut home = home.relaunch();
    home.enter(&id, 0, Some(GameOutcome::Tie));
    let players = home.view(&id).rounds[0].games[0].players;
    let result = |outcome| TournamentEdit::Result { round: 0, index: 0, players, outcome };
    let absence = TournamentEdit::Attendance { away: vec![0], back: Vec::new() };
    for edit in [result(Some(GameOutcome::FirstWon)), result(None), absence] {
        assert_eq!(home.app.edit_tournament(&id, &edit), Err(AppError::Locked));
    }
}

#[test]
fn an_unfinished_tournament_waits_beside_other_games_for_a_day() {
    let mut home = Machine::new().launch();
    let id = home.four();
    assert_eq!(home.status().waiting_tournament.map(|it| it.id), Some(id));
    home.machine.wait(25 * 60 * MINUTE);
    assert_eq!(home.relaunch().status().waiting_tournament, None);
}

#[test]
fn the_first_backup_with_a_tournament_opens_whole() {
    let mut home = Machine::new().launch();
    home.app.restore(&frozen_saves().join("v3/club.dabbackup")).unwrap();
    expect_the_frozen_club(home);
}

#[test]
fn the_first_database_with_a_tournament_a_class_and_a_pin_opens_whole() {
    let mut home = Machine::frozen("v3/club").launch();
    let classes = home.app.classes().unwrap();
    assert_eq!((classes.len(), &*classes[0].name, classes[0].pupils.len()), (1, "4B", 2));
    assert!(!home.app.unlock("1357").unwrap() && home.app.unlock("2468").unwrap());
    expect_the_frozen_club(home);
}

#[test]
fn the_first_backup_with_a_knockout_keeps_its_forfeit_and_the_final_that_was_set_aside() {
    let mut home = Machine::new().launch();
    home.app.restore(&frozen_saves().join("v3/knockout.dabbackup")).unwrap();
    let id = home.app.tournaments().unwrap().remove(0).id;
    assert_eq!(home.view(&id).rounds[1].games[0].players, [1, 3]);
    let outcome = Some(GameOutcome::FirstWon);
    let correction = TournamentEdit::Result { round: 0, index: 0, players: [0, 1], outcome };
    let view = home.app.edit_tournament(&id, &correction).unwrap();
    assert_eq!((view.is_over, view.table[0].entrant), (true, 0));
    assert_eq!((view.entrants[2].is_absent, &view.bracket[1].away), (false, &vec![2]));
}

fn expect_the_frozen_club(mut home: Home) {
    let id = home.app.tournaments().unwrap().remove(0).id;
    assert_eq!(home.outcomes(&id), [Some(GameOutcome::SecondWon), Some(GameOutcome::Tie)]);
    let view = home.view(&id);
    assert_eq!((view.rounds.len(), view.system), (2, System::Swiss { rounds: 3 }));
    let absent: Vec<bool> = view.entrants.iter().map(|it| it.is_absent).collect();
    assert_eq!(absent, [false, false, false, true, false]);
    assert_eq!(home.app.studies().unwrap().len(), 1);
    home.app.play_in_tournament(&id, None).unwrap();
    assert_eq!(home.status().tournament.unwrap().round, 2);
}

#[test]
fn an_absence_says_beforehand_whether_it_drops_a_game_or_closes_the_round() {
    for (system, can_close) in [
        (System::Swiss { rounds: 3 }, true),
        (System::Knockout, true),
        (System::AllPlayAll { twice: false }, false),
    ] {
        let mut home = Machine::new().launch();
        let guests = ["Ada", "Ben", "Cy", "Di"].map(|name| Who::Guest { name: name.into() });
        let id = home.cup(system, guests.into());
        let leaver = home.view(&id).rounds[0].games[1].players[0];
        let effects = |home: &mut Home| {
            let effects = home.app.preview_attendance(&id, &[leaver], &[]).unwrap();
            (effects.drops_game, effects.closes_round)
        };
        assert_eq!(effects(&mut home), (false, false));
        home.app.play_in_tournament(&id, Some((0, 1))).unwrap();
        assert_eq!(effects(&mut home), (true, false));
        home.enter(&id, 0, Some(GameOutcome::FirstWon));
        let before = home.view(&id);
        assert_eq!(effects(&mut home), (true, can_close));
        assert_eq!(home.view(&id), before);
    }
}

#[test]
fn the_library_names_the_tournament_of_a_game() {
    let mut home = Home::new(2, 2);
    home.play("a1-b1");
    let id = home.four();
    home.app.play_in_tournament(&id, None).unwrap();
    home.play("a1-b1");
    let entries = home.app.list_entries(LibraryQuery::default()).unwrap().entries;
    let names: Vec<_> = entries.iter().map(|it| it.tournament.as_deref()).collect();
    assert_eq!(names, [Some("Cup"), None]);
}
