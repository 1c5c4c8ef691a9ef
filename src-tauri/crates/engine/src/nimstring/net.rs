//! Joints and links as Nimstring sees them.
//!
//! Nobody cuts a long link, so it is snapped: each of its joints keeps a **stub** in its place.
//! A joint with two stubs never becomes part of a link, so it is as good as the ground. Both rules
//! break a board into regions long before its boxes come apart.

use crate::run::LONG;

/// Joints are numbered from 1: after the ground, and before the end of [`Link::NONE`].
pub const GROUND: usize = 0;
pub const MAX_JOINTS: usize = 62;

/// A link as seen from one of its joints: six bits for its far end, then two for its boxes.
/// A link of one box to joint 5 is `000101_01`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link(u8);

/// A move: any line of a short link or, if it has two boxes, the middle one.
#[derive(Clone, Copy, Debug)]
pub struct Cut {
    pub joint: u8,
    pub link: Link,
}

#[derive(Clone, Debug)]
pub struct Net {
    /// Each joint's links, with [`Link::NONE`] in any gaps. A short link is listed at both ends.
    pub links: [[Link; 4]; 64],
    /// A bit for each joint.
    pub joints: u64,
    /// The nimber of the short links that meet no joint. Each is one spare move, so two cancel.
    pub spare: u8,
}

impl Link {
    pub const NONE: Link = Link(u8::MAX);
    pub const STUB: Link = Link(LONG as u8);

    pub fn new(end: usize, boxes: usize) -> Link {
        if boxes < LONG { Link((end << 2 | boxes) as u8) } else { Link::STUB }
    }

    pub fn end(self) -> usize {
        usize::from(self.0 >> 2)
    }

    pub fn boxes(self) -> usize {
        usize::from(self.0 & 3)
    }

    pub fn is_short(self) -> bool {
        self.boxes() < LONG
    }
}

impl Net {
    pub const EMPTY: Net = Net { links: [[Link::NONE; 4]; 64], joints: 0, spare: 0 };

    /// The joints that short links connect to the first, taken from `joints`.
    pub fn take_region(&self, joints: &mut u64) -> Option<u64> {
        // The lowest bit that is set: 0b10110 gives 0b00010.
        let mut unseen = *joints & joints.wrapping_neg();
        let mut region = 0;
        while let Some(joint) = members(unseen).next() {
            region |= 1 << joint;
            let ends = self.links[joint].iter().fold(0, |ends, link| ends | 1 << link.end());
            unseen = (unseen | ends) & *joints & !region;
        }
        *joints &= !region;
        (region != 0).then_some(region)
    }

    /// Every move in a region that is not loony. Twin links count once.
    pub fn cuts(&self, region: u64) -> impl Iterator<Item = Cut> {
        members(region).flat_map(move |joint| {
            let links = self.links[joint];
            let is_new = move |&slot: &usize| {
                let link = links[slot];
                link.is_short() && link.end() < joint && !links[..slot].contains(&link)
            };
            (0..4).filter(is_new).map(move |slot| Cut { joint: joint as u8, link: links[slot] })
        })
    }

    /// What is left of one region after a cut.
    pub fn after(&self, region: u64, Cut { joint, link }: Cut) -> Net {
        let (mut net, joint) = (Net { links: self.links, joints: region, spare: 0 }, joint.into());
        net.replace(joint, link, Link::NONE);
        net.replace_far_end(joint, link, Link::NONE);
        net.settle(joint);
        net.settle(link.end());
        net
    }

    /// Removes a joint that has become the ground, or just a box in a longer link.
    fn settle(&mut self, joint: usize) {
        if self.joints >> joint & 1 == 0 {
            return;
        }
        let links = self.links[joint];
        let count = |kind| links.iter().filter(|&&link| link == kind).count();
        if count(Link::STUB) >= 2 {
            self.joints ^= 1 << joint;
            for link in links.into_iter().filter(|link| link.is_short()) {
                self.spare ^= u8::from(link.end() == GROUND);
                self.replace_far_end(joint, link, Link::new(GROUND, link.boxes()));
            }
        } else if count(Link::NONE) == 2 {
            self.joints ^= 1 << joint;
            let mut left = links.into_iter().filter(|&link| link != Link::NONE);
            let [a, b] = [(); 2].map(|()| left.next().unwrap_or(Link::STUB));
            let boxes = a.boxes() + 1 + b.boxes();
            self.spare ^= u8::from(boxes < LONG && a.end() == GROUND && b.end() == GROUND);
            self.replace_far_end(joint, a, Link::new(b.end(), boxes));
            self.replace_far_end(joint, b, Link::new(a.end(), boxes));
            self.settle(a.end());
            self.settle(b.end());
        }
    }

    fn replace_far_end(&mut self, joint: usize, link: Link, new: Link) {
        self.replace(link.end(), Link::new(joint, link.boxes()), new);
    }

    /// Does nothing at the ground, which lists no links.
    fn replace(&mut self, joint: usize, old: Link, new: Link) {
        if let Some(link) = self.links[joint].iter_mut().find(|link| **link == old) {
            *link = new;
        }
    }
}

/// The joints in a set: `0b10110` has 1, 2 and 4.
pub fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let joint = (set != 0).then(|| set.trailing_zeros() as usize & 63)?;
        set &= set - 1;
        Some(joint)
    })
}
