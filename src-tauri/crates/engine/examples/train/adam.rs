//! The Adam optimiser, which gives each weight a step of its own size.

use crate::weights::Model;

/// How much of each running mean is kept at a step.
const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.997;

/// Keeps the steps of a rare shape small.
const LEAST_SPREAD: f32 = 0.02;

const DECAY: f32 = 0.003;

pub struct Adam {
    means: Model,
    squares: Model,
    /// The share of `squares` that is still the zero that it started as.
    unfilled: f32,
}

impl Adam {
    pub fn new() -> Adam {
        Adam { means: Model::zero(), squares: Model::zero(), unfilled: 1.0 }
    }

    #[inline(always)]
    pub fn step(&mut self, model: &mut Model, gradient: &mut Model, rate: f32) {
        self.unfilled = (self.unfilled * MEMORY).max(1e-9);
        let correction = 1.0 / (1.0 - self.unfilled);
        let moments = self.means.vectors().zip(self.squares.vectors());
        for (((weights, scale), (slopes, _)), ((means, _), (squares, _))) in
            model.vectors().zip(gradient.vectors()).zip(moments)
        {
            // The tiny terms keep an idle weight's moments from becoming subnormal, which is slow.
            *means = means.zip(*slopes, |old, new| MOMENTUM * old + (1.0 - MOMENTUM) * new + 1e-15);
            *squares =
                squares.zip(*slopes, |old, new| MEMORY * old + (1.0 - MEMORY) * new * new + 1e-15);
            let steps = means
                .zip(*squares, |mean, square| mean / ((square * correction).sqrt() + LEAST_SPREAD));
            let largest = f32::from(i16::MAX) / scale;
            *weights = weights.zip(steps, |weight, step| {
                (weight - rate * (step + DECAY * weight)).clamp(-largest, largest)
            });
        }
    }
}
