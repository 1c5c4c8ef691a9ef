//! Arithmetic on log-odds. Unlike `exp` and `ln`, it gives the same numbers on every platform.

use std::f32::consts::LOG2_E;

/// The log-odds of a certainty.
pub const SURE: f32 = 12.0;

/// Several doubtful moves are a better chance than one, but far less so than if the doubts were
/// independent. Odds are raised to this power before they are added.
const SHARPNESS: f32 = 2.5;

/// The logistic function. Repeated squaring stands in for `exp`.
#[inline(always)]
pub fn chance(odds: f32) -> f32 {
    let growth = (0..8).fold(1.0 + odds.abs().min(16.0) / 256.0, |power, _| power * power);
    (if odds < 0.0 { 1.0 } else { growth }) / (1.0 + growth)
}

/// What a move adds to the sum that [`of_any`] takes.
#[inline(always)]
pub fn weight(odds: f32) -> f32 {
    rough_exp2(odds.clamp(-SURE, SURE) * (SHARPNESS * LOG2_E))
}

/// The log-odds that some move works, from the sum of the moves' weights: a soft maximum.
#[inline(always)]
pub fn of_any(weights: f32) -> f32 {
    rough_log2(weights) / (SHARPNESS * LOG2_E)
}

/// Exact at powers of two and straight between them. A float's bits are its exponent plus 127 and
/// then 23 bits of fraction, so 6 = 2² × 1.5 reads as 129.5 × 2²³, which gives 2.5.
#[inline(always)]
pub fn rough_log2(x: f32) -> f32 {
    x.to_bits() as i32 as f32 / (1 << 23) as f32 - 127.0
}

/// The inverse of [`rough_log2`].
#[inline(always)]
fn rough_exp2(x: f32) -> f32 {
    f32::from_bits(((x + 127.0) * (1 << 23) as f32) as i32 as u32)
}
