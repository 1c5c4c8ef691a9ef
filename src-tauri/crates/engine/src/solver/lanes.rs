//! Sixteen small numbers side by side. The compiler makes each operation a vector instruction.

use std::ops::{Add, BitAnd, BitOr, BitXor, Index, Not, Sub};

pub const LANES: usize = 16;

/// Also serves as a mask, with all bits set for yes and none for no.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Lanes(pub [i16; LANES]);

#[inline(always)]
pub fn all(value: i16) -> Lanes {
    Lanes([value; LANES])
}

impl Lanes {
    #[inline(always)]
    pub fn zip(mut self, other: Lanes, combine: impl Fn(i16, i16) -> i16) -> Lanes {
        for lane in 0..LANES {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }

    #[inline(always)]
    pub fn is(self, other: Lanes) -> Lanes {
        self.zip(other, |a, b| -i16::from(a == b))
    }

    #[inline(always)]
    pub fn below(self, other: Lanes) -> Lanes {
        self.zip(other, |a, b| -i16::from(a < b))
    }

    #[inline(always)]
    pub fn pick(self, yes: Lanes, no: Lanes) -> Lanes {
        self & yes | !self & no
    }
}

macro_rules! lane_by_lane {
    ($($operator:ident $method:ident $combine:expr;)*) => {$(
        impl $operator for Lanes {
            type Output = Lanes;

            #[inline(always)]
            fn $method(self, other: Lanes) -> Lanes {
                self.zip(other, $combine)
            }
        }
    )*};
}

lane_by_lane! {
    Add add i16::wrapping_add;
    Sub sub i16::wrapping_sub;
    BitAnd bitand i16::bitand;
    BitOr bitor i16::bitor;
    BitXor bitxor i16::bitxor;
}

impl Not for Lanes {
    type Output = Lanes;

    #[inline(always)]
    fn not(self) -> Lanes {
        self ^ all(-1)
    }
}

impl Index<usize> for Lanes {
    type Output = i16;

    #[inline(always)]
    fn index(&self, lane: usize) -> &i16 {
        &self.0[lane % LANES]
    }
}
