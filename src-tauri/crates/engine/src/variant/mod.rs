//! Play and proofs under must-take and misère, where the main solver's shortcuts are false.

mod analysis;
mod exchange;
mod levels;
mod misere;
mod must_take;
mod net;
mod playout;
mod search;
mod table;

use rules::Position;

pub use table::Table;

use crate::board::Board;
use crate::budget::Budget;

/// At least one of the two holds.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    must_take: bool,
    misere: bool,
}

/// A position under such rules, with the means to think about it.
pub struct Study<'a> {
    position: &'a Position,
    board: Board,
    rules: Rules,
    table: &'a mut Table,
    budget: &'a Budget,
}

impl Rules {
    /// `None` for the standard rules, whatever the start and the handicap.
    fn of(position: &Position) -> Option<Rules> {
        let (must_take, misere) = (position.must_take(), position.is_misere());
        (must_take || misere).then_some(Rules { must_take, misere })
    }

    /// What taking these boxes adds to the taker's value.
    fn worth(self, boxes: i32) -> i32 {
        if self.misere { -boxes } else { boxes }
    }
}

impl<'a> Study<'a> {
    /// `None` under the standard rules.
    pub fn new(position: &'a Position, table: &'a mut Table, budget: &'a Budget) -> Option<Self> {
        let Some(rules) = Rules::of(position) else {
            table.release();
            return None;
        };
        Some(Study { position, board: Board::new(position), rules, table, budget })
    }
}
