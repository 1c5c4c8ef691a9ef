//! Backpropagation: the steps of `Model::evaluate`, from the last to the first.

use engine::workshop::{self, Activations, Features, ROUNDS, WIDTH, add, chance, slot};

use crate::games::UNKNOWN;
use crate::weights::{Model, Vector};

type Layer<const IN: usize, const OUT: usize> = workshop::Layer<f32, IN, OUT>;
type Pair = workshop::Pair<f32>;

/// Sums the gradients of a batch of positions.
pub struct Gradient {
    pub sum: Model,
    work: Box<Activations<f32>>,
    /// Each layer's weights by output, which is the order in which errors flow back.
    rounds: Vec<Layer<2, 1>>,
    wide: Vec<Layer<2, 2>>,
    narrow: Layer<1, 2>,
    outputs: Vec<Layer<1, 1>>,
}

impl Gradient {
    pub fn new(model: &Model) -> Gradient {
        Gradient {
            sum: Model::zero(),
            work: Activations::zero(),
            rounds: model.rounds.iter().map(|round| transposed(&round.next)).collect(),
            wide: model.wide.iter().map(transposed).collect(),
            narrow: transposed(&model.narrow),
            outputs: model.outputs.iter().map(transposed).collect(),
        }
    }

    /// Adds the gradient of the cross-entropy with `chances`, and gives the squared error.
    #[inline(always)]
    pub fn add(&mut self, model: &Model, features: &Features, chances: Vector) -> f32 {
        let odds = model.evaluate(features, &mut self.work);
        let mut errors = Vector::ZERO;
        for ((error, odds), wanted) in errors.0.iter_mut().zip(odds.0).zip(chances.0) {
            *error = (chance(odds) - wanted) * f32::from(wanted != UNKNOWN);
        }
        let pool = self.through_head(features, [errors]);
        self.through_rounds(model, features, pool);
        errors.0.iter().map(|error| error * error).sum()
    }

    #[inline(always)]
    fn through_head(&mut self, features: &Features, errors: [Vector; 1]) -> Pair {
        let (sum, work) = (&mut self.sum, &self.work);
        blame(&mut sum.outputs[features.parity], &work.narrow, errors);
        let errors = [gate(self.outputs[features.parity].apply(&errors)[0], work.narrow[0])];
        blame(&mut sum.narrow, &work.wide, errors);
        let errors = gate_pair(self.narrow.apply(&errors), work.wide);
        blame(&mut sum.wide[features.tempo], &work.pool, errors);
        let errors = self.wide[features.tempo].apply(&errors);
        for row in features.totals.map(usize::from) {
            sum.totals[row] = add(sum.totals[row], errors);
        }
        errors
    }

    #[inline(always)]
    fn through_rounds(&mut self, model: &Model, features: &Features, pool: Pair) {
        let joints = || features.joints().iter().map(|joint| slot(joint.number));
        let (mut pairs, mut states) = ([[Vector::ZERO; 2]; 32], [Vector::ZERO; 32]);
        for joint in joints() {
            pairs[joint] = gate_pair(pool, self.work.pairs[ROUNDS][joint]);
        }
        for round in (0..ROUNDS).rev() {
            let sum = &mut self.sum.rounds[round];
            for joint in joints() {
                blame(&mut sum.next, &[self.work.states[round][joint]], pairs[joint]);
                states[joint] += self.rounds[round].apply(&pairs[joint])[0];
                pairs[joint] = [Vector::ZERO; 2];
            }
            for joint in features.joints() {
                let near = slot(joint.number);
                for link in joint.links {
                    let heard = model.rounds[round].heard(&self.work.pairs[round], near, link);
                    let error = gate(states[near], heard);
                    pairs[near][0] += error;
                    pairs[slot(link.far)][1] += error;
                    sum.kinds[usize::from(link.kind)] += error;
                }
            }
        }
        for joint in features.joints() {
            let shape = &mut self.sum.shapes[usize::from(joint.shape)];
            *shape = add(*shape, pairs[slot(joint.number)]);
        }
    }
}

/// Adds a layer's gradient, given its inputs and the errors of its outputs.
#[inline(always)]
fn blame<const IN: usize, const OUT: usize>(
    sum: &mut Layer<IN, OUT>,
    inputs: &[Vector; IN],
    errors: [Vector; OUT],
) {
    for (inputs, weights) in inputs.iter().zip(&mut sum.weights) {
        for (&input, weights) in inputs.0.iter().zip(weights) {
            // Otherwise the compiler vectorises this loop and not the inner one, with slow gathers.
            let weights = std::hint::black_box(weights);
            for out in 0..OUT {
                weights[out] += errors[out].times(input);
            }
        }
    }
    for (bias, error) in sum.biases.iter_mut().zip(errors) {
        *bias += error;
    }
}

/// An error passes back only where the rectifier let the signal through.
#[inline(always)]
fn gate(errors: Vector, signal: Vector) -> Vector {
    errors.zip(signal, |error, signal| if signal > 0.0 { error } else { 0.0 })
}

#[inline(always)]
fn gate_pair(errors: Pair, signal: Pair) -> Pair {
    [gate(errors[0], signal[0]), gate(errors[1], signal[1])]
}

fn transposed<const IN: usize, const OUT: usize>(layer: &Layer<IN, OUT>) -> Layer<OUT, IN> {
    let mut turned = Layer::ZERO;
    for from in 0..IN * WIDTH {
        for to in 0..OUT * WIDTH {
            turned.weights[to / WIDTH][to % WIDTH][from / WIDTH].0[from % WIDTH] =
                layer.weights[from / WIDTH][from % WIDTH][to / WIDTH].0[to % WIDTH];
        }
    }
    turned
}
