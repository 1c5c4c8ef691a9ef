//! How many puzzles of each kind to find, and what makes each easy or hard.

use std::ops::RangeInclusive;

use coach::Difficulty::{self, Easy, Hard, Medium};
use coach::Theme::{self, *};

pub struct Batch {
    pub difficulty: Difficulty,
    pub theme: Theme,
    pub count: usize,
    pub sizes: &'static [(u32, u32)],
    pub free_lines: RangeInclusive<usize>,
    pub safe_lines: RangeInclusive<usize>,
}

const SMALL: &[(u32, u32)] = &[(3, 2), (4, 2), (3, 3)];
const MIDDLING: &[(u32, u32)] = &[(3, 3), (4, 3), (4, 4)];
const LARGE: &[(u32, u32)] = &[(4, 4), (5, 4), (5, 5)];

pub const PLAN: [Batch; 18] = [
    batch(Easy, SafeLine, 36, SMALL, 6..=11, 1..=3),
    batch(Easy, GiveSmallest, 36, SMALL, 5..=10, 0..=0),
    batch(Easy, DoubleDeal, 30, SMALL, 5..=10, 0..=0),
    batch(Medium, SafeLine, 12, LARGE, 16..=26, 1..=1),
    batch(Medium, GiveSmallest, 12, MIDDLING, 13..=18, 0..=0),
    batch(Medium, DoubleDeal, 18, MIDDLING, 11..=17, 0..=0),
    batch(Medium, LeaveFour, 18, MIDDLING, 8..=16, 0..=0),
    batch(Medium, HardHearted, 18, MIDDLING, 9..=15, 0..=0),
    batch(Medium, TakeAll, 18, MIDDLING, 8..=15, 0..=0),
    batch(Medium, ChainCount, 18, MIDDLING, 11..=16, 3..=5),
    batch(Medium, Sacrifice, 12, MIDDLING, 10..=14, 1..=3),
    batch(Hard, DoubleDeal, 12, LARGE, 18..=26, 0..=2),
    batch(Hard, LeaveFour, 12, LARGE, 17..=26, 0..=2),
    batch(Hard, HardHearted, 12, LARGE, 17..=26, 0..=0),
    batch(Hard, TakeAll, 12, LARGE, 16..=26, 0..=0),
    batch(Hard, OpenLoop, 12, MIDDLING, 8..=20, 0..=0),
    batch(Hard, ChainCount, 24, LARGE, 19..=28, 5..=9),
    batch(Hard, Sacrifice, 24, LARGE, 18..=28, 1..=6),
];

pub const ENDINGS: [Batch; 12] = [
    batch(Easy, SafeLine, 4, SMALL, 7..=11, 1..=2),
    batch(Easy, GiveSmallest, 4, SMALL, 8..=12, 0..=0),
    batch(Easy, DoubleDeal, 2, SMALL, 7..=11, 0..=0),
    batch(Medium, DoubleDeal, 2, &[(4, 4)], 13..=17, 0..=0),
    batch(Medium, LeaveFour, 4, MIDDLING, 11..=16, 0..=0),
    batch(Medium, HardHearted, 4, MIDDLING, 11..=16, 0..=0),
    batch(Medium, TakeAll, 4, MIDDLING, 10..=15, 0..=0),
    batch(Medium, ChainCount, 4, &[(3, 3)], 12..=14, 3..=6),
    batch(Medium, ChainCount, 4, &[(4, 4)], 19..=21, 3..=5),
    batch(Hard, ChainCount, 4, &[(4, 4)], 22..=24, 6..=10),
    batch(Hard, Sacrifice, 4, MIDDLING, 13..=20, 1..=3),
    batch(Hard, OpenLoop, 4, MIDDLING, 10..=20, 0..=0),
];

const fn batch(
    difficulty: Difficulty,
    theme: Theme,
    count: usize,
    sizes: &'static [(u32, u32)],
    free_lines: RangeInclusive<usize>,
    safe_lines: RangeInclusive<usize>,
) -> Batch {
    Batch { difficulty, theme, count, sizes, free_lines, safe_lines }
}
