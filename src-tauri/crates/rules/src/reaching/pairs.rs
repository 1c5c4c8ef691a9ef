//! A maximum matching of the mover's boxes with their neighbours, by augmenting paths. A grid is
//! bipartite, so a breadth-first search finds them.

use std::collections::VecDeque;

use super::rewind::{Rewind, Step};

/// As many lines as there can be that each close two of the mover's boxes, and no box twice.
pub fn most_double_crosses(rewind: &Rewind) -> Vec<usize> {
    let boxes = rewind.box_count();
    let mut matching = Matching {
        rewind,
        paired_by: vec![None; boxes],
        reached_by: vec![None; boxes],
        search: vec![usize::MAX; boxes],
    };
    for square in 0..boxes {
        if matching.paired_by[square].is_none() {
            matching.augment(square);
        }
    }
    let mut lines: Vec<usize> = matching.paired_by.into_iter().flatten().collect();
    lines.sort_unstable();
    lines.dedup();
    lines
}

/// For each box: the line to its partner, and the line and the search that last came to it.
struct Matching<'a> {
    rewind: &'a Rewind,
    paired_by: Vec<Option<usize>>,
    reached_by: Vec<Option<usize>>,
    search: Vec<usize>,
}

impl Matching<'_> {
    fn augment(&mut self, root: usize) {
        let (rewind, mut waiting, mut from) = (self.rewind, VecDeque::new(), Some(root));
        while let Some(square) = from {
            for line in rewind.sides(square) {
                if rewind.step(line) != Some(Step::DoubleCross) {
                    continue;
                }
                let neighbour = self.across(line, square);
                if self.search[neighbour] == root {
                    continue;
                }
                (self.search[neighbour], self.reached_by[neighbour]) = (root, Some(line));
                match self.paired_by[neighbour] {
                    Some(pairing) => waiting.push_back(self.across(pairing, neighbour)),
                    None => return self.swap_partners(neighbour),
                }
            }
            from = waiting.pop_front();
        }
    }

    /// Along the path that the search took to a box with no partner.
    fn swap_partners(&mut self, mut end: usize) {
        while let Some(line) = self.reached_by[end] {
            let before = self.across(line, end);
            self.paired_by[end] = Some(line);
            let Some(broken) = self.paired_by[before].replace(line) else { return };
            end = self.across(broken, before);
        }
    }

    fn across(&self, line: usize, from: usize) -> usize {
        let other = self.rewind.beside(line).find(|&square| square != from);
        other.expect("a double-cross has a box on each side")
    }
}
