//! Nimstring: who must first make a loony move, and so loses control.
//!
//! A region's nimber is the least number that none of its moves reaches (the mex), and regions add
//! up by XOR. The player to move loses if the sum is 0.

mod net;
mod pairing;
mod regions;
mod report;
mod search;
mod shape;
mod sum;
mod table;

pub use pairing::is_paired;
pub use regions::{Move, Region};
pub use report::{NimRegion, Nimstring, report};
pub use search::Search;
pub use sum::{Sum, difficulty};
pub use table::Table;

use crate::board::Board;
use crate::budget::Stopped;

impl Search<'_> {
    /// Whether the player to move loses control of a board with nothing on offer.
    pub fn is_zero(&mut self, board: &Board) -> Result<bool, Stopped> {
        Sum::new(&Region::all(board), self)?.is_zero(self)
    }
}
