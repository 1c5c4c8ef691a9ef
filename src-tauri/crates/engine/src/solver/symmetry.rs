//! Ranks for the joints of a large graph. Early in a game most joints have the same class, and
//! ranking those by number would give a position and its mirror image different keys.

use crate::graph::{GROUND, Graph, Link};
use crate::hash::scramble;

/// Graphs with this many links are few enough, and costly enough, to be worth the trouble.
pub const FEWEST_LINKS: u32 = 32;

/// How many links away a joint's surroundings are felt.
const ROUNDS: usize = 3;

/// A number for each joint that says what surrounds it.
pub fn colours(graph: &Graph) -> [u64; 32] {
    let mut colours = [0; 32];
    colours[GROUND] = 1;
    spread(graph, &mut colours);
    let has_twin =
        |&joint: &usize| graph.joints().any(|it| it != joint && colours[it] == colours[joint]);
    // Twins that are left mirror each other, so it makes no difference which is singled out.
    if let Some(joint) = graph.joints().filter(has_twin).min_by_key(|&joint| colours[joint]) {
        colours[joint] = !colours[joint];
        spread(graph, &mut colours);
    }
    colours
}

fn spread(graph: &Graph, colours: &mut [u64; 32]) {
    for _ in 0..ROUNDS {
        let before = *colours;
        let seen = |link: &Link| scramble(before[link.end()] ^ u64::from(link.boxes()) << 8);
        for joint in graph.joints() {
            colours[joint] =
                graph.links(joint).iter().map(seen).fold(before[joint], u64::wrapping_add);
        }
    }
}
