//! A hash that is the same for nearly all graphs of the same shape, however they lie on the board.
//!
//! Joints are ranked by a class that comes from their own links, and by their numbers where that
//! ties. The key sums, over the links, a random number for the two ranks and the length. That
//! describes the whole graph, so different shapes share a key only by chance.
//!
//! It is made of four words that are summed separately, so that previews can do so in lanes.

use std::array::from_fn;

use super::lanes::Word;
use super::symmetry;
use crate::graph::{GROUND, Graph, Independent, Link};
use crate::hash::scramble;

pub const WORDS: usize = 4;

const SALTS: [i16; WORDS] = words(scramble(1));

/// For each field of [`Independent`], what one more adds to each word.
pub const INDEPENDENT_STEPS: [[i16; WORDS]; 6] = {
    let mut steps = [[0; WORDS]; 6];
    let mut field = 0;
    while field < steps.len() {
        steps[field] = words(scramble(field as u64 + 2) | 0x0001_0001_0001_0001);
        field += 1;
    }
    steps
};

pub fn key(graph: &Graph) -> u64 {
    let ranks = if graph.link_count() >= symmetry::FEWEST_LINKS {
        let colours = symmetry::colours(graph);
        ranks(graph, |joint| (colours[joint], joint))
    } else {
        ranks(graph, |joint| class(joint, graph.links(joint)))
    };
    key_by_rank(graph, &ranks)
}

/// A key that also tells apart the ways to number the joints, on which moves depend.
pub fn numbered_key(graph: &Graph) -> u64 {
    key_by_rank(graph, &std::array::from_fn(|joint| joint as i16))
}

fn ranks<T: Ord + Copy + Default>(graph: &Graph, class: impl Fn(usize) -> T) -> [i16; 32] {
    let (mut classes, mut ranks) = ([T::default(); 32], [0; 32]);
    for joint in graph.joints() {
        classes[joint] = class(joint);
    }
    for joint in graph.joints() {
        ranks[joint] = graph.joints().map(|it| i16::from(classes[it] <= classes[joint])).sum();
    }
    ranks
}

fn key_by_rank(graph: &Graph, ranks: &[i16; 32]) -> u64 {
    let mut sums = independent_words(graph.independent);
    for joint in graph.joints() {
        // A ring is listed twice at its joint, and so counts twice.
        for link in graph.links(joint).iter().filter(|link| link.end() <= joint) {
            let ends = code(ranks[joint]).wrapping_mul(code(ranks[link.end()]));
            let length = code(link.boxes() as i16);
            sums = from_fn(|word| sums[word].wrapping_add(term(word, ends, length)));
        }
    }
    joined(sums)
}

/// The key of a graph once its independent runs have changed.
#[inline(always)]
pub fn with_other_runs(key: u64, old: Independent, new: Independent) -> u64 {
    let (sums, old, new) = (words(key), independent_words(old), independent_words(new));
    joined(from_fn(|word| sums[word].wrapping_sub(old[word]).wrapping_add(new[word])))
}

/// The sum of the tags of a joint's links, above its number. A tag's lowest five bits are clear, so
/// the number breaks ties: tags that sum to `0x1240` give joint 3 the class `0x1243`.
#[inline(always)]
pub fn class(joint: usize, links: &[Link; 4]) -> i16 {
    let mut class = joint as i16;
    for &link in links {
        let tag = tag(link.boxes() as i16, -i16::from(link.end() == GROUND));
        class = class.wrapping_add(if link == Link::NONE { 0 } else { tag });
    }
    class
}

/// `grounded` has all its bits set, or none.
#[inline(always)]
pub fn tag<W: Word>(boxes: W, grounded: W) -> W {
    boxes.times_plus(0x5a56, 0x6d2b).folded(7).times(grounded & 0x2c60 | 0x051b) & !31
}

/// A different odd number for each rank or length. No two pairs of ranks have the same product.
/// The ground's rank is 0.
#[inline(always)]
pub fn code<W: Word>(number: W) -> W {
    (number.times_plus(0x45a6, 0x45a6).folded(7) | 1).times_plus(0x6d2b, 0)
}

/// What a link adds to a word, given the product of its ends' codes and the code of its length.
/// If the latter is 0, it adds nothing.
#[inline(always)]
pub fn term<W: Word>(word: usize, ends: W, length: W) -> W {
    (ends.folded(7) ^ SALTS[word]).times(length).folded(7)
}

#[inline(always)]
pub fn independent_words(independent: Independent) -> [i16; WORDS] {
    let Independent { short, three_chains, big_chain, four_loops, six_loops, big_loop } =
        independent;
    let counts = [short, three_chains, big_chain, four_loops, six_loops, big_loop];
    let mut sums = [0i16; WORDS];
    for (count, steps) in counts.into_iter().zip(INDEPENDENT_STEPS) {
        for word in 0..WORDS {
            sums[word] = sums[word].wrapping_add(steps[word].wrapping_mul(count as i16));
        }
    }
    sums
}

#[inline(always)]
fn joined(words: [i16; WORDS]) -> u64 {
    let [a, b, c, d] = words;
    let wide = |word: i16| u64::from(word as u16);
    wide(a) | wide(b) << 16 | wide(c) << 32 | wide(d) << 48
}

const fn words(key: u64) -> [i16; WORDS] {
    [key as i16, (key >> 16) as i16, (key >> 32) as i16, (key >> 48) as i16]
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::graph::MAX_JOINTS;

    fn pairs(ranks: i16) -> impl Iterator<Item = i16> {
        (0..=ranks).flat_map(|a| (0..=a).map(move |b| code(a).wrapping_mul(code(b))))
    }

    #[test]
    fn each_pair_of_ranks_has_its_own_product() {
        let ranks = MAX_JOINTS as i16;
        assert_eq!(pairs(ranks).collect::<HashSet<_>>().len(), pairs(ranks).count());
    }

    /// Graphs that differ in just two links are where a weak hash would fail first.
    #[test]
    fn sums_of_two_links_meet_no_more_often_than_random_numbers() {
        let links = pairs(15).flat_map(|ends| (0..8).map(move |boxes| (ends, code(boxes))));
        let terms: Vec<[i16; WORDS]> =
            links.map(|(ends, length)| from_fn(|word| term(word, ends, length))).collect();
        for (low, high) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
            let mut sums = Vec::new();
            for (at, a) in terms.iter().enumerate() {
                let sum = |b: &[i16; WORDS], word: usize| a[word].wrapping_add(b[word]);
                sums.extend(terms[at..].iter().map(|b| joined([sum(b, low), sum(b, high), 0, 0])));
            }
            sums.sort_unstable();
            let met = sums.windows(2).filter(|pair| pair[0] == pair[1]).count();
            let by_chance = (sums.len() as f64).powi(2) / 2f64.powi(33);
            assert!((met as f64) < 2.0 * by_chance, "{met} against {by_chance}");
        }
    }
}
