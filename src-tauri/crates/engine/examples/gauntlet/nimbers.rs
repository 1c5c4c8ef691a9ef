//! The nimber player's own Nimstring: a plain mex with a cache. It shares nothing with the engine,
//! so that the engine's progress leaves it as it is. Frozen: a change here voids every result.

use std::collections::HashMap;

/// Positions looked at for one move.
const NODES: u32 = 50_000;

/// It does not try a region with more short links than this.
const MOST_LINKS: usize = 24;

pub const GROUND: u16 = u16::MAX;
pub const LONG: u16 = 3;

/// Its two ends, the lower first, and its boxes. A long link is listed at each of its joints, as if
/// it ran from there to the ground.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Link {
    ends: [u16; 2],
    pub boxes: u16,
}

#[derive(Default)]
pub struct Nimbers {
    known: HashMap<Vec<Link>, u8>,
    nodes_left: u32,
}

pub fn add_link(links: &mut Vec<Link>, a: u16, b: u16, boxes: u16) {
    if boxes < LONG {
        return links.push(Link { ends: [a.min(b), a.max(b)], boxes });
    }
    let joints = [a, b].into_iter().filter(|&end| end != GROUND);
    links.extend(joints.map(|joint| Link { ends: [joint, GROUND], boxes: LONG }));
}

impl Nimbers {
    /// The indices of the links whose cutting leaves 0, or `None` if it can't tell.
    pub fn winning(&mut self, links: &[Link]) -> Option<Vec<usize>> {
        let short = |region: &[Link]| region.iter().filter(|link| link.boxes < LONG).count();
        if regions(links.to_vec()).iter().any(|region| short(region) > MOST_LINKS) {
            return None;
        }
        self.nodes_left = NODES;
        self.sum(links.to_vec())?;
        self.nodes_left = u32::MAX;
        let wins = |&at: &usize| links[at].boxes < LONG && self.sum(cut(links, at)) == Some(0);
        Some((0..links.len()).filter(wins).collect())
    }

    fn sum(&mut self, links: Vec<Link>) -> Option<u8> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        regions(links).into_iter().try_fold(0, |sum, region| Some(sum ^ self.mex(region)?))
    }

    fn mex(&mut self, region: Vec<Link>) -> Option<u8> {
        if let Some(&nimber) = self.known.get(&region) {
            return Some(nimber);
        }
        let mut reached = 0u64;
        for at in (0..region.len()).filter(|&at| region[at].boxes < LONG) {
            reached |= 1 << self.sum(cut(&region, at))?;
        }
        let nimber = reached.trailing_ones() as u8;
        self.known.insert(region, nimber);
        Some(nimber)
    }
}

fn cut(links: &[Link], at: usize) -> Vec<Link> {
    let mut links = links.to_vec();
    for joint in links.swap_remove(at).ends.into_iter().filter(|&end| end != GROUND) {
        if links.iter().filter(|link| link.ends.contains(&joint)).count() != 2 {
            continue;
        }
        let pair: Vec<Link> = links.extract_if(.., |link| link.ends.contains(&joint)).collect();
        let far = |link: Link| link.ends[usize::from(link.ends[0] == joint)];
        add_link(&mut links, far(pair[0]), far(pair[1]), pair[0].boxes + 1 + pair[1].boxes);
    }
    links
}

/// Each is sorted, and the smallest come first.
fn regions(mut links: Vec<Link>) -> Vec<Vec<Link>> {
    let mut regions = Vec::new();
    while let Some(first) = links.pop() {
        let (mut region, mut at) = (vec![first], 0);
        while let Some(&Link { ends, .. }) = region.get(at) {
            let meets = |end: &u16| *end != GROUND && ends.contains(end);
            region.extend(links.extract_if(.., |link| link.ends.iter().any(meets)));
            at += 1;
        }
        region.sort_unstable();
        regions.push(region);
    }
    regions.sort_by_key(Vec::len);
    regions
}
