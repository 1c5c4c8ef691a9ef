//! The value of independent chains and loops, without search.

use super::independent::{Independent, Opening};

impl Independent {
    /// Short chains are opened first, in turn and smallest first.
    pub fn value(self) -> i32 {
        match self.open(Opening::Short) {
            Some((rest, boxes)) => -i32::from(boxes) - rest.value(),
            None => -controller_margin(self),
        }
    }
}

/// The margin of a player who keeps control to the very end.
fn controlled_value(runs: Independent) -> i32 {
    let chains = i32::from(runs.three_chains) + i32::from(runs.big_chain > 0);
    let loops = i32::from(runs.four_loops + runs.six_loops) + i32::from(runs.big_loop > 0);
    let last_is_not_declined = match (chains, loops) {
        (0, 0) => 0,
        (0, _) => 8,
        (_, 1..) if runs.big_chain == 0 => 6,
        _ => 4,
    };
    runs.boxes() - 4 * chains - 8 * loops + last_is_not_declined
}

/// The true margin of the player who need not open, with only long chains and loops left.
/// Below a controlled value of 2, that player does better to give up control at some point.
fn controller_margin(runs: Independent) -> i32 {
    let (controlled, boxes) = (controlled_value(runs), runs.boxes());
    let (threes, four_loops) = (runs.three_chains, i32::from(runs.four_loops));
    let two_threes_and_a_loop = threes == 2 && boxes == 10;
    if controlled >= 2 || boxes == 0 {
        controlled
    } else if controlled == 0 && four_loops > 0 && !two_threes_and_a_loop {
        0
    } else if threes > 1 || (threes == 1 && boxes % 4 != 3) {
        2 - boxes % 2
    } else if controlled + 4 * four_loops >= 2 {
        [0, 1, 2, 3, 4, 3, 2, 1][controlled.rem_euclid(8) as usize]
    } else {
        let without_four_loops = [4, 3, 2, 3][(boxes % 4) as usize];
        if four_loops % 2 == 0 { without_four_loops } else { 4 - without_four_loops }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    /// Lengths, and whether each is a loop.
    const KINDS: [(u16, bool); 10] = [
        (1, false),
        (2, false),
        (3, false),
        (4, false),
        (5, false),
        (7, false),
        (4, true),
        (6, true),
        (8, true),
        (10, true),
    ];
    const MOST: [u8; 10] = [2, 2, 6, 2, 2, 1, 5, 4, 2, 2];

    /// Tries every opening and both replies.
    fn searched(counts: [u8; 10], known: &mut HashMap<[u8; 10], i32>) -> i32 {
        if let Some(&value) = known.get(&counts) {
            return value;
        }
        let openings = (0..10).filter(|&kind| counts[kind] > 0).map(|kind| {
            let mut left = counts;
            left[kind] -= 1;
            let (boxes, rest) = (i32::from(KINDS[kind].0), searched(left, known));
            let declined = boxes - if KINDS[kind].1 { 8 } else { 4 } - rest;
            -if boxes < 3 { boxes + rest } else { declined.max(boxes + rest) }
        });
        let value = openings.max().unwrap_or(0);
        known.insert(counts, value);
        value
    }

    #[test]
    fn agrees_with_search_on_every_mix_of_chains_and_loops() {
        let mut known = HashMap::new();
        searched(MOST, &mut known);
        assert_eq!(known.len(), 306_180);
        for (counts, expected) in known {
            let mut runs = Independent::default();
            for ((boxes, is_loop), count) in KINDS.into_iter().zip(counts) {
                for _ in 0..count {
                    if is_loop { runs.add_loop(boxes) } else { runs.add_chain(boxes) }
                }
            }
            assert_eq!(runs.value(), expected, "{counts:?}");
        }
    }
}
