use std::collections::HashSet;

use coach::{Difficulty, Puzzle, Status, Theme, daily, endings, lessons, puzzles};
use rules::{Line, Position, Square};

use crate::claims::facts::{can_double_deal, check_on_board};
use crate::claims::naive::*;
use crate::claims::oracle::Oracle;
use crate::exercises::reached;

#[test]
fn one_idea_wins_each_puzzle_and_just_its_lines_are_accepted() {
    for puzzle in puzzles() {
        let oracle = &mut Oracle::new(puzzle.exercise.start.position(), 18);
        let mut played = Vec::new();
        loop {
            let position = reached(&puzzle.exercise, &played);
            assert_eq!(position.turn(), Some(0));
            let wins = |&line: &Line| lead(&position) + oracle.value_of(&position, line) > 0;
            let winning: Vec<Line> = position.free_lines().filter(wins).collect();
            check_assessments(puzzle, &played, &winning);
            if !takes(&position, winning[0]) {
                assert!(
                    winning.iter().all(|&it| shows_theme(puzzle, &position, it)),
                    "{}",
                    puzzle.id
                );
                break;
            }
            assert!(winning.iter().all(|&line| takes(&position, line)), "{}", puzzle.id);
            played.push(winning[0]);
        }
    }
}

fn check_assessments(puzzle: &Puzzle, played: &[Line], winning: &[Line]) {
    let position = reached(&puzzle.exercise, played);
    for line in position.free_lines() {
        match puzzle.exercise.assess(&[played, &[line]].concat()).unwrap().status {
            Status::Failed { best, fact, .. } => {
                assert!(!winning.contains(&line) && winning.contains(&best), "{}", puzzle.id);
                assert_eq!(check_on_board(&position, line, best, &fact), Ok(()), "{}", puzzle.id);
            }
            status => {
                assert!(winning.contains(&line), "{}", puzzle.id);
                assert_eq!(status == Status::Open, takes(&position, line));
            }
        }
    }
}

/// Whether the line that ends the learner's turn fits the theme.
fn shows_theme(puzzle: &Puzzle, position: &Position, line: Line) -> bool {
    let (safe, gift) = (safe_lines(position), given(position, line).len());
    let fewest = position.free_lines().map(|it| given(position, it).len()).min();
    match puzzle.theme {
        Theme::SafeLine => gift == 0,
        Theme::ChainCount => gift == 0 && safe.len() > 2,
        Theme::GiveSmallest => safe.is_empty() && Some(gift) == fewest,
        Theme::DoubleDeal => gift == 2 && is_double_deal(position, line),
        Theme::LeaveFour => gift == 4 && is_double_deal(position, line),
        Theme::HardHearted => is_middle_of_pair(position, line),
        Theme::TakeAll => {
            on_offer(position).is_empty() && can_double_deal(puzzle.exercise.start.position())
        }
        Theme::OpenLoop => run_through(position, line).1,
        Theme::Sacrifice => gift > 0 && !safe.is_empty(),
        _ => false,
    }
}

/// Each box's top, bottom, left and right sides, row by row.
type Sides = Vec<Vec<[bool; 4]>>;

fn sides(position: &Position) -> Sides {
    let of = |column, row| Square { column, row }.sides().map(|side| position.is_drawn(side));
    let grid = position.grid();
    (0..grid.rows())
        .map(|row| (0..grid.columns()).map(|column| of(column, row)).collect())
        .collect()
}

fn upside_down(sides: &Sides) -> Sides {
    let flip = |&[top, bottom, left, right]: &[bool; 4]| [bottom, top, left, right];
    sides.iter().rev().map(|row| row.iter().map(flip).collect()).collect()
}

fn transposed(sides: &Sides) -> Sides {
    let flip = |[top, bottom, left, right]: [bool; 4]| [left, right, top, bottom];
    (0..sides[0].len()).map(|column| sides.iter().map(|row| flip(row[column])).collect()).collect()
}

#[test]
fn no_puzzle_is_a_mirror_or_rotation_of_another() {
    let mut seen = HashSet::new();
    for puzzle in puzzles().iter().chain(endings()) {
        let mut image = sides(puzzle.exercise.start.position());
        assert!(!seen.contains(&image), "{}", puzzle.id);
        for flip in [upside_down, transposed].repeat(4) {
            image = flip(&image);
            seen.insert(image.clone());
        }
    }
}

#[test]
fn they_are_many_and_varied_and_the_easy_ones_are_small() {
    let count = |fits: &dyn Fn(&Puzzle) -> bool| puzzles().iter().filter(|it| fits(it)).count();
    assert!(
        puzzles().iter().map(|puzzle| &puzzle.id).collect::<HashSet<_>>().len() == puzzles().len()
    );
    assert!(Difficulty::ALL.iter().all(|&level| count(&|it| it.difficulty == level) >= 100));
    for theme in Theme::ALL {
        assert!(count(&|it| it.theme == theme) >= 12);
        assert!(endings().iter().filter(|it| it.theme == theme).count() >= 4);
        assert!(lessons().iter().any(|lesson| lesson.id == theme.lesson()));
    }
    for puzzle in puzzles().iter().filter(|puzzle| puzzle.difficulty == Difficulty::Easy) {
        let position = puzzle.exercise.start.position();
        assert!(position.grid().square_count() <= 9 && position.free_count() <= 11);
    }
}

#[test]
fn the_daily_puzzle_goes_through_them_all_before_it_repeats() {
    let mut ids = Vec::new();
    for (year, february) in [(2027, 28), (2028, 29), (2029, 28)] {
        for (month, days) in (1..).zip([31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]) {
            ids.extend((1..=days).map(|day| &daily(year, month, day).id));
        }
    }
    let (cycle, later) = ids.split_at(puzzles().len());
    assert_eq!(cycle.iter().collect::<HashSet<_>>().len(), cycle.len());
    assert!(later.iter().eq(&ids[..later.len()]));
    assert!(puzzles().contains(daily(i32::MIN, u32::MAX, 0)));
}
