//! What the words of each lesson say, proved.

use std::collections::{BTreeSet, HashMap};

use coach::{Fact, Goal, Mark, Parity, Status, lessons, overview};
use rules::{Line, Position};

use crate::claims::naive::*;
use crate::claims::oracle::Oracle;
use crate::exercises::{reached, solutions, step};
use crate::lines;

const WORDS: &str = include_str!("../../../../../ui/text/lessons.en.ts");

/// For each step that is played to win: the lesson, the step, the only lines that the learner's
/// first turn may end with, the boxes that it gives, and the final score under best play.
const WINS: [(&str, usize, &str, usize, [u32; 2]); 35] = [
    ("doubleDeal", 0, "d1-d2", 2, [7, 2]),
    ("doubleDeal", 1, "e1-e2", 2, [10, 2]),
    ("doubleDeal", 2, "b4-c4", 2, [10, 2]),
    ("loops", 1, "a2-b2", 4, [6, 4]),
    ("loops", 2, "b2-b3 c2-c3 c2-d2", 4, [11, 4]),
    ("handouts", 0, "a2-a3", 2, [6, 2]),
    ("handouts", 1, "a2-b2", 2, [6, 2]),
    ("handouts", 2, "c3-d3", 2, [5, 4]),
    ("control", 0, "e1-e2", 2, [8, 4]),
    ("control", 1, "a3-b3 b3-c3 c3-d3 d3-e3 b2-b3 d2-d3 b3-b4 d3-d4", 4, [8, 4]),
    ("control", 2, "a4-b4 a3-a4", 1, [8, 1]),
    ("whyCount", 0, "b1-c1", 0, [4, 2]),
    ("whyCount", 1, "a1-a2", 0, [8, 1]),
    ("whyCount", 2, "c1-d1 d1-d2", 0, [6, 3]),
    ("longChainRule", 0, "c2-d2", 0, [4, 2]),
    ("longChainRule", 1, "b1-b2", 0, [5, 4]),
    ("longChainRule", 2, "b1-c1", 0, [6, 3]),
    ("countOnFour", 0, "b2-c2", 0, [6, 3]),
    ("countOnFour", 1, "a3-b3", 0, [7, 2]),
    ("countOnFour", 2, "a1-b1 a1-a2", 0, [6, 3]),
    ("countOnFive", 0, "c1-c2", 0, [14, 2]),
    ("countOnFive", 1, "d3-d4", 0, [10, 6]),
    ("countOnFive", 2, "c1-c2", 0, [12, 4]),
    ("countOnFive", 3, "c2-c3", 0, [10, 6]),
    ("shortChains", 0, "a1-b1 c1-d1 a4-b4 a1-a2 d1-d2 a3-a4", 1, [5, 4]),
    ("shortChains", 1, "a4-b4 a3-a4", 1, [6, 3]),
    ("sacrifice", 0, "c2-d2 c3-d3", 1, [6, 3]),
    ("sacrifice", 1, "b2-b3", 2, [5, 4]),
    ("endgame", 0, "a2-b2 b2-c2 b1-b2 b2-b3", 4, [5, 4]),
    ("endgame", 1, "e2-e3", 2, [8, 4]),
    ("endgame", 2, "a1-b1 a1-a2", 1, [5, 3]),
    ("coins", 2, "d1-d2", 2, [7, 2]),
    ("nimstring", 0, "a2-b2", 0, [6, 2]),
    ("nimstring", 1, "d4-e4", 0, [10, 6]),
    ("nimstring", 2, "e3-e4 e4-e5", 0, [14, 2]),
];

fn start(lesson: &str, index: usize) -> &'static Position {
    step(lesson, index).start.position()
}

#[test]
fn every_lesson_and_step_has_short_words() {
    let mut keys = BTreeSet::new();
    for lesson in lessons() {
        let steps =
            (0..lesson.steps.len()).flat_map(|it| [format!("{it}.task"), format!("{it}.done")]);
        let names = steps.chain(["title".into(), "summary".into(), "advice".into()]);
        keys.extend(names.map(|name| format!("lesson.{}.{name}", lesson.id)));
        assert!((2..=4).contains(&lesson.steps.len()));
        assert!(lesson.steps.iter().all(|step| step.exercise.start.position().turn() == Some(0)));
    }
    let quoted: Vec<&str> = WORDS.split('\'').skip(1).step_by(2).collect();
    assert_eq!(quoted.iter().step_by(2).map(|&key| key.to_owned()).collect::<BTreeSet<_>>(), keys);
    assert!(quoted.iter().all(|text| text.chars().count() <= 130));
    assert_eq!(lessons().len(), 19);
}

#[test]
fn only_the_taught_lines_win_and_by_the_stated_score() {
    let steps = lessons().iter().flat_map(|lesson| &lesson.steps);
    let to_win = steps.filter(|step| matches!(step.exercise.goal, Goal::Win | Goal::WinMost));
    assert_eq!(to_win.count(), WINS.len());
    for (lesson, index, endings, gift, [own, other]) in WINS {
        let (exercise, start) = (step(lesson, index), start(lesson, index));
        let oracle = &mut Oracle::new(start, 20);
        assert_eq!((own + other) as usize, start.grid().square_count());
        assert_eq!(
            lead(start) + oracle.value(start),
            own as i32 - other as i32,
            "{lesson} {index}"
        );
        let mut accepted = BTreeSet::new();
        for played in solutions(exercise) {
            let turn =
                (0..).find(|&it| !takes(&reached(exercise, &played[..it]), played[it])).unwrap();
            assert_eq!(given(&reached(exercise, &played[..turn]), played[turn]).len(), gift);
            accepted.insert(played[turn]);
            let end = reached(exercise, &played);
            assert_eq!(
                lead(&end) + oracle.value(&end),
                own as i32 - other as i32,
                "{lesson} {index}"
            );
        }
        assert_eq!(accepted, lines(endings).into_iter().collect(), "{lesson} {index}");
    }
}

#[test]
fn the_first_lessons_accept_just_what_they_ask_for() {
    let firsts = |lesson, index| -> BTreeSet<Line> {
        solutions(step(lesson, index)).iter().map(|played| played[0]).collect()
    };
    assert_eq!(firsts("rules", 0).len(), 12);
    let takings = [("rules", 1, 1), ("rules", 2, 2), ("chains", 0, 3), ("chains", 1, 5)];
    for (lesson, index, boxes) in
        takings.into_iter().chain([("loops", 0, 4), ("coins", 0, 1), ("coins", 1, 4)])
    {
        let (exercise, solved) = (step(lesson, index), solutions(step(lesson, index)));
        assert_eq!(on_offer(start(lesson, index)).len(), boxes);
        assert!(!solved.is_empty());
        assert!(
            solved.iter().all(|played| reached(exercise, played).scores() == [boxes as u32, 0])
        );
    }
    for index in 0..2 {
        assert_eq!(
            firsts("thirdSide", index),
            safe_lines(start("thirdSide", index)).into_iter().collect()
        );
        for played in solutions(step("smallest", index)) {
            let position = reached(step("smallest", index), &played);
            assert!(position.scores() == [0, 1] && on_offer(&position).len() > 2);
        }
    }
    assert!(2 * firsts("thirdSide", 1).len() < start("thirdSide", 1).free_count());
}

#[test]
fn the_counts_are_as_the_words_say() {
    for (lesson, index, wanted, now, opened) in [
        ("longChainRule", 0, Parity::Even, 0, 2),
        ("longChainRule", 1, Parity::Odd, 1, 3),
        ("longChainRule", 2, Parity::Even, 0, 2),
        ("whyCount", 0, Parity::Even, 1, 2),
        ("whyCount", 1, Parity::Odd, 2, 1),
        ("whyCount", 2, Parity::Even, 0, 2),
        ("countOnFour", 0, Parity::Even, 0, 2),
        ("countOnFour", 1, Parity::Odd, 1, 1),
        ("countOnFour", 2, Parity::Even, 1, 2),
        ("countOnFive", 0, Parity::Odd, 1, 1),
        ("countOnFive", 1, Parity::Odd, 2, 3),
        ("countOnFive", 2, Parity::Even, 2, 2),
        ("sacrifice", 0, Parity::Even, 1, 2),
        ("sacrifice", 1, Parity::Even, 1, 2),
    ] {
        let (position, line) = (start(lesson, index), solutions(step(lesson, index))[0][0]);
        let count = overview(position).count.unwrap();
        assert_eq!((count.wants[0], count.long_chains), (wanted, now), "{lesson} {index}");
        let (oracle, next) = (&mut Oracle::new(position, 20), after(position, line));
        let counts: Vec<u32> =
            (0..4).filter(|&count| oracle.can_end(&next, 1, |it| it == count)).collect();
        assert_eq!(counts, [opened], "{lesson} {index}");
    }
    for (lesson, starters) in [
        ("longChainRule", &[0, 1, 0][..]),
        ("countOnFour", &[0, 1, 0]),
        ("countOnFive", &[0, 0, 1, 0]),
    ] {
        let starter = |index| step(lesson, index).start.setup().starter();
        assert_eq!((0..starters.len()).map(starter).collect::<Vec<_>>(), starters, "{lesson}");
    }
    // Here the defence has as good ways to lose with fewer, but the one that is played out has three.
    assert_eq!(step("countOnFive", 3).coming_chains().unwrap().long_chains(), 3);
    assert_eq!(lead(start("endgame", 0)), 2);
    for position in [start("sacrifice", 0), start("sacrifice", 1)] {
        let (oracle, safe) = (&mut Oracle::new(position, 20), safe_lines(position));
        assert_eq!(
            safe.iter().map(|&it| oracle.value_of(position, it)).collect::<Vec<_>>(),
            [-9, -9]
        );
    }
}

#[test]
fn each_count_has_one_answer_however_best_play_goes() {
    let answers = [("seeChains", 1, 2), ("seeChains", 2, 3)].into_iter();
    let answers =
        answers.chain([("countChains", 0, 2), ("countChains", 1, 1), ("countChains", 2, 3)]);
    let steps = lessons().iter().flat_map(|lesson| &lesson.steps);
    assert_eq!(steps.filter(|it| it.exercise.goal == Goal::CountChains).count(), 5);
    for (lesson, index, answer) in answers {
        let position = start(lesson, index);
        let oracle = &mut Oracle::new(position, 20);
        let can_make =
            |&count: &u32| (0..2).any(|opener| oracle.can_end(position, opener, |it| it == count));
        assert_eq!((0..5).filter(can_make).collect::<Vec<_>>(), [answer], "{lesson} {index}");
        assert_eq!(step(lesson, index).coming_chains().unwrap().long_chains(), answer);
    }
}

#[test]
fn a_mark_says_what_the_solution_does_with_its_boxes() {
    let exercises = lessons().iter().flat_map(|lesson| &lesson.steps).map(|step| &step.exercise);
    for exercise in exercises.filter(|it| it.mark != Mark::Look) {
        for played in solutions(exercise) {
            let end = reached(exercise, &played);
            let offered = on_offer(&end);
            let fate = |&square| end.owner(square).or(offered.contains(&square).then_some(0));
            let fates: BTreeSet<_> = exercise.boxes.iter().map(fate).collect();
            let wanted = match exercise.mark {
                Mark::Take => Some(0),
                Mark::Give => Some(1),
                _ => None,
            };
            assert_eq!(fates, [wanted].into(), "{exercise:?}");
        }
    }
}

#[test]
fn the_double_deal_is_played_out_both_ways() {
    let exercise = step("doubleDeal", 0);
    for (first, scores) in [("d1-d2", [7, 2]), ("c1-c2", [3, 6])] {
        let played = [lines(first), exercise.play_out(&lines(first)).unwrap()].concat();
        assert_eq!(reached(exercise, &played).scores(), scores);
    }
}

#[test]
fn the_nimstring_answers_win_nimstring() {
    for index in 0..3 {
        let known = &mut HashMap::new();
        for played in solutions(step("nimstring", index)) {
            assert!(!wins_nimstring(&after(start("nimstring", index), played[0]), known));
        }
    }
}

#[test]
fn where_the_words_speak_of_the_computers_move_it_is_the_last_one() {
    for (lesson, index, line) in [
        ("loops", 0, "b2-c2"),
        ("handouts", 0, "a1-a2"),
        ("nimstring", 1, "d2-e2"),
        ("nimstring", 2, "e1-e2"),
    ] {
        let exercise = step(lesson, index);
        let last = exercise.start.moves().last().unwrap();
        assert_eq!((exercise.has_last_move, last.player(), last.line()), (true, 1, lines(line)[0]));
    }
}

#[test]
fn a_double_deal_made_too_soon_is_not_told_to_take_everything() {
    let status = step("doubleDeal", 1).assess(&lines("e1-e2")).unwrap().status;
    assert!(
        matches!(status, Status::Failed { fact: Fact::LeftTooSoon { take: 2, .. }, .. }),
        "{status:?}"
    );
}
