//! Sixteen small numbers side by side, in the widest registers that the processor has.

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Sub};

use fearless_simd::prelude::*;
use fearless_simd::{i16x16, mask16x16, u32x16, u64x4};

pub const LANES: usize = 16;

/// Also serves as a mask, with all bits set for yes and none for no. As a number that is -1 or 0,
/// so masks do the work of `if` in every lane at once:
///
/// ```text
/// boxes                 [ 0,  3,  1,  3]
/// mask = boxes.is(3)    [ 0, -1,  0, -1]
/// mask & 2              [ 0,  2,  0,  2]   2 if yes, and otherwise 0
/// boxes - mask          [ 0,  4,  1,  4]   one more if yes
/// boxes + mask          [ 0,  2,  1,  2]   one fewer if yes
/// ```
#[derive(Clone, Copy)]
pub struct Lanes<S: Simd>(i16x16<S>);

/// Lanes in memory.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Row(pub [i16; LANES]);

/// Lanes, or one number for all of them.
pub trait Operand<S: Simd>: Copy {
    fn lanes(self, simd: S) -> Lanes<S>;
}

/// One number or lanes of them, so that a hash is written once for both. Its arithmetic wraps.
pub trait Word:
    Copy + BitAnd<i16, Output = Self> + BitOr<i16, Output = Self> + BitXor<i16, Output = Self>
{
    fn times_plus(self, factor: i16, addend: i16) -> Self;
    fn times(self, other: Self) -> Self;
    /// Mixes the high bits into those that are this much lower: `0x0300` by 7 gives `0x0306`.
    fn folded(self, bits: u32) -> Self;
}

impl<S: Simd> Lanes<S> {
    #[inline(always)]
    pub fn all(simd: S, value: i16) -> Lanes<S> {
        Lanes(i16x16::splat(simd, value))
    }

    /// Each lane's own number.
    #[inline(always)]
    pub fn numbers(simd: S) -> Lanes<S> {
        Lanes::load(simd, &Row([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]))
    }

    #[inline(always)]
    pub fn load(simd: S, row: &Row) -> Lanes<S> {
        Lanes(i16x16::load_array_ref(simd, &row.0))
    }

    /// The lower half of each number, and the upper.
    #[inline(always)]
    pub fn halves(simd: S, numbers: &[u32; LANES]) -> (Lanes<S>, Lanes<S>) {
        let (first, last) = u32x16::load_array_ref(simd, numbers).split();
        let (lower, upper) = first.bitcast::<i16x16<S>>().deinterleave(last.bitcast::<i16x16<S>>());
        (Lanes(lower), Lanes(upper))
    }

    #[inline(always)]
    pub fn row(self) -> Row {
        Row(self.0.to_array())
    }

    #[inline(always)]
    pub fn simd(self) -> S {
        self.0.simd
    }

    #[inline(always)]
    pub fn is(self, other: impl Operand<S>) -> Lanes<S> {
        Lanes(self.0.simd_eq(other.lanes(self.simd()).0).to_vector())
    }

    #[inline(always)]
    pub fn below(self, other: impl Operand<S>) -> Lanes<S> {
        Lanes(self.0.simd_lt(other.lanes(self.simd()).0).to_vector())
    }

    #[inline(always)]
    pub fn above(self, other: impl Operand<S>) -> Lanes<S> {
        other.lanes(self.simd()).below(self)
    }

    #[inline(always)]
    pub fn min(self, other: Lanes<S>) -> Lanes<S> {
        Lanes(self.0.min(other.0))
    }

    #[inline(always)]
    pub fn max(self, other: impl Operand<S>) -> Lanes<S> {
        Lanes(self.0.max(other.lanes(self.simd()).0))
    }

    #[inline(always)]
    pub fn shifted_down(self, bits: u32) -> Lanes<S> {
        Lanes(self.0 >> bits)
    }

    #[inline(always)]
    pub fn pick(self, yes: impl Operand<S>, no: impl Operand<S>) -> Lanes<S> {
        Lanes(
            mask16x16::from_vector(self.0)
                .select(yes.lanes(self.simd()).0, no.lanes(self.simd()).0),
        )
    }

    #[inline(always)]
    pub fn greatest(self) -> i16 {
        self.0.reduce_max()
    }

    /// The lanes in which a mask says yes.
    #[inline(always)]
    pub fn chosen(self) -> impl Iterator<Item = usize> + Clone {
        let mut left = mask16x16::from_vector(self.0).to_bitmask();
        std::iter::from_fn(move || {
            let lane = (left != 0).then(|| left.trailing_zeros() as usize % LANES)?;
            left &= left - 1;
            Some(lane)
        })
    }

    /// For each lane, one number made of four words, the lowest first: 1, 2, 3 and 4 make
    /// `0x0004_0003_0002_0001`.
    #[inline(always)]
    pub fn joined([a, b, c, d]: [Lanes<S>; 4]) -> [u64; LANES] {
        let (even, odd) = (a.0.interleave(c.0), b.0.interleave(d.0));
        let (low, high) = (even.0.interleave(odd.0), even.1.interleave(odd.1));
        let mut joined = [0; LANES];
        for (four, words) in joined.as_chunks_mut().0.iter_mut().zip([low.0, low.1, high.0, high.1])
        {
            *four = words.bitcast::<u64x4<S>>().to_array();
        }
        joined
    }
}

impl<S: Simd> Operand<S> for Lanes<S> {
    #[inline(always)]
    fn lanes(self, _: S) -> Lanes<S> {
        self
    }
}

impl<S: Simd> Operand<S> for i16 {
    #[inline(always)]
    fn lanes(self, simd: S) -> Lanes<S> {
        Lanes::all(simd, self)
    }
}

macro_rules! lane_by_lane {
    ($($operator:ident $method:ident),*) => {$(
        impl<S: Simd, T: Operand<S>> $operator<T> for Lanes<S> {
            type Output = Lanes<S>;

            #[inline(always)]
            fn $method(self, other: T) -> Lanes<S> {
                Lanes(self.0.$method(other.lanes(self.simd()).0))
            }
        }
    )*};
}

lane_by_lane!(Add add, Sub sub, Mul mul, BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<S: Simd> Not for Lanes<S> {
    type Output = Lanes<S>;

    #[inline(always)]
    fn not(self) -> Lanes<S> {
        self ^ -1
    }
}

impl<S: Simd> Word for Lanes<S> {
    #[inline(always)]
    fn times_plus(self, factor: i16, addend: i16) -> Lanes<S> {
        self * factor + addend
    }

    #[inline(always)]
    fn times(self, other: Lanes<S>) -> Lanes<S> {
        self * other
    }

    #[inline(always)]
    fn folded(self, bits: u32) -> Lanes<S> {
        self ^ Lanes((self.0.cast_unsigned() >> bits).cast_signed())
    }
}

impl Word for i16 {
    #[inline(always)]
    fn times_plus(self, factor: i16, addend: i16) -> i16 {
        self.wrapping_mul(factor).wrapping_add(addend)
    }

    #[inline(always)]
    fn times(self, other: i16) -> i16 {
        self.wrapping_mul(other)
    }

    #[inline(always)]
    fn folded(self, bits: u32) -> i16 {
        self ^ (self.cast_unsigned() >> bits).cast_signed()
    }
}
