//! MTD(f): finds a value by null-window searches, which each ask "is it at least this?". They are
//! far cheaper than a search for the value itself, which has the parity of the boxes left, so they
//! step by two.

use std::ops::RangeInclusive;

use crate::budget::Stopped;

/// Values are usually near the first goal. After this many steps, they double in length.
const SHORT_STEPS: u32 = 4;

/// What is proved about a value so far.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    at_least: i32,
    at_most: i32,
}

impl Bounds {
    pub fn unknown(boxes: i32) -> Bounds {
        Bounds { at_least: -boxes, at_most: boxes }
    }

    pub fn exactly(value: i32) -> Bounds {
        Bounds { at_least: value, at_most: value }
    }

    pub fn value(self) -> Option<i32> {
        (self.at_least == self.at_most).then_some(self.at_least)
    }

    pub fn at_least(self) -> i32 {
        self.at_least
    }

    pub fn at_most(self) -> i32 {
        self.at_most
    }

    pub fn clamp(self, estimate: i32) -> i32 {
        estimate.clamp(self.at_least, self.at_most)
    }

    /// The least and the most that `function` makes of the values that are still possible.
    pub fn map(self, function: impl Fn(i32) -> i32) -> RangeInclusive<i32> {
        let values = || (self.at_least..=self.at_most).step_by(2).map(&function);
        values().fold(i32::MAX, i32::min)..=values().fold(i32::MIN, i32::max)
    }

    /// Asks until the bounds meet, or `reaches` stops. It gives a lower bound if the goal is reached.
    pub(super) fn narrow(
        &mut self,
        first_goal: i32,
        mut reaches: impl FnMut(i32) -> Result<Option<i32>, Stopped>,
        mut report: impl FnMut(Bounds),
    ) {
        // Rounds up to the parity of the value: with 25 boxes, 0 becomes 1.
        let mut goal = first_goal + ((first_goal ^ self.at_most) & 1);
        let mut asked: u32 = 0;
        while self.value().is_none() {
            goal = goal.clamp(self.at_least + 2, self.at_most);
            let stride = 1 << asked.saturating_sub(SHORT_STEPS).min(16);
            report(*self);
            let Ok(reached) = reaches(goal) else { return };
            match reached {
                Some(bound) => {
                    // A selective search can contradict its earlier answers.
                    self.at_least = bound.min(self.at_most);
                    goal = self.at_least;
                }
                None => self.at_most = goal - 2,
            }
            let step = 2 * stride.min((self.at_most - self.at_least) / 4 + 1);
            goal += if reached.is_some() { step } else { -step };
            asked += 1;
        }
    }
}
