//! What each move leaves, worked out without making it. Most moves are only ever looked up in the
//! table, so this is where a search spends its time. It takes sixteen moves at once, one to a lane.

use fearless_simd::Simd;

use super::cuts::{Cuts, Made};
use super::key::{key, with_other_runs};
use super::lanes::{LANES, Lanes, Row};
use super::move_list::MoveList;
use crate::graph::{Graph, Move};

/// Sixteen moves, and the graphs that they leave.
pub struct Previews<S: Simd> {
    /// The lanes with a move that may reach the goal.
    pub hopeful: Lanes<S>,
    /// In the other lanes, a figure below the goal that the moves which matter don't exceed.
    pub ceilings: Lanes<S>,
    /// As [`Move::handout`], with 0 for none.
    pub handouts: Lanes<S>,
    pub offered: Row,
    pub links: Row,
    pub keys: [u64; LANES],
}

impl<S: Simd> Previews<S> {
    #[inline(always)]
    pub fn new(
        graph: &Graph,
        key: u64,
        goal: Lanes<S>,
        list: &MoveList,
        number: usize,
        cuts: &mut Cuts,
    ) -> Previews<S> {
        let (batch, none) = (list.batch(goal.simd(), number), Lanes::all(goal.simd(), 0));
        let Made { outdone, awkward, links, mut keys } = match batch.has_links {
            true => cuts.make(graph, list, &batch),
            false => Made { outdone: none, awkward: none, links: none, keys: [0; _] },
        };
        let (openings, handouts) = (batch.openings(), batch.handouts());
        let worthy = batch.filled & (openings | !outdone);

        // An opponent who may decline has two plans, and the better is at least the mean of the two.
        let ceilings = handouts - batch.boxes;
        let too_low = worthy & handouts.above(0) & ceilings.below(goal);
        let (hopeful, ceilings) = (worthy & !too_low, too_low.pick(ceilings, i16::MIN));

        let mut offered = batch.boxes.row();
        let mut links = openings.pick(graph.link_count() as i16, links).row();
        for lane in (hopeful & (openings | awkward)).chosen() {
            match list.candidate(number, lane) {
                Move::Open(opening) => {
                    let rest =
                        graph.independent.open(opening).map_or(graph.independent, |(rest, _)| rest);
                    keys[lane] = with_other_runs(key, graph.independent, rest);
                }
                cut => (keys[lane], offered.0[lane], links.0[lane]) = by_making(graph, cut),
            }
        }
        Previews { hopeful, ceilings, handouts, offered, links, keys }
    }
}

/// The key, the boxes offered and the links left.
#[inline(never)]
fn by_making(graph: &Graph, candidate: Move) -> (u64, i16, i16) {
    let mut rest = graph.clone();
    let offered = candidate.play(&mut rest);
    (key(&rest), offered as i16, rest.link_count() as i16)
}

#[cfg(test)]
mod tests {
    use fearless_simd::dispatch;
    use rand::SeedableRng;
    use rand::seq::IndexedRandom;
    use rules::{Grid, Position, Setup};

    use super::*;
    use crate::Random;
    use crate::board::Board;
    use crate::instruction_sets;

    #[test]
    fn a_preview_is_what_making_the_move_gives() {
        for level in instruction_sets() {
            dispatch!(level, simd => check_previews(simd));
        }
    }

    fn check_previews(simd: impl Simd) {
        let goal = Lanes::all(simd, i16::MIN);
        let (mut list, mut cuts, mut checked) = (MoveList::new(), Cuts::default(), 0);
        for seed in 0..300 {
            let random = &mut Random::seed_from_u64(seed);
            let grid = Grid::new(3 + seed as u32 % 4, 5).unwrap();
            let board = Board::new(&Position::new(&Setup::new(grid, 2, 0).unwrap()));
            let mut graph = Graph::new(&board).unwrap();
            while graph.joint_count() > 0 {
                for batch in 0..list.fill(simd, &graph) {
                    let seen = Previews::new(&graph, key(&graph), goal, &list, batch, &mut cuts);
                    for lane in seen.hopeful.chosen() {
                        let made = by_making(&graph, list.candidate(batch, lane));
                        let preview = (seen.keys[lane], seen.offered.0[lane], seen.links.0[lane]);
                        assert_eq!(preview, made, "{graph:?}");
                        checked += 1;
                    }
                }
                Move::all(&graph).choose(random).unwrap().play(&mut graph);
            }
        }
        assert!(checked > 100_000);
    }
}
