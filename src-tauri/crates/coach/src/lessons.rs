//! The lessons, read from `data/lessons.txt`. Their words are in the UI's catalogue.

use std::sync::LazyLock;

use crate::picture::Picture;
use crate::{Exercise, Goal, Theme};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lesson {
    /// Stable: progress and words are kept by it.
    pub id: &'static str,
    pub steps: Vec<Step>,
    /// The puzzles and endings that practise it.
    pub theme: Theme,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    pub exercise: Exercise,
    pub view: View,
}

/// How a step is meant to be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub enum View {
    Board,
    /// The board, with the chain view on.
    Chains,
    /// Strings and coins.
    Coins,
}

/// Every lesson, in the order to take them.
pub fn lessons() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        let sections = include_str!("../data/lessons.txt").split("\nlesson ").skip(1);
        sections.map(|text| lesson(text).expect("the tests read every lesson")).collect()
    });
    &LESSONS
}

fn lesson(text: &'static str) -> Option<Lesson> {
    let mut parts = text.split("\nstep ");
    let (id, theme) = parts.next()?.trim().split_once(' ')?;
    Some(Lesson { id, theme: Theme::named(theme)?, steps: parts.map(step).collect::<Option<_>>()? })
}

fn step(text: &str) -> Option<Step> {
    let rows: Vec<&str> = text.trim_end().lines().collect();
    let (heading, rows) = rows.split_first()?;
    let [goal, number, view] = heading.split(' ').collect::<Vec<_>>().try_into().ok()?;
    let number = number.parse().ok()?;
    let (goal, turns) = match goal {
        "draw" => (Goal::DrawLine, number),
        "take" => (Goal::TakeBoxes { count: number }, 1),
        "safe" => (Goal::PlaySafe, number),
        "fewest" => (Goal::GiveFewest, number),
        "most" => (Goal::WinMost, number),
        "win" => (Goal::Win, number),
        "count" => (Goal::CountChains, number),
        _ => return None,
    };
    let view = match view {
        "board" => View::Board,
        "chains" => View::Chains,
        "coins" => View::Coins,
        _ => return None,
    };
    let picture = Picture::new(rows)?;
    let (lines, boxes) = (picture.highlighted_lines(), picture.highlighted_boxes());
    let has_last_move = picture.last_line().is_some();
    let (start, mark) = (picture.game()?, picture.mark());
    Some(Step {
        exercise: Exercise { start, goal, turns, lines, boxes, mark, has_last_move },
        view,
    })
}
