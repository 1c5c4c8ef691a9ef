//! A small learned evaluation: the odds that the player to move reaches a goal.
//!
//! It orders the solver's moves and guides play where there is no proof. No proof rests on it.
//! `examples/train` makes the weights.

pub mod features;

use std::sync::LazyLock;

use crate::graph::{Graph, Move};

/// The widths of the first and second layers.
pub const WIDE: usize = 64;
pub const NARROW: usize = 32;

/// There is an output for each goal from minus half of this.
pub const GOALS: usize = 64;

/// The first layer's weights are bytes, in units of one over this.
pub const ROW_SCALE: f32 = 64.0;

/// The largest board that it learned from is 7x7.
const MOST_BOXES: i32 = 49;

/// The file holds these fields in order, with numbers little-endian.
pub struct Network {
    rows: Vec<Row>,
    /// For each tempo, the weights of each input and then the biases.
    middle: Vec<[f32; NARROW]>,
    /// For each goal.
    outputs: Vec<[f32; NARROW]>,
    output_biases: Vec<f32>,
}

#[repr(align(64))]
struct Row([i8; WIDE]);

/// What the network makes of one graph.
pub struct Evaluation([f32; NARROW]);

static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::read(include_bytes!("../../data/network.bin")));

impl Network {
    fn read(bytes: &[u8]) -> Network {
        let (rows, numbers) = bytes.split_at(features::ROWS * WIDE);
        let numbers: Vec<f32> =
            numbers.as_chunks().0.iter().map(|&it| f32::from_le_bytes(it)).collect();
        let (middle, numbers) = numbers.split_at(2 * (WIDE + 1) * NARROW);
        let (outputs, output_biases) = numbers.split_at(GOALS * NARROW);
        Network {
            rows: rows.as_chunks().0.iter().map(|row| Row(row.map(u8::cast_signed))).collect(),
            middle: middle.as_chunks().0.to_vec(),
            outputs: outputs.as_chunks().0.to_vec(),
            output_biases: output_biases.to_vec(),
        }
    }

    #[inline(always)]
    fn evaluation(&self, graph: &Graph) -> Evaluation {
        let (mut rows, mut count) = ([0; 128], 0);
        features::for_each_row(graph, |row| {
            rows[count % 128] = row as u16;
            count += 1;
        });
        let mut sums = [0i16; WIDE];
        for &row in &rows[..count] {
            let Row(row) = &self.rows[usize::from(row)];
            for index in 0..WIDE {
                sums[index] = sums[index].wrapping_add(row[index].into());
            }
        }
        let inputs = sums.map(|sum| f32::from(sum.max(0)) / ROW_SCALE);
        let middle = &self.middle[features::tempo(graph) * (WIDE + 1)..][..=WIDE];
        let mut hidden = middle[WIDE];
        for (input, weights) in inputs.into_iter().zip(middle) {
            for index in 0..NARROW {
                hidden[index] += input * weights[index];
            }
        }
        Evaluation(hidden.map(|sum| sum.max(0.0)))
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    fn opinion_with_avx2(&self, graph: &Graph) -> Evaluation {
        self.evaluation(graph)
    }
}

impl Evaluation {
    /// The same on every processor, and sooner on most.
    pub fn of(graph: &Graph) -> Evaluation {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has just said that it has these instructions.
            return unsafe { NETWORK.opinion_with_avx2(graph) };
        }
        NETWORK.evaluation(graph)
    }

    /// The logarithm of the odds of reaching `goal`, which must have the parity of the boxes.
    pub fn odds(&self, goal: i32) -> f32 {
        let (network, output) = (&*NETWORK, output(goal));
        let mut sums = [0.0; 4];
        for (hidden, weights) in self.0.chunks(4).zip(network.outputs[output].chunks(4)) {
            for lane in 0..4 {
                sums[lane] += hidden[lane] * weights[lane];
            }
        }
        network.output_biases[output] + (sums[0] + sums[2]) + (sums[1] + sums[3])
    }

    /// The same for the player whose move offered some boxes and left this graph.
    pub fn odds_before(&self, played: Move, offered: i32, goal: i32) -> f32 {
        let if_taken = -self.odds(2 - goal - offered);
        let if_declined = |handout| self.odds(goal + offered - 2 * handout);
        played.handout().map_or(if_taken, |handout| if_taken.min(if_declined(handout)))
    }
}

/// Whether a graph is enough like those that the network learned from to go by its word.
pub fn knows(graph: &Graph) -> bool {
    graph.boxes() <= MOST_BOXES
}

/// A value that is as likely to be too high as too low.
pub fn likely_value(graph: &Graph) -> i32 {
    graph.known_value().unwrap_or_else(|| {
        let (evaluation, boxes) = (Evaluation::of(graph), graph.boxes());
        let reached = (1..=boxes).filter(|step| evaluation.odds(2 * step - boxes) > 0.0).count();
        2 * reached as i32 - boxes
    })
}

/// The logistic function. Repeated squaring stands in for `exp`, to be the same on any platform.
#[inline]
pub fn chance(odds: f32) -> f32 {
    let growth = (0..8).fold(1.0 + odds.abs().min(16.0) / 256.0, |power, _| power * power);
    if odds < 0.0 { 1.0 / (1.0 + growth) } else { growth / (1.0 + growth) }
}

/// The output for a goal, or the nearest of the same parity.
fn output(goal: i32) -> usize {
    let half = GOALS as i32 / 2;
    (goal.clamp(-half, half - 1) + half) as usize & !1 | (goal & 1) as usize
}
