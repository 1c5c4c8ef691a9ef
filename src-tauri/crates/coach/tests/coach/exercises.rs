use coach::{Exercise, Fact, Goal, Status, endings, lessons, puzzles};
use rules::{Line, MoveError, Position};

use crate::claims::ideas::check_hint;
use crate::claims::naive::after;
use crate::claims::oracle::Oracle;
use crate::lines;

pub fn step(lesson: &str, index: usize) -> &'static Exercise {
    &lessons().iter().find(|it| it.id == lesson).unwrap().steps[index].exercise
}

pub fn reached(exercise: &Exercise, played: &[Line]) -> Position {
    played.iter().fold(exercise.start.position().clone(), |position, &line| after(&position, line))
}

/// Every way to solve it, with the defence's replies.
pub fn solutions(exercise: &Exercise) -> Vec<Vec<Line>> {
    let (mut pending, mut solved) = (vec![Vec::new()], Vec::new());
    while let Some(mut played) = pending.pop() {
        let assessment = exercise.assess(&played).unwrap();
        played.extend(assessment.replies);
        match assessment.status {
            Status::Solved => solved.push(played),
            Status::Failed { .. } => {}
            Status::Open => {
                let position = reached(exercise, &played);
                pending.extend(position.free_lines().map(|line| [&played[..], &[line]].concat()));
            }
        }
    }
    solved
}

#[test]
fn true_hints_solve_every_step_puzzle_and_ending() {
    let steps = lessons().iter().flat_map(|lesson| &lesson.steps).map(|step| &step.exercise);
    let puzzles = puzzles().iter().chain(endings()).map(|puzzle| &puzzle.exercise);
    for exercise in steps.filter(|it| it.goal != Goal::CountChains).chain(puzzles) {
        let oracle = &mut Oracle::new(exercise.start.position(), 12);
        let (mut played, mut status) = (Vec::new(), Status::Open);
        while status == Status::Open {
            let hint = exercise.hint(&played).unwrap();
            assert_eq!(check_hint(oracle, &reached(exercise, &played), &hint), Ok(()));
            played.push(hint.line);
            let assessment = exercise.assess(&played).unwrap();
            played.extend(assessment.replies);
            status = assessment.status;
        }
        assert_eq!(status, Status::Solved, "{exercise:?}");
        if exercise.turns == u32::MAX {
            assert_eq!(reached(exercise, &played).winners(), [0]);
        }
    }
}

#[test]
fn the_first_mistake_is_named_and_punished() {
    let exercise = step("doubleDeal", 0);
    let assessment = exercise.assess(&lines("c1-c2 d1-d2 a2-a3")).unwrap();
    let Status::Failed { index: 0, best, fact: Fact::LostControl { boxes }, .. } =
        assessment.status
    else {
        panic!("{assessment:?}");
    };
    assert_eq!((vec![best], boxes.len()), (lines("d1-d2"), 2));
    assert_eq!(assessment.replies, lines("b2-b3 c2-c3 c3-d3 c3-c4 b3-b4 a3-a4"));
}

#[test]
fn a_half_hearted_handout_is_handed_back() {
    let assessment = step("handouts", 1).assess(&lines("a1-a2")).unwrap();
    assert!(matches!(assessment.status, Status::Failed { fact: Fact::HalfHearted { .. }, .. }));
    assert_eq!(assessment.replies, lines("a2-a3"));
}

#[test]
fn a_line_that_is_not_free_is_refused() {
    let exercise = step("doubleDeal", 0);
    assert_eq!(exercise.assess(&lines("a1-b1")), Err(MoveError::AlreadyDrawn));
    assert_eq!(exercise.hint(&lines("z1-z2")), None);
}
