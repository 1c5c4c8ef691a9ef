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

pub fn key(graph: &Graph) -> u64 {
    let names = names(graph);
    let joint_key = |joint: usize| {
        let links = graph.links(joint).map(|link| {
            let far = u64::from(names[link.end()]) << 32 | u64::from(link.boxes());
            fold(far ^ SALTS[0], salt(link))
        });
        fold(links.into_iter().fold(0, u64::wrapping_add), u64::from(names[joint]) ^ SALTS[1])
    };
    graph.joints().map(joint_key).fold(loose_key(graph), u64::wrapping_add)
}

fn salt(link: Link) -> u64 {
    SALTS[(2 * link.boxes() as usize + usize::from(link.end() == GROUND)) % SALTS.len()]
}

/// A name is a hash of the joint's links above a count of the earlier joints with that hash.
fn names(graph: &Graph) -> [u32; 32] {
    const TWIN_BITS: u32 = 5;
    let mut names = [0; 32];
    // A bit for each hash so far, which spares most joints the count.
    let mut maybe_seen = 0u64;
    for joint in graph.joints() {
        let sum = graph.links(joint).map(salt).into_iter().fold(0, u64::wrapping_add);
        let (hash, bit) = ((sum >> 37) as u32 | 1, 1 << (sum >> 58));
        let mut name = hash << TWIN_BITS;
        if maybe_seen & bit != 0 {
            name +=
                names.iter().map(|&other| u32::from((other ^ name) >> TWIN_BITS == 0)).sum::<u32>();
        }
        maybe_seen |= bit;
        names[joint] = name;
    }
    names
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
