//! A hash that is the same for nearly all graphs of the same shape, however they lie on the board.
//!
//! Each joint is named after its own links, and joints that share a name are then told apart.
//! The key covers every link between those unique names, so different shapes share a key only
//! by chance.

use super::graph::{GROUND, Graph, Link};

/// A random factor for each kind of link. Factors in a pattern would make sums of links collide.
const SALTS: [u64; 128] = {
    let mut salts = [0; 128];
    let mut index = 0;
    while index < salts.len() {
        salts[index] = scramble(index as u64 + 1) | 1;
        index += 1;
    }
    salts
};

/// The name of the ground, and of the end of a link that isn't there.
const NO_NAME: u64 = 0x243f_6a88_85a3_08d3;
const STIR: u64 = 0x9e37_79b9_7f4a_7c15;

pub fn key(graph: &Graph) -> u64 {
    let names = names(graph);
    let joint_key = |joint: usize| {
        let far_end = |link: Link| fold(names[link.end()] ^ u64::from(link.boxes()), salt(link));
        fold(sum(graph.links(joint).map(far_end)), names[joint])
    };
    graph.joints().map(joint_key).fold(loose_key(graph), u64::wrapping_add)
}

fn names(graph: &Graph) -> [u64; 32] {
    let mut names = [NO_NAME; 32];
    // A bit for each name so far, which spares most joints the look for a twin.
    let mut maybe_taken = 0u64;
    for joint in graph.joints() {
        let mut name = fold(sum(graph.links(joint).map(salt)), STIR);
        if maybe_taken >> (name >> 58) & 1 != 0 {
            // Twins take the same series of further names, so one pass meets them in order.
            for earlier in graph.joints().take_while(|&earlier| earlier < joint) {
                name = if names[earlier] == name { fold(name, STIR) } else { name };
            }
        }
        maybe_taken |= 1 << (name >> 58);
        names[joint] = name;
    }
    names
}

fn salt(link: Link) -> u64 {
    SALTS[(2 * link.boxes() as usize + usize::from(link.end() == GROUND)) % SALTS.len()]
}

fn sum(terms: [u64; 4]) -> u64 {
    terms.into_iter().fold(0, u64::wrapping_add)
}

fn loose_key(graph: &Graph) -> u64 {
    let loose = graph.loose;
    let pack = |[a, b, c]: [u16; 3]| u64::from(a) | u64::from(b) << 16 | u64::from(c) << 32;
    let chains = pack([loose.short, loose.three_chains, loose.big_chain]);
    let loops = pack([loose.four_loops, loose.six_loops, loose.big_loop]);
    fold(fold(chains ^ SALTS[2], SALTS[3]), loops ^ SALTS[4])
}

fn fold(a: u64, b: u64) -> u64 {
    let product = u128::from(a) * u128::from(b);
    product as u64 ^ (product >> 64) as u64
}

/// The finaliser of SplitMix64.
const fn scramble(x: u64) -> u64 {
    let x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ x >> 31
}
