use crate::{Direction, Grid, Line, Shape, Square};

/// How a game differs from the plain one, which is the default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(default, rename_all = "camelCase"))]
pub struct Variant {
    /// Lines that are there before the first move.
    pub drawn: Vec<Line>,
    /// The boxes that each player's score starts from. Empty if all start from none.
    pub handicap: Vec<u32>,
    /// While a box can be closed, no other line may be drawn.
    pub must_take: bool,
    /// The lowest score wins.
    pub misere: bool,
}

/// A pattern of lines to start with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(rename_all = "camelCase"))]
pub enum Start {
    Empty,
    /// The whole border.
    Swedish,
    /// The left and bottom borders.
    Icelandic,
    /// A quarter of the lines, scattered so that no box has three sides.
    Random,
}

impl Start {
    /// In the grid's order. Only `Random` uses the seed.
    pub fn lines(self, grid: Grid, seed: u64) -> Vec<Line> {
        self.lines_on(&grid.into(), seed)
    }

    /// The same on any board. The rim of a hole is part of its border, and a box that stands
    /// alone keeps its top open.
    pub fn lines_on(self, shape: &Shape, seed: u64) -> Vec<Line> {
        let on_border = |line: &Line| shape.squares_beside(*line).contains(&None);
        let left_or_bottom = |line: &Line| {
            let [before, after] = shape.squares_beside(*line);
            if line.direction() == Direction::Down { before.is_none() } else { after.is_none() }
        };
        let tops_a_lone_box = |line: &Line| {
            let is_lone = |it: Square| it.sides()[0] == *line && it.sides().iter().all(on_border);
            !shape.is_rectangle() && shape.squares_beside(*line)[1].is_some_and(is_lone)
        };
        match self {
            Start::Empty => Vec::new(),
            Start::Swedish => {
                shape.lines().filter(on_border).filter(|it| !tops_a_lone_box(it)).collect()
            }
            Start::Icelandic => shape.lines().filter(left_or_bottom).collect(),
            Start::Random => scatter(shape, seed),
        }
    }

    /// The pattern of lines that are in the grid's order. Any unknown one counts as `Random`.
    pub fn of(grid: Grid, lines: &[Line]) -> Start {
        Start::on(&grid.into(), lines)
    }

    /// The same on any board.
    pub fn on(shape: &Shape, lines: &[Line]) -> Start {
        [Start::Empty, Start::Swedish, Start::Icelandic]
            .into_iter()
            .find(|start| start.lines_on(shape, 0) == lines)
            .unwrap_or(Start::Random)
    }
}

fn scatter(shape: &Shape, seed: u64) -> Vec<Line> {
    let grid = shape.grid();
    let mut shuffled: Vec<(usize, Line)> = shape.lines().enumerate().collect();
    shuffled.sort_by_cached_key(|&(index, _)| mix(mix(seed) ^ index as u64));
    let mut sides = vec![0u8; grid.square_count()];
    shuffled.retain(|&(_, line)| {
        let beside = || {
            let squares = shape.squares_beside(line).into_iter().flatten();
            squares.filter_map(|square| grid.square_index(square))
        };
        let safe = beside().all(|square| sides[square] < 2);
        beside().for_each(|square| sides[square] += u8::from(safe));
        safe
    });
    shuffled.truncate(shape.line_count() / 4);
    shuffled.sort_by_key(|&(index, _)| index);
    shuffled.into_iter().map(|(_, line)| line).collect()
}

/// SplitMix64's finaliser, so that a seed gives the same start everywhere.
pub(crate) fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}
