use coach::{Difficulty, Skill, Theme};

use super::*;
use crate::practice::{Date, Practice, Trend};

const DAY: crate::Millis = 24 * 60 * MINUTE;

/// On 4x2 boxes the rails are drawn, and the other player opens the top row.
const OPENED: &str =
    "a1-b1 b1-c1 c1-d1 d1-e1 a2-b2 b2-c2 c2-d2 d2-e2 a3-b3 b3-c3 c3-d3 d3-e3 a1-a2";
const GREEDY: &str = "b1-b2 c1-c2 d1-d2 e1-e2 a2-a3 b2-b3 c2-c3 d2-d3 e2-e3";
const DOUBLE_DEAL: &str = "b1-b2 c1-c2 e1-e2 d1-d2 a2-a3 b2-b3 c2-c3 d2-d3 e2-e3";

impl Home {
    /// The player has the second seat, and the first chance to double-deal.
    fn play_rails(&mut self, profile: ProfileId, other: Option<ProfileId>, ending: &str) {
        let seat = |profile, colour| Seat { profile, ..Seat::unnamed(colour) };
        let players = vec![seat(other, Colour::Blue), seat(Some(profile), Colour::Pink)];
        self.app.reset(Some(Setup { players, ..setup(4, 2) })).unwrap();
        self.play(&format!("{OPENED} {ending}"));
    }

    fn practice(&mut self, profile: Option<ProfileId>) -> Practice {
        while let Some(game) = self.app.unexamined_game(profile).unwrap() {
            self.app.keep_examined(&game.examine()).unwrap();
        }
        self.app.practice(profile).unwrap()
    }

    fn due(&mut self, profile: ProfileId) -> Vec<ExerciseId> {
        self.practice(Some(profile)).mistakes.into_iter().map(|it| it.exercise).collect()
    }

    fn double_dealing(&mut self, profile: ProfileId) -> (u32, u32, Trend, Vec<u32>) {
        let skills = self.practice(Some(profile)).skills;
        let report = skills.into_iter().find(|it| it.skill == Skill::DoubleDealing).unwrap();
        (report.taken, report.chances, report.trend, report.points)
    }

    fn daily(&mut self, profile: Option<ProfileId>, day: u8) -> &'static coach::Puzzle {
        let catalogue = self.app.catalogue(profile, Date { year: 2030, month: 3, day }).unwrap();
        let id = &json!(catalogue)["daily"];
        coach::puzzles().iter().find(|puzzle| puzzle.id == *id).unwrap()
    }
}

#[test]
fn a_skill_is_told_once_there_are_enough_chances_and_for_its_own_player_alone() {
    let mut home = Machine::new().launch();
    let [ada, ben] = ["Ada", "Ben"].map(|name| home.add_profile(name));
    for _ in 0..6 {
        home.play_rails(ada, Some(ben), GREEDY);
    }
    assert_eq!(home.double_dealing(ada), (0, 6, Trend::TooFew, vec![]));
    for _ in 0..6 {
        home.play_rails(ada, Some(ben), DOUBLE_DEAL);
    }
    assert_eq!(home.double_dealing(ada), (6, 12, Trend::Growing, vec![0, 0, 0, 100, 100, 100]));
    assert_eq!(home.double_dealing(ben), (0, 0, Trend::TooFew, vec![]));
    assert_eq!(home.practice(None).games, 0);

    let mut home = home.relaunch();
    assert!(home.app.unexamined_game(Some(ada)).unwrap().is_none());
    home.app.merge_profiles(ada, ben).unwrap();
    assert_eq!(home.practice(Some(ben)).games, 12);
}

#[test]
fn a_game_that_is_taken_back_and_finished_another_way_is_examined_again() {
    let mut home = Machine::new().launch();
    let ada = home.add_profile("Ada");
    home.play_rails(ada, None, GREEDY);
    let [mistake] = home.due(ada).try_into().unwrap();
    while home.turn().move_count > 13 {
        home.undo();
    }
    home.play(DOUBLE_DEAL);
    assert_eq!((home.double_dealing(ada).0, home.due(ada)), (1, vec![]));
    assert!(home.app.exercise(mistake).is_err());
}

#[test]
fn a_mistake_comes_back_ever_later_until_it_is_solved_unaided() {
    let mut home = Machine::new().launch();
    let ada = home.add_profile("Ada");
    home.play_rails(ada, None, GREEDY);
    let [mistake] = home.due(ada).try_into().unwrap();
    let open = home.app.exercise(mistake.clone()).unwrap();
    assert_eq!(open.exercise.start.position().scores(), [2, 0]);
    assert_eq!(open.hint(&[]).unwrap().line, line("e1-e2"));

    for days in [1, 3, 7] {
        home.app.note_slip(&mistake).unwrap();
        home = home.relaunch();
        home.app.note_slip(&mistake).unwrap();
        home.follow_hints(Some(ada), mistake.clone(), 0);
        home.machine.wait(days * DAY - DAY / 2);
        assert_eq!(home.due(ada), []);
        home.machine.wait(DAY / 2);
        assert_eq!(home.due(ada), std::slice::from_ref(&mistake));
    }
    home.follow_hints(Some(ada), mistake, 0);
    home.machine.wait(100 * DAY);
    assert_eq!(home.due(ada), []);

    let (mut other, path) = (Machine::new().launch(), home.machine.path("all.dabbackup"));
    home.app.back_up(&path).unwrap();
    other.app.restore(&path).unwrap();
    assert_eq!((other.practice(Some(ada)).games, other.due(ada)), (1, vec![]));
}

#[test]
fn what_is_next_goes_through_each_lesson_its_puzzles_and_an_ending() {
    let mut home = Machine::new().launch();
    let mut path = Vec::new();
    while path.len() < 100 {
        let next = home.practice(None).next.unwrap().exercise;
        home.follow_hints(None, next.clone(), 0);
        path.push(match next {
            ExerciseId::Lesson { id, .. } => id,
            other => json!(other)["kind"].as_str().unwrap().into(),
        });
    }
    path.dedup();
    let start =
        "rules thirdSide puzzle ending chains smallest puzzle ending doubleDeal puzzle ending";
    assert!(path.join(" ").starts_with(start), "{path:?}");
    let counting =
        "seeChains countChains whyCount longChainRule countOnFour countOnFive puzzle ending";
    assert!(path.join(" ").contains(counting), "{path:?}");
}

#[test]
fn a_weak_skill_comes_before_the_course() {
    let mut home = Machine::new().launch();
    let ada = home.add_profile("Ada");
    for _ in 0..10 {
        home.play_rails(ada, None, GREEDY);
    }
    let next = home.practice(Some(ada)).next.unwrap();
    let lesson = ExerciseId::Lesson { id: "doubleDeal".into(), step: 0 };
    assert_eq!((next.exercise, next.skill), (lesson, Some(Skill::DoubleDealing)));
}

#[test]
fn the_daily_puzzle_starts_easy_stays_for_the_day_and_grows_with_its_player() {
    let mut home = Machine::new().launch();
    let [ada, ben] = ["Ada", "Ben"].map(|name| Some(home.add_profile(name)));
    let mut hardest = Difficulty::Easy;
    for day in 1..=28 {
        let puzzle = home.daily(ada, day);
        assert!(!home.solved(ada).contains(&puzzle.id));
        assert!(day > 3 || puzzle.difficulty == Difficulty::Easy);
        home.solve(ada, &puzzle.id);
        assert_eq!(home.daily(ada, day), puzzle);
        hardest = hardest.max(puzzle.difficulty);

        let first = home.daily(ben, day);
        assert_eq!((first.theme, first.difficulty), (Theme::SafeLine, Difficulty::Easy));
    }
    assert!(hardest > Difficulty::Easy);
}
