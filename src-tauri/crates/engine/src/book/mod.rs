//! The opening book for 4x4 boxes: the exact value and a best line of each position that the expert
//! can meet before a search is quick. Neither depends on the score. `examples/book` makes the file.

mod lines;

pub use lines::Lines;

use crate::board::{Board, Edge};
use crate::budget::Budget;

/// Entries in the order of their positions.
const FILE: &[u8] = include_bytes!("../../data/book.bin");

/// A position with nothing on offer, in its [standard](Lines::standard) form.
#[derive(Clone, Copy)]
pub struct Entry {
    pub position: Lines,
    pub best: u8,
    pub value: i8,
}

/// What the book says of a board.
pub struct Advice {
    pub value: i32,
    /// A best line, and those that are the same but for symmetry.
    pub best: Vec<Edge>,
}

impl Entry {
    /// Five bytes for the position, little-endian, then the line's index and the value.
    pub fn from_bytes([a, b, c, d, e, best, value]: [u8; 7]) -> Entry {
        let position = Lines(u64::from_le_bytes([a, b, c, d, e, 0, 0, 0]));
        Entry { position, best, value: value.cast_signed() }
    }

    pub fn to_bytes(self) -> [u8; 7] {
        let [a, b, c, d, e, ..] = self.position.0.to_le_bytes();
        [a, b, c, d, e, self.best, self.value.cast_unsigned()]
    }
}

pub fn advice(board: &Board, budget: &Budget) -> Option<Advice> {
    if !budget.allows_book() {
        return None;
    }
    let lines = Lines::of(board)?;
    let (entries, position) = (FILE.as_chunks().0, lines.standard());
    let at = entries.binary_search_by_key(&position, |&it| Entry::from_bytes(it).position).ok()?;
    let entry = Entry::from_bytes(entries[at]);
    let aim = position.without(entry.best).standard();
    let leads_there = |&edge: &Edge| lines.without(Lines::index(board, edge)).standard() == aim;
    Some(Advice { value: entry.value.into(), best: board.edges().filter(leads_there).collect() })
}
