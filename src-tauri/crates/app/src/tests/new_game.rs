use super::*;

impl Home {
    fn edited(&mut self, edits: impl IntoIterator<Item = SeatEdit>) -> Plan {
        edits
            .into_iter()
            .fold(self.app.plan(), |plan, edit| self.app.edit_plan(plan, edit).unwrap())
    }
}

fn typed(seat: u8, name: &str) -> SeatEdit {
    SeatEdit::Name { seat, name: name.into() }
}

fn tapped(profile: ProfileId) -> SeatEdit {
    SeatEdit::Toggle { profile }
}

fn profiles(plan: &Plan) -> Vec<Option<ProfileId>> {
    plan.players.iter().map(|seat| seat.profile).collect()
}

#[test]
fn a_typed_name_seats_the_one_profile_that_has_it() {
    let mut home = Home::new(1, 1);
    let [ben, _, ada] = ["Ben", "Ada", "Ada"].map(|name| home.add_profile(name));
    assert_eq!(profiles(&home.edited([tapped(ben), typed(0, "Be")])), [None, None]);
    assert_eq!(profiles(&home.edited([typed(0, "Ben"), typed(1, "Ben")])), [Some(ben), None]);
    assert_eq!(profiles(&home.edited([typed(0, "Ada"), typed(1, "Ada (2)")])), [None, Some(ada)]);

    let plan = home.edited([typed(1, " ben ")]);
    home.app.start_game(plan).unwrap();
    home.play_one_box();
    assert_eq!((&*home.names()[1], home.heard().player), ("Ben", Some(ben)));
    assert_eq!(home.record_of(ben), (1, 0));
}

#[test]
fn a_second_profile_takes_the_computers_seat_and_a_third_a_new_one() {
    let mut home = Home::new(1, 1);
    let [ada, ben, cem] = ["Ada", "Ben", "Cem"].map(|name| home.add_profile(name));
    home.duel(ada, computer(Level::Casual), true);
    let plan = home.edited([tapped(ben), tapped(cem)]);
    assert_eq!(profiles(&plan), [ada, ben, cem].map(Some));
    assert!(plan.players.iter().all(|seat| seat.computer.is_none()));
    home.app.start_game(plan).unwrap();
}

#[test]
fn someone_who_takes_over_a_game_against_the_computer_brings_their_own_ways() {
    let mut home = Home::new(1, 1);
    let [ada, ben] = ["Ada", "Ben"].map(|name| home.add_profile(name));
    home.challenge(ben, computer(Level::Expert), true);
    let plan = home.app.plan();
    home.app.start_game(Plan { ways: Ways { clock: Some(5), ..Ways::PLAIN }, ..plan }).unwrap();
    let plan = home.edited([tapped(ben), tapped(ada)]);
    assert_eq!(profiles(&plan), [Some(ada), None]);
    assert_eq!((plan.players[1].computer, plan.ways), (Some(Level::Beginner), Ways::PLAIN));
}

#[test]
fn a_seat_that_becomes_a_computer_loses_its_name() {
    let mut home = Home::new(1, 1);
    let raven = SeatEdit::Kind { seat: 1, character: Some(Character::Raven) };
    assert_eq!(home.edited([typed(1, "Ben"), raven]).players[1], computer(Level::Expert));
}

#[test]
fn a_head_start_stays_with_its_player_and_goes_to_the_others_under_misere() {
    let mut home = Home::new(3, 3);
    let mut plan = home.edited([SeatEdit::Add, SeatEdit::Add, SeatEdit::Add]);
    (plan.starter, plan.ways.head_starts) = (3, vec![0, 5, 0, 20]);
    let mut plan = home.app.edit_plan(plan, SeatEdit::Remove { seat: 1 }).unwrap();
    for (misere, scores) in [(false, [0, 0, 8]), (true, [8, 8, 0])] {
        plan.ways.misere = misere;
        home.app.start_game(plan.clone()).unwrap();
        assert_eq!((home.status().scores, home.status().turn), (scores.to_vec(), Some(2)));
        assert_eq!(home.app.plan().ways.head_starts, [0, 0, 8]);
    }
    assert_eq!(home.app.edit_plan(plan, SeatEdit::Remove { seat: 3 }), Err(AppError::Stale));
}
