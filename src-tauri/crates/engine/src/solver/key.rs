//! A hash that is the same for nearly all graphs of the same shape, however they lie on the board.
//!
//! Each joint is named after its surroundings, and joints that share a name are then told apart.
//! The key covers every link between those unique names, so different shapes share a key only
//! by chance.

use super::graph::{GROUND, Graph, NOTHING};

/// How many links away a joint's name looks. More would merge a few more graphs, but slowly.
const NAMING_ROUNDS: usize = 2;

/// A random factor for each length of link. Factors in a pattern would make sums of links collide.
const SALTS: [u64; 64] = {
    let mut salts = [0; 64];
    let mut index = 0;
    while index < salts.len() {
        salts[index] = scramble(index as u64 + 1) | 1;
        index += 1;
    }
    salts
};

type Names = [u64; 32];

pub fn key(graph: &Graph) -> u64 {
    let mut names: Names = [0x243f_6a88_85a3_08d3; 32];
    names[GROUND] = 0x1319_8a2e_0370_7344;
    names[NOTHING] = 0xa409_3822_299f_31d0;
    for _ in 0..NAMING_ROUNDS {
        let before = names;
        for joint in graph.joints() {
            names[joint] = surroundings(graph, joint, &before);
        }
    }
    tell_apart(graph, &mut names);
    let joint_key = |joint| fold(surroundings(graph, joint, &names), names[joint] ^ SALTS[0]);
    graph.joints().map(joint_key).fold(loose_key(graph), u64::wrapping_add)
}

fn surroundings(graph: &Graph, joint: usize, names: &Names) -> u64 {
    let links = graph.links(joint).iter();
    let seen = links.map(|link| {
        let boxes = link.boxes();
        fold(names[link.end()] ^ u64::from(boxes), SALTS[boxes as usize % 64])
    });
    seen.fold(0, u64::wrapping_add)
}

fn tell_apart(graph: &Graph, names: &mut Names) {
    let mut maybe_seen = 0u64;
    for joint in graph.joints() {
        let name = names[joint];
        let bit = 1 << (name >> 58);
        if maybe_seen & bit != 0 {
            // The bits that count twins are clear of a link's boxes, and of the filter's.
            const TWINS: u64 = 0xff << 32;
            let earlier = graph.joints().take_while(|&other| other < joint);
            let twins = earlier.filter(|&other| (names[other] ^ name) & !TWINS == 0).count();
            names[joint] ^= (twins as u64) << 32;
        }
        maybe_seen |= bit;
    }
}

fn loose_key(graph: &Graph) -> u64 {
    let loose = graph.loose;
    let pack = |[a, b, c]: [u16; 3]| u64::from(a) | u64::from(b) << 16 | u64::from(c) << 32;
    let chains = pack([loose.short, loose.three_chains, loose.big_chain]);
    let loops = pack([loose.four_loops, loose.six_loops, loose.big_loop]);
    scramble(scramble(chains ^ SALTS[1]) ^ loops)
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
