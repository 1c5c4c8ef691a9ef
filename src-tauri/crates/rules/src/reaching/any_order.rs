//! Taking moves back where nobody has to take a box. This needs no search.
//!
//! Only the lines that pass the turn can run out, and they are those beside no closed box. To open
//! a box costs one line and frees at least that one, so it never hurts. To open two with one line
//! saves a line. So each player opens all that they can, with as many double-crosses as there can
//! be, and if the lines run out even so, they do in every order.

use super::ReachError;
use super::pairs;
use super::rewind::{Rewind, Step};

pub fn open_every_box(rewind: &mut Rewind) -> Result<(), ReachError> {
    loop {
        for line in pairs::most_double_crosses(rewind) {
            rewind.take_back(line);
        }
        take_back_captures(rewind);
        if !rewind.has_closed_boxes() {
            return Ok(());
        }
        let pass = (0..rewind.line_count()).find(|&line| rewind.step(line) == Some(Step::Pass));
        rewind.take_back(pass.ok_or(ReachError::Unreachable)?);
    }
}

fn take_back_captures(rewind: &mut Rewind) {
    let mut waiting: Vec<usize> = (0..rewind.line_count()).collect();
    while let Some(line) = waiting.pop() {
        if rewind.step(line) == Some(Step::Capture) {
            rewind.take_back(line);
            waiting.extend(rewind.beside(line).flat_map(|square| rewind.sides(square)));
        }
    }
}
