//! Taking moves back under must-take, where a turn could pass only with no box on offer.
//!
//! Each turn then took one whole chain or loop, and which boxes made it up has to be searched for.
//! The first turn alone is free, since the start lines may offer any boxes.

use std::collections::HashSet;

use super::ReachError;
use super::rewind::{Rewind, Step};
use crate::variant::mix;

/// The search gives up after this much work, which is counted in lines looked at.
const MOST_WORK: usize = 100_000_000;
const WORK_OF_A_STEP: usize = 100;

/// A position on the path of the search.
struct Node {
    on_offer: Vec<usize>,
    /// Of the lines taken back.
    hash: u64,
    /// The line taken back last. The next is looked for from there on, where one is likeliest.
    latest: usize,
    /// How many of its candidates were looked at.
    tried: usize,
    /// Any line that passes the turn is as good as another, so one is tried.
    has_passed: bool,
}

pub fn back_to_first_turn(rewind: &mut Rewind) -> Result<(), ReachError> {
    let on_offer = (0..rewind.box_count()).filter(|&square| rewind.is_on_offer(square)).collect();
    let mut path = vec![Node { on_offer, hash: 0, latest: 0, tried: 0, has_passed: false }];
    let (mut seen, mut work) = (HashSet::new(), 0);
    while !rewind.only_mover_has_boxes() {
        let node = path.last_mut().ok_or(ReachError::Unreachable)?;
        let tried_before = node.tried;
        let next = node.next_line(rewind);
        work += WORK_OF_A_STEP + node.tried - tried_before;
        if work > MOST_WORK {
            return Err(ReachError::GaveUp);
        }
        let Some(line) = next else {
            path.pop();
            rewind.put_back();
            continue;
        };
        rewind.take_back(line);
        let child = node.after(line, rewind);
        if seen.insert((child.hash, rewind.mover())) {
            path.push(child);
        } else {
            rewind.put_back();
        }
    }
    Ok(())
}

impl Node {
    fn after(&self, line: usize, rewind: &Rewind) -> Node {
        let nearby = self.on_offer.iter().copied().chain(rewind.beside(line));
        Node {
            on_offer: nearby.filter(|&square| rewind.is_on_offer(square)).collect(),
            hash: self.hash ^ mix(line as u64),
            latest: line,
            tried: 0,
            has_passed: false,
        }
    }

    /// Captures come first, since long chains use up the fewest lines on passing the turn.
    fn next_line(&mut self, rewind: &Rewind) -> Option<usize> {
        // One line offers at most two boxes, and no capture adds to their number.
        let choices = match self.on_offer.len() {
            0 => rewind.line_count(),
            boxes @ 1..=2 => 4 * boxes,
            _ => return None,
        };
        loop {
            let wanted =
                *[Step::Capture, Step::Pass, Step::DoubleCross].get(self.tried / choices)?;
            if wanted == Step::Pass && self.has_passed {
                self.tried = 2 * choices;
                continue;
            }
            let choice = self.tried % choices;
            self.tried += 1;
            let line = match self.on_offer.get(choice / 4) {
                Some(&square) => rewind.sides(square)[choice % 4],
                None => (self.latest + choice) % choices,
            };
            if rewind.step(line) != Some(wanted) {
                continue;
            }
            if wanted != Step::Pass {
                return Some(line);
            }
            if self.on_offer.iter().all(|&square| rewind.sides(square).contains(&line)) {
                self.has_passed = true;
                return Some(line);
            }
        }
    }
}
