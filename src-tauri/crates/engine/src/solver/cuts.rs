//! Cuts a different link of one graph in each lane, as far as is needed to know the keys.

use fearless_simd::Simd;

use super::key::{INDEPENDENT_STEPS, WORDS, class, code, independent_words, term};
use super::lanes::{LANES, Lanes, Row};
use super::move_list::{Batch, MoveList};
use super::splice::{Links, Splice};
use super::symmetry;
use crate::graph::{GROUND, Graph, Independent, Link};

/// The class of a joint that is gone.
const GONE: i16 = i16::MAX;

/// Room to work in.
#[derive(Default)]
pub struct Cuts {
    /// In the order of the joints, without gaps.
    classes: [Row; 32],
    /// By joint: the code of its rank, or 0 if it is gone.
    codes: [Row; 32],
}

pub struct Made<S: Simd> {
    pub outdone: Lanes<S>,
    /// A cut that has to do with a ring, or leaves a large graph, is rare and must simply be made.
    pub awkward: Lanes<S>,
    pub links: Lanes<S>,
    pub keys: [u64; LANES],
}

impl Cuts {
    #[inline(always)]
    pub fn make<S: Simd>(&mut self, graph: &Graph, list: &MoveList, batch: &Batch<S>) -> Made<S> {
        let &Batch { near, far, boxes, .. } = batch;
        let simd = near.simd();
        let cut = Links { end: far, boxes };
        let [here, there] = splices_at(graph, near, cut);

        // A second link between the two joints makes their splices one.
        let runs_on = here.happens() & there.touches(near);
        let (a, b) = (here.away_from(far), there.away_from(near));
        let one = Splice { a, b, boxes: here.boxes + 1 + b.boxes };
        let splices =
            [Splice::pick(runs_on, one, here), Splice::pick(runs_on, Splice::none(simd), there)];

        let [first, second] = [splices[0].chain(), splices[1].chain()];
        // Each mask that says yes is -1. From 20 links, a cut whose two ends are both spliced leaves
        // 19 - 1 - 1, and one fewer again for a splice that is an independent chain.
        let links = here.happens() + there.happens() + (graph.link_count() as i16 - 1);
        let links = links + first.above(0) + second.above(0);
        let rings =
            near.is(far) | here.touches(near) | there.touches(far) | runs_on & a.end.is(far);
        let awkward = rings | !links.below(symmetry::FEWEST_LINKS as i16);
        let outdone = here.is_outdone(cut);

        let gone = [here.happens() & near, there.happens() & far];
        let count = self.classify(graph, near, cut, &splices, gone);
        let spliced_ends = self.rank(graph, count, &splices);
        let mut sums = with_chains(graph.independent, [first, second]);
        for (splice, ends) in splices.iter().zip(spliced_ends) {
            let is_link = !(splice.a.end | splice.b.end).is(GROUND as i16);
            let (length, is_ring) = (is_link & code(splice.boxes), splice.is_ring());
            for (word, sum) in sums.iter_mut().enumerate() {
                let term = term(word, ends, length);
                *sum = *sum + term + (is_ring & term);
            }
        }
        let mut until_cut = batch.places;
        for (near, far, length) in list.links() {
            let ends = Lanes::load(simd, &self.codes[near]) * Lanes::load(simd, &self.codes[far]);
            // A length of 0 adds nothing. That leaves out links to a joint that is gone, and the cut
            // itself: the lane that cuts link 2 counts down 2, 1, 0.
            let length = !(ends.is(0) | until_cut.is(0)) & length;
            for (word, sum) in sums.iter_mut().enumerate() {
                *sum = *sum + term(word, ends, length);
            }
            until_cut = until_cut - 1;
        }
        let keys = Lanes::joined(sums);
        Made { outdone, awkward, links, keys }
    }

    /// Gives the number of joints.
    #[inline(always)]
    fn classify<S: Simd>(
        &mut self,
        graph: &Graph,
        near: Lanes<S>,
        cut: Links<S>,
        splices: &[Splice<S>; 2],
        gone: [Lanes<S>; 2],
    ) -> usize {
        let ([first, second], [third, fourth]) = (splices[0].changes(), splices[1].changes());
        let lost = [cut.tags(), Links { end: Lanes::all(near.simd(), 1), ..cut }.tags()];
        let mut count = 0;
        for joint in graph.joints() {
            let id = Lanes::all(near.simd(), joint as i16);
            let gained = (id.is(first.0) & first.1)
                + (id.is(second.0) & second.1)
                + (id.is(third.0) & third.1)
                + (id.is(fourth.0) & fourth.1);
            let lost = (id.is(near) & lost[0]) + (id.is(cut.end) & lost[1]);
            let class = gained - lost + class(joint, graph.links(joint));
            self.classes[count % 32] = (id.is(gone[0]) | id.is(gone[1])).pick(GONE, class).row();
            count += 1;
        }
        count.min(32)
    }

    /// Gives the product of the codes at the ends of each splice.
    #[inline(always)]
    fn rank<S: Simd>(
        &mut self,
        graph: &Graph,
        count: usize,
        [here, there]: &[Splice<S>; 2],
    ) -> [Lanes<S>; 2] {
        let simd = here.boxes.simd();
        let (classes, mut ranks) = (&self.classes[..count], [Lanes::all(simd, 0); 4]);
        self.codes[GROUND] = Lanes::all(simd, code(0)).row();
        for (joint, class) in graph.joints().zip(classes) {
            let (class, mut rank) = (Lanes::load(simd, class), Lanes::all(simd, 1));
            for other in classes {
                // Counts the lower classes: among 70, 20 and 50, the rank of 50 is 1 - 0 - -1 - 0 = 2.
                rank = rank - Lanes::load(simd, other).below(class);
            }
            self.codes[joint] = (!class.is(GONE) & code(rank)).row();
            let id = Lanes::all(simd, joint as i16);
            ranks[0] = ranks[0] | id.is(here.a.end) & rank;
            ranks[1] = ranks[1] | id.is(here.b.end) & rank;
            ranks[2] = ranks[2] | id.is(there.a.end) & rank;
            ranks[3] = ranks[3] | id.is(there.b.end) & rank;
        }
        [code(ranks[0]) * code(ranks[1]), code(ranks[2]) * code(ranks[3])]
    }
}

/// The words of a key for the independent runs, with two more chains. One of no boxes is none.
#[inline(always)]
fn with_chains<S: Simd>(independent: Independent, chains: [Lanes<S>; 2]) -> [Lanes<S>; WORDS] {
    let simd = chains[0].simd();
    let mut short = Lanes::all(simd, independent.short as i16);
    let mut threes = Lanes::all(simd, independent.three_chains as i16);
    let mut big = Lanes::all(simd, independent.big_chain as i16);
    for chain in chains {
        // As `Independent::add_chain`: a chain of 2 flips its bit, one of 3 adds to the count, and
        // one of 6 makes a big chain of 5 into 5 + 6 - 4.
        short = short ^ chain.below(3) & chain;
        threes = threes - chain.is(3);
        big = chain.above(3).pick(big.max(4) + chain - 4, big);
    }
    let loops =
        independent_words(Independent { short: 0, three_chains: 0, big_chain: 0, ..independent });
    let mut sums = [short; WORDS];
    for (word, sum) in sums.iter_mut().enumerate() {
        let step = |field: usize| INDEPENDENT_STEPS[field][word];
        *sum = short * step(0) + threes * step(1) + big * step(2) + loops[word];
    }
    sums
}

/// At the near end of each cut, and at the far end.
#[inline(always)]
fn splices_at<S: Simd>(graph: &Graph, near: Lanes<S>, cut: Links<S>) -> [Splice<S>; 2] {
    let simd = near.simd();
    let (mut has_three, mut links) = ([Lanes::all(simd, 0); 2], [[Links::none(simd); 3]; 2]);
    for joint in graph.joints() {
        let own = graph.links(joint);
        // No lane is -1, so a joint of four links matches none. A lane that matches ORs in the
        // links of its joint: 0 | (-1 & 5) is 5, and any other joint adds 0 & its own.
        let id = if own[3] == Link::NONE { joint as i16 } else { -1 };
        for (side, joints) in [near, cut.end].into_iter().enumerate() {
            let is_here = joints.is(id);
            has_three[side] = has_three[side] | is_here;
            for (found, link) in links[side].iter_mut().zip(own) {
                let (end, boxes) = link.halves();
                found.end = found.end | is_here & end;
                found.boxes = found.boxes | is_here & boxes;
            }
        }
    }
    [
        Splice::new(has_three[0], links[0], cut),
        Splice::new(has_three[1], links[1], Links { end: near, ..cut }),
    ]
}
