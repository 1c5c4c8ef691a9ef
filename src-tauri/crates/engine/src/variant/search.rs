//! Alpha-beta on a net, as questions of the form "is the value at least this?".

use super::Table;
use super::net::{Link, Net, Step};
use crate::budget::{Budget, Stopped};

pub struct Search<'a> {
    pub table: &'a mut Table,
    pub budget: &'a Budget,
}

/// What is proved about a value.
pub struct Proof {
    pub at_least: i32,
    pub at_most: i32,
    /// A move that reaches `at_least`. `None` if any does.
    pub by: Option<Link>,
}

impl Proof {
    pub fn value(&self) -> Option<i32> {
        (self.at_least == self.at_most).then_some(self.at_least)
    }
}

impl Search<'_> {
    /// Asks about `first_goal`, then halves what is unknown until the budget ends.
    pub fn prove(&mut self, net: &Net, first_goal: i32) -> Proof {
        let mut proof = Proof { at_least: -net.boxes, at_most: net.boxes, by: None };
        let (steps, mut goal) = (net.steps(), first_goal);
        while !steps.is_empty() && proof.value().is_none() {
            goal = goal.clamp(proof.at_least + 1, proof.at_most);
            match self.best(&steps, goal) {
                Ok((bound, link)) if bound >= goal => (proof.at_least, proof.by) = (bound, link),
                Ok((bound, _)) => proof.at_most = bound,
                Err(Stopped) => break,
            }
            goal = proof.at_least.midpoint(proof.at_most);
        }
        if let Some(value) = net.known_value() {
            (proof.at_least, proof.at_most) = (value, value);
        }
        proof
    }

    /// A lower bound on the value that reaches `goal`, or else an upper bound below it.
    fn bound(&mut self, net: &Net, goal: i32) -> Result<i32, Stopped> {
        let [least, most] = self.known(net);
        if least >= goal || most < goal {
            return Ok(if least >= goal { least } else { most });
        }
        self.budget.draw(1)?;
        let (bound, _) = self.best(&net.steps(), goal)?;
        let bounds = if bound >= goal { [bound, most] } else { [least, bound] };
        self.table.store(net.key(), bounds, net.links().len());
        Ok(bound)
    }

    /// The same for the best of some steps, with the one that reaches the goal.
    fn best(&mut self, steps: &[Step], goal: i32) -> Result<(i32, Option<Link>), Stopped> {
        let answered = steps.iter().find(|step| {
            let [least, most] = self.known(&step.rest);
            step.gain + if step.keeps_turn { least } else { -most } >= goal
        });
        let mut best = i32::MIN;
        for step in answered.into_iter().chain(steps) {
            let bound = match step.keeps_turn {
                true => step.gain + self.bound(&step.rest, goal - step.gain)?,
                false => step.gain - self.bound(&step.rest, step.gain - goal + 1)?,
            };
            if bound >= goal {
                return Ok((bound, Some(step.link)));
            }
            best = best.max(bound);
        }
        Ok((best, None))
    }

    fn known(&self, net: &Net) -> [i32; 2] {
        let exact = net.known_value().map(|value| [value; 2]);
        exact.or_else(|| self.table.bounds(net.key())).unwrap_or([-net.boxes, net.boxes])
    }
}
