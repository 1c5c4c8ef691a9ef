//! Which move to try first.

use super::graph::Child;

/// Lower comes first.
pub fn rank(child: &Child) -> u32 {
    child.offered as u32 * 4 + child.graph.link_count()
}
