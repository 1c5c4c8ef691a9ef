//! The network while it learns: the same layers as the engine's, at full precision.

use std::array::from_fn;

use engine::workshop::{GOALS, Graph, NARROW, ROW_SCALE, ROWS, WIDE, chance, for_each_row, tempo};
use rand::RngExt;

use crate::Random;

/// The goals of one parity.
pub const STEPS: usize = GOALS / 2;

/// The log-odds of reaching each goal of a graph's parity, lowest first.
pub type Odds = [f32; STEPS];

const LARGEST_ROW_WEIGHT: f32 = 127.0 / ROW_SCALE;

/// How much faster the rows learn than the layers that every position passes through.
const ROW_PACE: f32 = 2.0;

#[derive(Clone, Copy)]
pub struct Inputs {
    rows: [u16; 65],
    count: u8,
    tempo: u8,
    parity: u8,
}

pub struct Model {
    rows: Vec<[f32; WIDE]>,
    /// The recent mean square of each row's gradient, so that rare rows learn in larger steps.
    row_noise: Vec<f32>,
    middle: [Layer<WIDE, NARROW>; 2],
    last: [Layer<NARROW, STEPS>; 2],
}

struct Layer<const IN: usize, const OUT: usize> {
    weights: [[f32; OUT]; IN],
    biases: [f32; OUT],
}

impl Inputs {
    pub fn of(graph: &Graph) -> Inputs {
        let (tempo, parity) = (tempo(graph) as u8, graph.boxes() as u8 % 2);
        let mut inputs = Inputs { rows: [0; _], count: 0, tempo, parity };
        for_each_row(graph, |row| {
            inputs.rows[usize::from(inputs.count)] = row as u16;
            inputs.count += 1;
        });
        inputs
    }

    fn rows(&self) -> impl Iterator<Item = usize> {
        self.rows[..self.count.into()].iter().map(|&row| row.into())
    }
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    fn new(random: &mut Random) -> Self {
        let reach = (3.0 / IN as f32).sqrt();
        let weights = from_fn(|_| from_fn(|_| random.random_range(-reach..reach)));
        Layer { weights, biases: [0.0; OUT] }
    }

    fn forward(&self, inputs: &[f32; IN]) -> [f32; OUT] {
        let mut sums = self.biases;
        for (&input, weights) in inputs.iter().zip(&self.weights) {
            add_scaled(&mut sums, weights, input);
        }
        sums
    }

    /// Takes a step against `errors`, and gives the errors of the inputs before their rectifier.
    fn learn(&mut self, inputs: &[f32; IN], errors: &[f32; OUT], rate: f32) -> [f32; IN] {
        add_scaled(&mut self.biases, errors, -rate);
        let mut blame = [0.0; IN];
        for index in (0..IN).filter(|&index| inputs[index] > 0.0) {
            blame[index] = dot(&self.weights[index], errors);
            add_scaled(&mut self.weights[index], errors, -rate * inputs[index]);
        }
        blame
    }

    fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        self.weights.iter_mut().flatten().chain(&mut self.biases)
    }
}

impl Model {
    pub fn new(random: &mut Random) -> Model {
        Model {
            rows: (0..ROWS).map(|_| from_fn(|_| random.random_range(-0.03..0.03))).collect(),
            row_noise: vec![0.01; ROWS],
            middle: from_fn(|_| Layer::new(random)),
            last: from_fn(|_| Layer::new(random)),
        }
    }

    fn layers(&self, inputs: &Inputs) -> ([f32; WIDE], [f32; NARROW], Odds) {
        let mut sums = [0.0; WIDE];
        for row in inputs.rows() {
            add_scaled(&mut sums, &self.rows[row], 1.0);
        }
        let wide = rectified(sums);
        let narrow = rectified(self.middle[usize::from(inputs.tempo)].forward(&wide));
        (wide, narrow, self.last[usize::from(inputs.parity)].forward(&narrow))
    }

    pub fn odds(&self, graph: &Graph) -> Odds {
        self.layers(&Inputs::of(graph)).2
    }

    /// One step of gradient descent on the cross-entropy. Gives the squared error before it.
    pub fn learn(&mut self, inputs: &Inputs, target: &Odds, rate: f32) -> f32 {
        let (wide, narrow, odds) = self.layers(inputs);
        let errors: Odds = from_fn(|step| chance(odds[step]) - chance(target[step]));
        let blame = self.last[usize::from(inputs.parity)].learn(&narrow, &errors, rate);
        let blame = self.middle[usize::from(inputs.tempo)].learn(&wide, &blame, rate / 2.0);
        let square = dot(&blame, &blame) / WIDE as f32;
        for row in inputs.rows() {
            let noise = &mut self.row_noise[row];
            *noise += (square - *noise) / 256.0;
            let step = ROW_PACE * rate / (noise.sqrt() * 4.0 + 0.01);
            for (weight, blame) in self.rows[row].iter_mut().zip(blame) {
                *weight = (*weight - step * blame).clamp(-LARGEST_ROW_WEIGHT, LARGEST_ROW_WEIGHT);
            }
        }
        dot(&errors, &errors)
    }

    /// Everything that a checkpoint holds.
    pub fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        let rows = self.rows.iter_mut().flatten().chain(&mut self.row_noise);
        rows.chain(self.middle.iter_mut().flat_map(Layer::numbers))
            .chain(self.last.iter_mut().flat_map(Layer::numbers))
    }

    /// The file that the engine reads.
    pub fn export(&self) -> Vec<u8> {
        let byte = |weight: &f32| ((weight * ROW_SCALE).round() as i8).cast_unsigned();
        let middle = self.middle.iter().flat_map(|it| it.weights.iter().chain([&it.biases]));
        let outputs = (0..GOALS).flat_map(|at| self.last[at % 2].weights.map(|row| row[at / 2]));
        let biases = (0..GOALS).map(|at| self.last[at % 2].biases[at / 2]);
        let numbers = middle.flatten().copied().chain(outputs).chain(biases);
        self.rows.iter().flatten().map(byte).chain(numbers.flat_map(f32::to_le_bytes)).collect()
    }
}

fn rectified<const N: usize>(sums: [f32; N]) -> [f32; N] {
    from_fn(|index| if sums[index] > 0.0 { sums[index] } else { 0.0 })
}

#[inline(always)]
fn add_scaled<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], factor: f32) {
    for index in 0..N {
        sums[index] += factor * terms[index];
    }
}

#[inline(always)]
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        lanes = from_fn(|lane| lanes[lane] + a[lane] * b[lane]);
    }
    let halves: [f32; 4] = from_fn(|lane| lanes[lane] + lanes[lane + 4]);
    (halves[0] + halves[2]) + (halves[1] + halves[3])
}
