//! The network's arithmetic: plain loops, which the compiler spreads over the widest registers.

use std::ops::{Add, AddAssign};

pub const WIDTH: usize = 32;

/// The engine computes in `i16`, which is quick and the same on every processor. Training runs the
/// same code in `f32`.
pub trait Number: Copy {
    const ZERO: Self;
    /// What [`WIDTH`] products lose between them, on average, by being rounded down.
    const ROUNDED_OFF: Self;

    fn plus(self, other: Self) -> Self;
    fn relu(self) -> Self;
    /// The form that [`times`](Number::times) wants a signal in.
    fn as_input(self) -> Self;
    fn times(self, input: Self) -> Self;
}

/// In `i16` a signal counts in units of 2⁻⁸, and a layer's weight in units of 2⁻¹⁴.
pub const SIGNAL_SCALE: f32 = 256.0;
pub const WEIGHT_SCALE: f32 = 16384.0;

/// One instruction gives the upper half of a product, so an input is first made four times as
/// large: a signal of 3 is 768, then 3,072; a weight of 0.5 is 8,192; and 3,072 × 8,192 >> 16 is
/// 384, a signal of 1.5.
impl Number for i16 {
    const ZERO: i16 = 0;
    const ROUNDED_OFF: i16 = WIDTH as i16 / 2;

    #[inline(always)]
    fn plus(self, other: i16) -> i16 {
        self.saturating_add(other)
    }

    #[inline(always)]
    fn relu(self) -> i16 {
        self.max(0)
    }

    /// The lowest bit is set so that a zero is rounded down like any other input.
    #[inline(always)]
    fn as_input(self) -> i16 {
        self.clamp(i16::MIN / 4, i16::MAX / 4) << 2 | 1
    }

    #[inline(always)]
    fn times(self, input: i16) -> i16 {
        ((i32::from(self) * i32::from(input)) >> 16) as i16
    }
}

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Vector<N>(pub [N; WIDTH]);

/// A fully connected layer from `IN` vectors to `OUT`.
#[derive(Clone)]
pub struct Layer<N, const IN: usize, const OUT: usize> {
    pub weights: [[[Vector<N>; OUT]; WIDTH]; IN],
    pub biases: [Vector<N>; OUT],
}

impl<N: Number> Vector<N> {
    pub const ZERO: Self = Vector([N::ZERO; WIDTH]);

    #[inline(always)]
    pub fn map(self, change: impl Fn(N) -> N) -> Self {
        self.zip(self, |number, _| change(number))
    }

    #[inline(always)]
    pub fn zip(mut self, other: Self, join: impl Fn(N, N) -> N) -> Self {
        for index in 0..WIDTH {
            self.0[index] = join(self.0[index], other.0[index]);
        }
        self
    }

    #[inline(always)]
    pub fn relu(self) -> Self {
        self.map(N::relu)
    }

    #[inline(always)]
    pub fn times(self, input: N) -> Self {
        self.zip(Vector([input; WIDTH]), N::times)
    }
}

impl<N: Number> Add for Vector<N> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, N::plus)
    }
}

impl<N: Number> AddAssign for Vector<N> {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<N: Number, const IN: usize, const OUT: usize> Layer<N, IN, OUT> {
    pub const ZERO: Self =
        Layer { weights: [[[Vector::ZERO; OUT]; WIDTH]; IN], biases: [Vector::ZERO; OUT] };

    #[inline(always)]
    pub fn apply(&self, inputs: &[Vector<N>; IN]) -> [Vector<N>; OUT] {
        let mut sums = self.biases;
        for (inputs, weights) in inputs.iter().zip(&self.weights) {
            let inputs = inputs.map(N::as_input);
            for sum in &mut sums {
                *sum += Vector([N::ROUNDED_OFF; WIDTH]);
            }
            // Four at a time, so that the additions need not wait for each other.
            for (inputs, weights) in
                inputs.0.as_chunks::<4>().0.iter().zip(weights.as_chunks::<4>().0)
            {
                for out in 0..OUT {
                    let first = weights[0][out].times(inputs[0]) + weights[1][out].times(inputs[1]);
                    let last = weights[2][out].times(inputs[2]) + weights[3][out].times(inputs[3]);
                    sums[out] += first + last;
                }
            }
        }
        sums
    }

    /// Each with its scale.
    pub fn vectors(&mut self) -> impl Iterator<Item = (&mut Vector<N>, f32)> {
        let weights = self.weights.as_flattened_mut().as_flattened_mut();
        weights.iter_mut().map(|it| (it, WEIGHT_SCALE)).chain(signals(&mut self.biases))
    }
}

/// Vectors that are added to signals, each with its scale.
pub fn signals<N>(vectors: &mut [Vector<N>]) -> impl Iterator<Item = (&mut Vector<N>, f32)> {
    vectors.iter_mut().map(|it| (it, SIGNAL_SCALE))
}

impl Number for f32 {
    const ZERO: f32 = 0.0;
    const ROUNDED_OFF: f32 = 0.0;

    #[inline(always)]
    fn plus(self, other: f32) -> f32 {
        self + other
    }

    #[inline(always)]
    fn relu(self) -> f32 {
        if self > 0.0 { self } else { 0.0 }
    }

    #[inline(always)]
    fn as_input(self) -> f32 {
        self
    }

    #[inline(always)]
    fn times(self, input: f32) -> f32 {
        self * input
    }
}
