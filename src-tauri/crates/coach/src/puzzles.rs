//! The puzzles and endings, read from `data`, where the example `puzzles` writes them.
//!
//! A row is a theme, a difficulty, the board's size, the starter, and the moves so far:
//! one character each, for the line's index in the grid.

use std::sync::LazyLock;

use rules::{Game, Grid, Line, Setup};

use crate::{Exercise, Goal};

/// The character of the line with index 0.
const FIRST_LINE: u8 = b'0';

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// Made from the board's size, its lines and the learner's lead, so it outlives any reordering.
    pub id: String,
    pub theme: Theme,
    pub difficulty: Difficulty,
    /// Its goal is always [`Goal::Win`]. A puzzle takes one turn, and an ending the rest of the game.
    pub exercise: Exercise,
}

/// The one idea that wins a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub enum Theme {
    /// Find the line that gives nothing away.
    SafeLine,
    /// Give away the smallest chain.
    GiveSmallest,
    /// Leave the last two boxes of a chain.
    DoubleDeal,
    /// Leave the last four boxes of a loop.
    LeaveFour,
    /// Open a chain of two in the middle.
    HardHearted,
    /// Take everything, where a double-deal would not win.
    TakeAll,
    /// Open a loop, though a chain would give no more boxes.
    OpenLoop,
    /// Find the safe line that makes the count of long chains right.
    ChainCount,
    /// Give boxes away, though a safe line exists.
    Sacrifice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(rename_all = "camelCase"))]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Theme {
    pub const ALL: [Theme; 9] = [
        Theme::SafeLine,
        Theme::GiveSmallest,
        Theme::DoubleDeal,
        Theme::LeaveFour,
        Theme::HardHearted,
        Theme::TakeAll,
        Theme::OpenLoop,
        Theme::ChainCount,
        Theme::Sacrifice,
    ];

    pub(crate) fn named(name: &str) -> Option<Theme> {
        Theme::ALL.into_iter().find(|it| format!("{it:?}") == name)
    }

    /// The id of the lesson that teaches it.
    pub fn lesson(self) -> &'static str {
        match self {
            Theme::SafeLine => "thirdSide",
            Theme::GiveSmallest => "smallest",
            Theme::DoubleDeal => "doubleDeal",
            Theme::LeaveFour => "loops",
            Theme::HardHearted => "handouts",
            Theme::TakeAll => "control",
            Theme::OpenLoop => "endgame",
            Theme::ChainCount => "longChainRule",
            Theme::Sacrifice => "sacrifice",
        }
    }
}

impl Difficulty {
    pub const ALL: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];
}

/// Every puzzle, the easiest first.
pub fn puzzles() -> &'static [Puzzle] {
    static PUZZLES: LazyLock<Vec<Puzzle>> =
        LazyLock::new(|| read(include_str!("../data/puzzles.txt"), 1));
    &PUZZLES
}

/// Positions to play to the end and win against a perfect defence, the easiest of each theme first.
/// The theme is the idea of the first turn. None is also a puzzle.
pub fn endings() -> &'static [Puzzle] {
    static ENDINGS: LazyLock<Vec<Puzzle>> =
        LazyLock::new(|| read(include_str!("../data/endings.txt"), u32::MAX));
    &ENDINGS
}

fn read(rows: &str, turns: u32) -> Vec<Puzzle> {
    rows.lines().map(|row| puzzle(row, turns).expect("the tests read every puzzle")).collect()
}

/// The puzzle for a date, with months and days from 1. None comes back until all have been shown.
pub fn daily(year: i32, month: u32, day: u32) -> &'static Puzzle {
    // Ids are hashes, so their order mixes themes and difficulties.
    let mut shuffled: Vec<&Puzzle> = puzzles().iter().collect();
    shuffled.sort_unstable_by_key(|puzzle| &puzzle.id);
    shuffled[day_number(year, month, day).rem_euclid(shuffled.len() as i64) as usize]
}

/// Days since a fixed date. The year is taken to start in March, which puts a leap day last.
fn day_number(year: i32, month: u32, day: u32) -> i64 {
    let months = 12 * i64::from(year) + i64::from(month) - 3;
    let (year, month) = (months.div_euclid(12), months.rem_euclid(12));
    let leap_days = year.div_euclid(4) - year.div_euclid(100) + year.div_euclid(400);
    365 * year + leap_days + (153 * month + 2) / 5 + i64::from(day)
}

fn puzzle(row: &str, turns: u32) -> Option<Puzzle> {
    let [theme, difficulty, size, starter, moves] =
        row.split(' ').collect::<Vec<_>>().try_into().ok()?;
    let (columns, rows) = size.split_once('x')?;
    let grid = Grid::new(columns.parse().ok()?, rows.parse().ok()?).ok()?;
    let mut start = Game::new(Setup::new(grid, 2, starter.parse().ok()?).ok()?);
    let lines: Vec<Line> = grid.lines().collect();
    for code in moves.bytes() {
        start.play(*lines.get(usize::from(code.checked_sub(FIRST_LINE)?))?).ok()?;
    }
    Some(Puzzle {
        id: id(&start),
        theme: Theme::named(theme)?,
        difficulty: Difficulty::ALL.into_iter().find(|it| format!("{it:?}") == difficulty)?,
        exercise: Exercise::new(start, Goal::Win, turns),
    })
}

/// FNV-1a, which unlike the standard hasher is the same in every build.
fn id(start: &Game) -> String {
    let (position, grid) = (start.position(), start.position().grid());
    let heading = [grid.columns(), grid.rows(), crate::scene::lead(position) as u8];
    let bytes = heading.into_iter().chain(grid.lines().map(|line| position.is_drawn(line).into()));
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let hash = bytes.fold(0xcbf2_9ce4_8422_2325, mix);
    format!("{:08x}", (hash ^ hash >> 32) as u32)
}
