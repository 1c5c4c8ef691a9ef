//! What each move leaves, worked out without making it. Most moves are only ever looked up in the
//! table, so this is where a search spends its time. It takes sixteen cuts at once, one to a lane.

use super::graph::{Graph, Link};
use super::key::{GONE, class, factor, key, loose_key, pair, term};
use super::lanes::{LANES, Lanes, all};
use super::loose::{Loose, Opening};
use super::moves::Move;
use super::splice::{Links, Splice};
use super::symmetry;

/// Four for each joint.
const MAX_LINKS: usize = 128;

/// A move, and the graph after it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Preview {
    pub candidate: Move,
    pub key: u64,
    pub offered: i32,
    pub links: u32,
}

/// Room to work in.
pub struct Previewer {
    /// Every link, with the joint that it is seen from.
    listed: [u32; MAX_LINKS],
    /// The same, as its two ends and its boxes.
    near: [Lanes; MAX_LINKS / LANES],
    far: [Lanes; MAX_LINKS / LANES],
    boxes: [Lanes; MAX_LINKS / LANES],
    link_count: usize,
    /// The rest are for the graph that each lane's cut leaves.
    classes: [Lanes; 32],
    ranks: [Lanes; 32],
    /// The ranks at the ends of each link, and its factor.
    terms: [(Lanes, u64); MAX_LINKS],
    cuts: Cuts,
}

#[derive(Default)]
struct Cuts {
    /// At the near end and the far end.
    splices: [Splice; 2],
    spliced_ranks: [Lanes; 2],
    outdone: Lanes,
    /// A cut that has to do with a ring, or leaves a large graph, is rare and is simply made.
    awkward: Lanes,
    links: Lanes,
    short: Lanes,
    three_chains: Lanes,
    big_chain: Lanes,
}

impl Preview {
    #[inline(never)]
    pub fn by_making(graph: &Graph, candidate: Move) -> Preview {
        let mut rest = graph.clone();
        let offered = candidate.play(&mut rest);
        Preview { candidate, key: key(&rest), offered, links: rest.link_count() }
    }
}

impl Previewer {
    pub fn new() -> Previewer {
        Previewer {
            listed: [0; _],
            near: Default::default(),
            far: Default::default(),
            boxes: Default::default(),
            link_count: 0,
            classes: Default::default(),
            ranks: Default::default(),
            terms: [Default::default(); _],
            cuts: Cuts::default(),
        }
    }

    /// Shows the moves that matter to `goal`, and gives a lower figure that the rest don't exceed.
    #[inline(always)]
    pub fn show(
        &mut self,
        graph: &Graph,
        key: u64,
        goal: i32,
        mut see: impl FnMut(Preview),
    ) -> i32 {
        let mut unseen = i32::MIN;
        let mut matters = |candidate: Move, boxes: i32| match candidate.ceiling(boxes) {
            ceiling if ceiling < goal => {
                unseen = unseen.max(ceiling);
                false
            }
            _ => true,
        };
        self.list_links(graph);
        for batch in 0..self.link_count.div_ceil(LANES) {
            let batch = batch % (MAX_LINKS / LANES);
            self.splice(graph, batch);
            self.rank(graph, batch);
            for lane in 0..LANES.min(self.link_count - batch * LANES) {
                let (joint, link) = Link::unpack(self.listed[batch * LANES + lane]);
                let candidate = Move::Cut(joint as u8, link);
                if self.cuts.outdone[lane] == 0 && matters(candidate, link.boxes() as i32) {
                    see(match self.cuts.awkward[lane] {
                        0 => self.read(graph, candidate, link.boxes() as i32, lane),
                        _ => Preview::by_making(graph, candidate),
                    });
                }
            }
        }
        let tangle = key.wrapping_sub(loose_key(graph.loose));
        for opening in [Opening::Short, Opening::Chain, Opening::Loop] {
            if let Some((loose, boxes)) = graph.loose.open(opening)
                && matters(Move::Open(opening), boxes.into())
            {
                let (key, links) = (tangle.wrapping_add(loose_key(loose)), graph.link_count());
                see(Preview { candidate: Move::Open(opening), key, offered: boxes.into(), links });
            }
        }
        unseen
    }

    #[inline(always)]
    fn list_links(&mut self, graph: &Graph) {
        let mut count = 0;
        for joint in graph.joints() {
            for link in graph.links(joint) {
                // Writing each, and keeping some, spares the processor a guess.
                self.listed[count % MAX_LINKS] = link.pack(joint);
                count += usize::from(link.end() <= joint);
            }
        }
        self.link_count = count.min(MAX_LINKS);
        let mut batch = 0;
        while batch * LANES < self.link_count {
            for lane in 0..LANES {
                let (joint, link) = Link::unpack(self.listed[batch * LANES + lane]);
                self.near[batch].0[lane] = joint as i16;
                self.far[batch].0[lane] = link.end() as i16;
                self.boxes[batch].0[lane] = link.boxes() as i16;
            }
            batch += 1;
        }
    }

    #[inline(always)]
    fn splice(&mut self, graph: &Graph, batch: usize) {
        let (near, far, boxes) = (self.near[batch], self.far[batch], self.boxes[batch]);
        let here = splice_at(graph, near, Links { end: far, boxes });
        let there = splice_at(graph, far, Links { end: near, boxes });
        let cuts = &mut self.cuts;
        cuts.outdone = here.is_outdone(Links { end: far, boxes });

        // A second link between the two joints makes their splices one.
        let runs_on = here.happens() & there.touches(near);
        let (a, b) = (here.away_from(far), there.away_from(near));
        let joined = Splice { a, b, boxes: here.boxes + all(1) + b.boxes };
        cuts.splices =
            [Splice::pick(runs_on, joined, here), Splice::pick(runs_on, Splice::default(), there)];
        cuts.awkward =
            near.is(far) | here.touches(near) | there.touches(far) | runs_on & a.end.is(far);

        cuts.links = all(graph.link_count() as i16 - 1) + here.happens() + there.happens();
        cuts.short = all(graph.loose.short as i16);
        cuts.three_chains = all(graph.loose.three_chains as i16);
        cuts.big_chain = all(graph.loose.big_chain as i16);
        for splice in &cuts.splices {
            let chain = splice.chain();
            let merged = cuts.big_chain.zip(all(4), i16::max) + chain - all(4);
            cuts.links = cuts.links + all(0).below(chain);
            cuts.short = cuts.short ^ chain.below(all(3)) & chain;
            cuts.three_chains = cuts.three_chains - chain.is(all(3));
            cuts.big_chain = all(3).below(chain).pick(merged, cuts.big_chain);
        }

        cuts.awkward = cuts.awkward | !cuts.links.below(all(symmetry::FEWEST_LINKS as i16));

        let gone = [here.happens() & near, there.happens() & far];
        let ([first, second], [third, fourth]) =
            (cuts.splices[0].changes(), cuts.splices[1].changes());
        let lost = [Links { end: far, boxes }.tags(), Links { end: all(1), boxes }.tags()];
        for joint in graph.joints() {
            let id = all(joint as i16);
            let gained = (id.is(first.0) & first.1)
                + (id.is(second.0) & second.1)
                + (id.is(third.0) & third.1)
                + (id.is(fourth.0) & fourth.1);
            let lost = (id.is(near) & lost[0]) + (id.is(far) & lost[1]);
            let class = all(class(joint, graph.links(joint))) + gained - lost;
            self.classes[joint] = (id.is(gone[0]) | id.is(gone[1])).pick(all(i16::MAX), class);
        }
    }

    #[inline(always)]
    fn rank(&mut self, graph: &Graph, batch: usize) {
        let [here, there] = &self.cuts.splices;
        let mut ends = [all(0); 4];
        for joint in graph.joints() {
            let (class, mut rank) = (self.classes[joint], all(1));
            for other in graph.joints() {
                rank = rank - self.classes[other].below(class);
            }
            self.ranks[joint] = class.is(all(i16::MAX)).pick(all(GONE), rank);
            let id = all(joint as i16);
            ends[0] = ends[0] | id.is(here.a.end) & rank;
            ends[1] = ends[1] | id.is(here.b.end) & rank;
            ends[2] = ends[2] | id.is(there.a.end) & rank;
            ends[3] = ends[3] | id.is(there.b.end) & rank;
        }
        self.cuts.spliced_ranks = [ends[0].zip(ends[1], pair), ends[2].zip(ends[3], pair)];
        let cut = Lanes(std::array::from_fn(|lane| lane as i16)) + all((batch * LANES) as i16);
        for (index, term) in self.terms[..self.link_count].iter_mut().enumerate() {
            let of_link =
                |list: &[Lanes; MAX_LINKS / LANES]| list[index % MAX_LINKS / LANES][index];
            let [near, far] =
                [&self.near, &self.far].map(|ends| &self.ranks[of_link(ends) as usize % 32]);
            *term =
                (!cut.is(all(index as i16)) & near.zip(*far, pair), factor(of_link(&self.boxes)));
        }
    }

    #[inline(always)]
    fn read(&self, graph: &Graph, candidate: Move, offered: i32, lane: usize) -> Preview {
        let cuts = &self.cuts;
        let loose = Loose {
            short: cuts.short[lane] as u16,
            three_chains: cuts.three_chains[lane] as u16,
            big_chain: cuts.big_chain[lane] as u16,
            ..graph.loose
        };
        let mut key = loose_key(loose);
        for (ranks, factor) in &self.terms[..self.link_count] {
            key = key.wrapping_add(term(ranks[lane], *factor));
        }
        for (splice, ranks) in cuts.splices.iter().zip(&cuts.spliced_ranks) {
            let is_ring = splice.a.end[lane] == splice.b.end[lane];
            key = key
                .wrapping_add(term(ranks[lane], factor(splice.boxes[lane]) << u32::from(is_ring)));
        }
        Preview { candidate, key, offered, links: cuts.links[lane] as u32 }
    }
}

#[inline(always)]
fn splice_at(graph: &Graph, joints: Lanes, cut: Links) -> Splice {
    let (mut has_three, mut links) = (all(0), [Links::default(); 3]);
    for joint in graph.joints() {
        let own = graph.links(joint);
        let is_here = joints.is(all(if own[3] == Link::NONE { joint as i16 } else { -1 }));
        has_three = has_three | is_here;
        for slot in 0..3 {
            links[slot].end = links[slot].end | is_here & all(own[slot].end() as i16);
            links[slot].boxes = links[slot].boxes | is_here & all(own[slot].boxes() as i16);
        }
    }
    Splice::new(has_three, links, cut)
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::IndexedRandom;
    use rules::{Grid, Position, Setup};

    use super::*;
    use crate::Random;
    use crate::board::Board;

    /// A key that differed would cost only time, so no test of values would notice it.
    #[test]
    fn a_preview_is_what_making_the_move_gives() {
        let (mut previewer, mut checked) = (Previewer::new(), 0);
        for seed in 0..300 {
            let random = &mut Random::seed_from_u64(seed);
            let grid = Grid::new(3 + seed as u32 % 4, 5).unwrap();
            let board = Board::new(&Position::new(&Setup::new(grid, 2, 0).unwrap()));
            let mut graph = Graph::new(&board).unwrap();
            while graph.joint_count() > 0 {
                previewer.show(&graph, key(&graph), i32::MIN, |preview| {
                    assert_eq!(preview, Preview::by_making(&graph, preview.candidate), "{graph:?}");
                    checked += 1;
                });
                Move::all(&graph).choose(random).unwrap().play(&mut graph);
            }
        }
        assert!(checked > 100_000);
    }
}
