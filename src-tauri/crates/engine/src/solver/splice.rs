//! What cutting a link does to the joint at one of its ends, for a link in each lane.

use fearless_simd::Simd;

use super::key::tag;
use super::lanes::Lanes;
use crate::run::LONG;

/// Links as seen from a joint.
#[derive(Clone, Copy)]
pub struct Links<S: Simd> {
    pub end: Lanes<S>,
    pub boxes: Lanes<S>,
}

/// The two links that become one when a joint is down to them, and the boxes of that one.
/// Where the joint stays, all are 0.
#[derive(Clone, Copy)]
pub struct Splice<S: Simd> {
    pub a: Links<S>,
    pub b: Links<S>,
    pub boxes: Lanes<S>,
}

impl<S: Simd> Links<S> {
    #[inline(always)]
    pub fn pick(mask: Lanes<S>, yes: Links<S>, no: Links<S>) -> Links<S> {
        Links { end: mask.pick(yes.end, no.end), boxes: mask.pick(yes.boxes, no.boxes) }
    }

    #[inline(always)]
    pub fn none(simd: S) -> Links<S> {
        Links { end: Lanes::all(simd, 0), boxes: Lanes::all(simd, 0) }
    }

    #[inline(always)]
    fn are(self, other: Links<S>) -> Lanes<S> {
        self.end.is(other.end) & self.boxes.is(other.boxes)
    }

    #[inline(always)]
    fn is_shorter_twin(self, other: Links<S>) -> Lanes<S> {
        self.end.is(other.end) & self.boxes.below(other.boxes)
    }

    #[inline(always)]
    pub fn tags(self) -> Lanes<S> {
        tag(self.boxes, self.end.is(0))
    }
}

impl<S: Simd> Splice<S> {
    /// At joints that lose `cut`. `links` are theirs where `has_three`, and 0 elsewhere.
    #[inline(always)]
    pub fn new(has_three: Lanes<S>, links: [Links<S>; 3], cut: Links<S>) -> Splice<S> {
        let is_first = links[0].are(cut);
        let a = Links::pick(is_first, links[2], links[0]);
        let b = Links::pick(!is_first & links[1].are(cut), links[2], links[1]);
        // The mask is -1, which adds the joint's own box: links of 1 and 2 make 1 + 2 + 1.
        Splice { a, b, boxes: a.boxes + b.boxes - has_three }
    }

    #[inline(always)]
    pub fn pick(mask: Lanes<S>, yes: Splice<S>, no: Splice<S>) -> Splice<S> {
        let (a, b) = (Links::pick(mask, yes.a, no.a), Links::pick(mask, yes.b, no.b));
        Splice { a, b, boxes: mask.pick(yes.boxes, no.boxes) }
    }

    #[inline(always)]
    pub fn none(simd: S) -> Splice<S> {
        Splice { a: Links::none(simd), b: Links::none(simd), boxes: Lanes::all(simd, 0) }
    }

    #[inline(always)]
    pub fn happens(self) -> Lanes<S> {
        self.boxes.above(0)
    }

    #[inline(always)]
    pub fn touches(self, joint: Lanes<S>) -> Lanes<S> {
        self.happens() & (self.a.end.is(joint) | self.b.end.is(joint))
    }

    #[inline(always)]
    pub fn is_ring(self) -> Lanes<S> {
        self.a.end.is(self.b.end)
    }

    /// The link that does not lead to `joint`, if there is one.
    #[inline(always)]
    pub fn away_from(self, joint: Lanes<S>) -> Links<S> {
        Links::pick(self.a.end.is(joint), self.b, self.a)
    }

    /// The boxes of the independent chain that it makes, or 0.
    #[inline(always)]
    pub fn chain(self) -> Lanes<S> {
        (self.a.end | self.b.end).is(0) & self.boxes
    }

    /// The joint at each end, and the change to its class.
    #[inline(always)]
    pub fn changes(self) -> [(Lanes<S>, Lanes<S>); 2] {
        let (a, b, inward) = (self.a, self.b, Lanes::all(self.boxes.simd(), 1));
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
    pub fn is_outdone(self, cut: Links<S>) -> Lanes<S> {
        self.boxes.above(LONG as i16 - 1)
            & (self.a.is_shorter_twin(cut) | self.b.is_shorter_twin(cut))
    }
}
