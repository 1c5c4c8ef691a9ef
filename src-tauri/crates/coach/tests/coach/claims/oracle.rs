//! True values: by trying every move where that is feasible, and from a solver of its own beyond.

use std::collections::HashSet;

use engine::{Engine, Limits};
use rules::{Line, Player, Position};

use super::naive::{after, box_worth, is_double_deal, on_offer, run_through, takes};

pub struct Oracle {
    /// The free lines that the table covers, a bit each.
    lines: Vec<Line>,
    /// By the set of those lines that is still free.
    table: Vec<i8>,
    engine: Engine,
}

impl Oracle {
    /// It searches exhaustively from `base` on, if that has at most `most_lines` free.
    pub fn new(base: &Position, most_lines: usize) -> Oracle {
        let lines: Vec<Line> =
            base.free_lines().filter(|_| base.free_count() <= most_lines).collect();
        let sides = |square: rules::Square| mask(&lines, |line| square.sides().contains(&line));
        let beside = |&line: &Line| base.shape().squares_beside(line).map(|it| it.map_or(0, sides));
        let boxes: Vec<[usize; 2]> = lines.iter().map(beside).collect();
        let mut table = vec![0i8; 1 << lines.len()];
        for free in 1..table.len() {
            let bits = || (0..lines.len()).filter(|bit| free >> bit & 1 == 1);
            let taken = |bit: usize| boxes[bit].iter().filter(|&&it| it & free == 1 << bit).count();
            let forced = base.must_take() && bits().any(|bit| taken(bit) > 0);
            let value = |bit: usize| match (taken(bit) as i8, table[free ^ 1 << bit]) {
                (0, rest) => (!forced).then_some(-rest),
                (taken, rest) => Some(box_worth(base) as i8 * taken + rest),
            };
            table[free] = bits().filter_map(value).max().unwrap();
        }
        Oracle { lines, table, engine: Engine::new(64 << 20) }
    }

    pub fn value(&mut self, position: &Position) -> i32 {
        let free = mask(&self.lines, |line| !position.is_drawn(line));
        if free.count_ones() as usize == position.free_count() {
            return self.table[free].into();
        }
        let solution = self.engine.solve(position, &Limits::default()).unwrap();
        assert!(solution.proved);
        solution.value
    }

    pub fn value_of(&mut self, position: &Position, line: Line) -> i32 {
        let mut next = position.clone();
        match next.play(line).unwrap().claimed().count() as i32 {
            0 => -self.value(&next),
            taken => box_worth(position) * taken + self.value(&next),
        }
    }

    pub fn is_best(&mut self, position: &Position, line: Line) -> bool {
        self.value_of(position, line) == self.value(position)
    }

    /// Whether best play can have `opener` open the first long chain or loop, and open a number of
    /// long chains that `fits`.
    pub fn can_end(
        &mut self,
        start: &Position,
        opener: Player,
        fits: impl Fn(u32) -> bool,
    ) -> bool {
        let (mut pending, mut seen) = (vec![(start.clone(), None, false, 0)], HashSet::new());
        while let Some((position, line, mut opened, mut chains)) = pending.pop() {
            let mut next = position.clone();
            if let Some(line) = line {
                if !self.is_best(&position, line) {
                    continue;
                }
                let (run, is_ring) = run_through(&position, line);
                if run.len() > 2 && on_offer(&position).is_empty() {
                    if !opened && position.turn() != Some(opener) {
                        continue;
                    }
                    (opened, chains) = (true, chains + u32::from(!is_ring));
                }
                next = after(&position, line);
            }
            if next.turn().is_none() && opened && fits(chains) {
                return true;
            }
            let free: Vec<Line> = next.free_lines().collect();
            if seen.insert((free.clone(), next.turn(), opened, chains)) {
                let quiet = on_offer(&next).is_empty();
                let sensible = |&it: &Line| quiet || takes(&next, it) || is_double_deal(&next, it);
                let onward = free.into_iter().filter(sensible);
                pending.extend(onward.map(|line| (next.clone(), Some(line), opened, chains)));
            }
        }
        false
    }
}

fn mask(lines: &[Line], holds: impl Fn(Line) -> bool) -> usize {
    lines.iter().enumerate().map(|(bit, &line)| usize::from(holds(line)) << bit).sum()
}
