//! What cutting a link does to the joint at one of its ends, for a link in each lane.

use super::key::tag;
use super::lanes::{Lanes, all};
use crate::run::LONG;

/// Links as seen from a joint.
#[derive(Clone, Copy, Default)]
pub struct Links {
    pub end: Lanes,
    pub boxes: Lanes,
}

/// The two links that become one when a joint is down to them, and the boxes of that one.
/// Where the joint stays, all are 0.
#[derive(Clone, Copy, Default)]
pub struct Splice {
    pub a: Links,
    pub b: Links,
    pub boxes: Lanes,
}

impl Links {
    #[inline(always)]
    pub fn pick(mask: Lanes, yes: Links, no: Links) -> Links {
        Links { end: mask.pick(yes.end, no.end), boxes: mask.pick(yes.boxes, no.boxes) }
    }

    #[inline(always)]
    fn are(self, other: Links) -> Lanes {
        self.end.is(other.end) & self.boxes.is(other.boxes)
    }

    #[inline(always)]
    pub fn tags(self) -> Lanes {
        self.boxes.zip(self.end, |boxes, end| tag(boxes, end == 0))
    }
}

impl Splice {
    /// At joints that lose `cut`. `links` are theirs where `has_three`, and 0 elsewhere.
    #[inline(always)]
    pub fn new(has_three: Lanes, links: [Links; 3], cut: Links) -> Splice {
        let is_first = links[0].are(cut);
        let a = Links::pick(is_first, links[2], links[0]);
        let b = Links::pick(!is_first & links[1].are(cut), links[2], links[1]);
        Splice { a, b, boxes: a.boxes + b.boxes - has_three }
    }

    #[inline(always)]
    pub fn pick(mask: Lanes, yes: Splice, no: Splice) -> Splice {
        let (a, b) = (Links::pick(mask, yes.a, no.a), Links::pick(mask, yes.b, no.b));
        Splice { a, b, boxes: mask.pick(yes.boxes, no.boxes) }
    }

    #[inline(always)]
    pub fn happens(self) -> Lanes {
        all(0).below(self.boxes)
    }

    #[inline(always)]
    pub fn touches(self, joint: Lanes) -> Lanes {
        self.happens() & (self.a.end.is(joint) | self.b.end.is(joint))
    }

    /// The link that does not lead to `joint`, if there is one.
    #[inline(always)]
    pub fn away_from(self, joint: Lanes) -> Links {
        Links::pick(self.a.end.is(joint), self.b, self.a)
    }

    /// The boxes of the independent chain that it makes, or 0.
    #[inline(always)]
    pub fn chain(self) -> Lanes {
        (self.a.end | self.b.end).is(all(0)) & self.boxes
    }

    /// The joint at each end, and the change to its class.
    #[inline(always)]
    pub fn changes(self) -> [(Lanes, Lanes); 2] {
        let (a, b, inward) = (self.a, self.b, all(1));
        let change_a = Links { boxes: self.boxes, ..b }.tags() - Links { end: inward, ..a }.tags();
        let change_b = Links { boxes: self.boxes, ..a }.tags() - Links { end: inward, ..b }.tags();
        [(a.end, change_a), (b.end, change_b)]
    }

    /// Whether another cut is at least as good as the one that led to this.
    ///
    /// If two of a joint's three links lead to one place, cutting either leaves the same graph but
    /// for the length of the splice. If that is long both ways, the two games have the same moves,
    /// and the extra boxes can at best be won back. So only the shorter is worth cutting.
    #[inline(always)]
    pub fn is_outdone(self, cut: Links) -> Lanes {
        let is_shorter_twin = |it: Links| it.end.is(cut.end) & it.boxes.below(cut.boxes);
        all(LONG as i16 - 1).below(self.boxes) & (is_shorter_twin(self.a) | is_shorter_twin(self.b))
    }
}
