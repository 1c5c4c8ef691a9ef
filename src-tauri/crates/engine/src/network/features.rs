//! What the network sees of a graph: a few rows of its first layer, which are summed.
//!
//! Nothing here depends on the board, so one network serves every size.

use crate::graph::{GROUND, Graph, Link};
use crate::hash::scramble;

const SHAPE_ROWS: usize = 2048;
const SETTING_ROWS: usize = 5888;
const TOTAL_ROWS: usize = 256;
pub const ROWS: usize = SHAPE_ROWS + SETTING_ROWS + TOTAL_ROWS;

/// A random number for each kind of link. Their sum names a joint's links in any order.
const SALTS: [u32; 128] = {
    let mut salts = [0; 128];
    let mut index = 0;
    while index < salts.len() {
        salts[index] = scramble(index as u64 + 1000) as u32;
        index += 1;
    }
    salts
};

/// Each joint has a row for its shape (how long its links are, and which share an end) and one
/// for its setting (what its neighbours are like). The rest are for the graph as a whole.
#[inline(always)]
pub fn for_each_row(graph: &Graph, mut add: impl FnMut(usize)) {
    let mut looks = [0; 32];
    looks[Link::NONE.end()] = 1;
    for joint in graph.joints() {
        let links = *graph.links(joint);
        let [a, b, c, d] = links.map(Link::end);
        let shares_end = [
            (a == b) | (a == c) | (a == d),
            (b == a) | (b == c) | (b == d),
            (c == a) | (c == b) | (c == d),
            (d == a) | (d == b) | (d == c),
        ];
        let mut shape = 0u32;
        for (link, shares_end) in links.into_iter().zip(shares_end) {
            let inward = usize::from(link.end() != GROUND);
            let end = inward * (1 + usize::from(shares_end) + usize::from(link.end() == joint));
            shape = shape.wrapping_add(SALTS[end * 8 + length(link, 6)]);
        }
        add(spread(shape, SHAPE_ROWS));

        let has_four = links[3] != Link::NONE;
        let grounded = (a == GROUND) | (b == GROUND) | (c == GROUND) | (d == GROUND);
        let boxes = links[0].boxes() + links[1].boxes() + links[2].boxes();
        let heavy = boxes + u32::from(has_four) * links[3].boxes() >= 2;
        looks[joint] = 2 + u8::from(has_four) + 2 * u8::from(grounded) + 4 * u8::from(heavy);
    }
    for joint in graph.joints() {
        let mut setting = 0u32;
        for &link in graph.links(joint) {
            let kind = 32 + usize::from(looks[link.end()] & 15) * 4 + length(link, 2);
            setting = setting.wrapping_add(SALTS[kind]);
        }
        add(SHAPE_ROWS + spread(setting, SETTING_ROWS));
    }
    for row in totals(graph) {
        add(SHAPE_ROWS + SETTING_ROWS + row);
    }
}

#[inline(always)]
fn totals(graph: &Graph) -> [usize; 5] {
    let independent = graph.independent;
    let loops = independent.four_loops.min(3) + 4 * independent.six_loops.min(2);
    [
        usize::from(independent.short + 4 * independent.three_chains.min(7)),
        32 + usize::from(independent.big_chain.min(31)),
        64 + usize::from(loops + 12 * (independent.big_loop / 2).saturating_sub(3).min(4)),
        128 + graph.link_count().min(63) as usize,
        192 + (graph.boxes() - independent.boxes()).min(63) as usize,
    ]
}

/// Who gets control if the joints turn into an even number of long chains: the long chain rule.
pub fn tempo(graph: &Graph) -> usize {
    (graph.link_count() + graph.joint_count() + graph.independent.short.count_ones()) as usize % 2
}

#[inline(always)]
fn length(link: Link, most: u32) -> usize {
    link.boxes().min(most) as usize + usize::from(link == Link::NONE)
}

#[inline(always)]
fn spread(hash: u32, rows: usize) -> usize {
    ((u64::from(hash) * rows as u64) >> 32) as usize
}
