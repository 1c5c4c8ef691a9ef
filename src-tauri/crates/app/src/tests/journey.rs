use std::collections::BTreeSet;

use engine::{Engine, Limits};

use super::*;
use crate::journey::{self, Journey, Reward, Task};

fn engine() -> Engine {
    Engine::new(16 << 20)
}

impl Home {
    fn map(&mut self, profile: Option<ProfileId>) -> Journey {
        self.app.journey(profile).unwrap()
    }

    fn next_stop(&mut self, profile: Option<ProfileId>) -> String {
        self.map(profile).next.unwrap()
    }

    fn stars(&mut self, profile: Option<ProfileId>, id: &str) -> u8 {
        let mut stops = self.map(profile).lands.into_iter().flat_map(|land| land.stops);
        stops.find(|stop| stop.id == id).unwrap().stars
    }

    /// Follows the hints, as the hand would have a child do.
    fn solve_stop(&mut self, profile: Option<ProfileId>, id: &str, slips: u32) {
        self.follow_hints(profile, ExerciseId::Stop { id: id.into() }, slips);
    }

    /// Plays the game on the board to its end, with the person drawing as a character would.
    fn play_as(&mut self, person: Character, seed: u64) -> Option<Reward> {
        let (engine, limits) = (&mut engine(), &Limits { nodes: Some(3000), ..Limits::default() });
        while !self.app.table.is_over() {
            let (position, computer) =
                (self.app.table.record().game().position(), self.app.table.computer_to_move());
            let line =
                opponents::choose(engine, position, computer.unwrap_or(person), limits, seed)
                    .unwrap();
            if computer.is_some() {
                self.answer(&line.to_string())
            } else {
                self.play(&line.to_string())
            }
        }
        self.heard().stop.unwrap().reward
    }

    /// Returns how many games it took.
    fn win_stop(&mut self, profile: Option<ProfileId>, id: &str, person: Character) -> u64 {
        self.app.start_stop(profile, id).unwrap();
        for games in 1..=12 {
            if self.play_as(person, games).is_some() {
                return games;
            }
            self.app.rematch(self.turn().game).unwrap();
        }
        panic!("{id} was not won");
    }
}

#[test]
fn a_player_who_knows_one_idea_more_than_each_land_walks_the_whole_journey() {
    let mut home = Machine::new().launch();
    let ada = Some(home.add_profile("Ada"));
    let mut walked = Vec::new();
    while let Some(id) = home.map(ada).next {
        let stop = journey::find(&id).unwrap();
        if let Task::Game { .. } = stop.task {
            let stronger = Character::ALL.iter().copied().find(|&it| it > stop.host);
            let games = home.win_stop(ada, &id, stronger.unwrap_or(Character::Raven));
            assert!(games <= 4, "{id} took {games} games");
        } else {
            home.solve_stop(ada, &id, 0);
        }
        walked.push(stop.id);
        assert!(walked.len() <= 64, "{id} came twice");
    }
    assert_eq!(walked, journey::stops().iter().map(|stop| stop.id).collect::<Vec<_>>());
    assert_eq!(home.relaunch().next_stop(None), "line");
}

#[test]
fn each_land_has_eight_stops_with_their_own_ids_and_stickers_and_ends_with_its_character() {
    let stops = journey::stops();
    let distinct =
        |of: fn(&journey::Stop) -> &'static str| BTreeSet::from_iter(stops.iter().map(of)).len();
    assert_eq!([stops.len(), distinct(|it| it.id), distinct(|it| it.sticker)], [64; 3]);
    for (land, &host) in stops.chunks(8).zip(Character::ALL) {
        assert!(land.iter().all(|stop| stop.host == host));
        assert!(matches!(land[7].task, Task::Game { character, .. } if character == host));
    }
    let needs_no_reading =
        |stop: &journey::Stop| stop.is_guided || matches!(stop.task, Task::Game { .. });
    assert!(stops[..10].iter().all(needs_no_reading));
}

#[test]
fn the_solver_proves_that_each_challenge_and_the_game_against_raven_can_be_won() {
    let mut home = Machine::new().launch();
    home.app.start_stop(None, "raven").unwrap();
    let endings = journey::stops().iter().filter_map(|stop| match &stop.task {
        Task::Ending(exercise) => Some((stop.id, exercise.start.position())),
        _ => None,
    });
    for (id, position) in endings.chain([("raven", home.app.table.record().game().position())]) {
        let solution = engine().solve(position, &Limits::default()).unwrap();
        let lead = position.scores()[0] as i32 - position.scores()[1] as i32;
        assert!(position.turn() == Some(0) && solution.proved && lead + solution.value > 0, "{id}");
    }
}

#[test]
fn slips_cost_stars_and_only_the_best_try_is_kept() {
    let mut home = Machine::new().launch();
    let mut after = |slips| {
        home.solve_stop(None, "box", slips);
        home.stars(None, "box")
    };
    assert_eq!([5, 1, 2, 0, 9].map(&mut after), [1, 2, 2, 3, 3]);
}

#[test]
fn lessons_already_solved_count_and_a_stop_solves_its_lesson() {
    let mut home = Machine::new().launch();
    let lessons = [("rules".into(), [0, 1].into())].into();
    home.app.note_solved(None, &store::Progress { lessons, ..Default::default() }).unwrap();
    assert_eq!((home.next_stop(None), home.stars(None, "box")), ("again".into(), 1));
    home.solve_stop(None, "again", 0);
    assert_eq!(home.app.progress_of(None).unwrap().lessons["rules"], [0, 1, 2].into());
}

#[test]
fn beating_a_character_skips_its_land_but_losing_there_brings_no_help() {
    let mut home = Machine::new().launch();
    home.app.start_stop(None, "turtle").unwrap();
    assert_eq!(home.play_as(Character::Snail, 1), None);
    home.app.rematch(home.turn().game).unwrap();
    assert_eq!((home.status().scores, home.next_stop(None)), (vec![0, 0], "line".into()));

    home.win_stop(None, "turtle", Character::Raven);
    assert_eq!(home.app.progress_of(None).unwrap().help.len(), 0);
    let map = home.map(None);
    let open = |land: usize| map.lands[land].stops.iter().filter(|stop| stop.is_open).count();
    assert_eq!((map.next.as_deref(), [0, 3, 4, 5].map(open)), (Some("loop"), [8, 8, 2, 1]));
}

#[test]
fn each_loss_brings_a_box_more_for_that_child_alone_and_costs_a_star() {
    let mut home = Machine::new().launch();
    let [ada, ben] = ["Ada", "Ben"].map(|name| Some(home.add_profile(name)));
    for child in [ada, ben] {
        home.win_stop(child, "cat", Character::Raven);
    }
    home.app.start_stop(ada, "turtle").unwrap();
    for extra in 1..=2 {
        assert_eq!(home.play_as(Character::Snail, extra.into()), None);
        home.undo();
        home.app.redo(home.turn()).unwrap();
        home = home.relaunch();
        home.app.rematch(home.turn().game).unwrap();
        assert_eq!(home.status().scores, [extra, 0]);
    }
    home.play("c1-d1");
    home.app.start_stop(ben, "turtle").unwrap();
    assert_eq!((home.status().scores, home.status().player), (vec![0, 0], ben));

    home.app.start_stop(ada, "turtle").unwrap();
    assert_eq!(home.status().move_count, 1);
    assert_eq!(home.play_as(Character::Raven, 1).map(|reward| reward.stars), Some(2));
    assert_eq!((home.stars(ada, "turtle"), home.stars(ben, "turtle")), (2, 0));
    home.app.reset_progress(ada).unwrap();
    assert_eq!(home.app.progress_of(ada), Ok(store::Progress::default()));
}

#[test]
fn a_game_of_the_journey_leaves_a_players_own_choices_alone() {
    let mut home = Machine::new().launch();
    let [ada, ben] = ["Ada", "Ben"].map(|name| Some(home.add_profile(name)));
    home.app.sit_down(ada).unwrap();
    let ways = Ways { must_take: true, ..Ways::PLAIN };
    let own = Plan { boxes: setup(2, 3).boxes, ways, ..home.app.plan() };
    home.app.start_game(own.clone()).unwrap();
    home.app.start_stop(ada, "raven").unwrap();
    assert_eq!((home.app.plan().boxes, home.app.plan().ways), (own.boxes, own.ways));

    home.app.start_stop(ben, "raven").unwrap();
    home.play_as(Character::Snail, 1);
    home.app.play_computer(None).unwrap();
    assert_eq!(home.app.state().seats[1].character, Some(Character::Snail));
}

#[test]
fn a_deleted_players_game_earns_stars_for_them_and_not_for_the_guests() {
    let mut home = Machine::new().launch();
    let ada = home.add_profile("Ada");
    home.app.start_stop(Some(ada), "duck").unwrap();
    home.play("b1-c1");
    home.app.delete_profile(ada).unwrap();
    home.play_as(Character::Raven, 1);
    assert_eq!((home.status().winners, home.stars(None, "duck")), (vec![0], 0));
    home.app.recover_profile(ada).unwrap();
    assert_eq!(home.stars(Some(ada), "duck"), 3);
}

#[test]
fn an_earned_sticker_marks_a_players_boxes() {
    let mut home = Machine::new().launch();
    assert_eq!(home.app.wear_sticker(None, "🐞"), Err(AppError::Stale));
    home.solve_stop(None, "line", 0);
    home.app.wear_sticker(None, "🐞").unwrap();
    home.app.play_computer(None).unwrap();
    assert_eq!(home.app.state().seats[0].symbol, "🐞");

    let ada = Some(home.add_profile("Ada"));
    home.app.wear_sticker(ada, "🐞").unwrap();
    assert_eq!(home.app.profiles().unwrap()[0].persona.symbol, "🐞");
}

#[test]
fn a_backup_carries_stars_painted_shapes_and_read_to_me() {
    let mut home = Machine::new().launch();
    let ada = Some(home.add_profile("Ada"));
    home.solve_stop(ada, "line", 1);
    home.app.set_read_to(ada, true).unwrap();
    let rows = |rows: &[&str]| Some(rows.iter().map(|&row| row.into()).collect());
    let kept =
        home.app.keep_shape(&Size { columns: 4, rows: 3, shape: rows(&["....", ".##.", "..#."]) });
    assert_eq!(kept, Ok(Size { columns: 2, rows: 2, shape: rows(&["##", ".#"]) }));

    let mut other = Machine::new().launch();
    let path = home.machine.path("all.dabbackup");
    home.app.back_up(&path).unwrap();
    other.app.restore(&path).unwrap();
    assert_eq!((other.stars(ada, "line"), other.stars(None, "line")), (2, 0));
    assert_eq!(other.app.read_to(), Ok(vec![ada]));
    let painted = other.app.shapes().unwrap().remove(0);
    assert_eq!((painted.name, Ok(painted.boxes.clone())), (None, kept));

    other.app.forget_shape(&painted.boxes).unwrap();
    other.app.reset_progress(ada).unwrap();
    assert!(other.app.shapes().unwrap()[0].name.is_some());
    assert_eq!(other.next_stop(ada), "line");
}

#[test]
fn a_game_left_for_one_with_a_sibling_comes_back_from_the_map_and_by_sitting_down() {
    let mut home = Machine::new().launch();
    let [ada, ben] = ["Ada", "Ben"].map(|name| home.add_profile(name));
    home.app.start_stop(Some(ada), "duck").unwrap();
    home.play("b1-c1");
    let left = home.turn();
    home.duel(ada, Seat { profile: Some(ben), ..Seat::unnamed(Colour::Pink) }, true);
    home.app.start_stop(Some(ada), "duck").unwrap();
    assert_eq!(home.turn(), left);

    home.duel(ada, Seat { profile: Some(ben), ..Seat::unnamed(Colour::Pink) }, true);
    home.duel(ben, computer(Level::Casual), true);
    home.app.sit_down(Some(ada)).unwrap();
    assert_eq!(home.turn(), left);
}
