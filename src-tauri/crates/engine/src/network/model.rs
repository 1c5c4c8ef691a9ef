//! A graph neural network. Each joint starts from its shape, and in each round hears from the
//! joints at the far ends of its links. What all have learned is pooled and judged.

use super::features::{Features, LinkEnd, SHAPES, TOTALS};
use super::links::KINDS;
use super::vector::{Layer, Number, Vector, signals};

pub const ROUNDS: usize = 3;

/// What a joint brings to a round: one vector for itself, and a message for its neighbours.
pub type Pair<N> = [Vector<N>; 2];

#[derive(Clone)]
pub struct Model<N> {
    pub shapes: Vec<Pair<N>>,
    pub rounds: Vec<Round<N>>,
    pub totals: Vec<Pair<N>>,
    /// By tempo.
    pub wide: Vec<Layer<N, 2, 2>>,
    pub narrow: Layer<N, 2, 1>,
    /// By parity. They give the log-odds of each goal, lowest first.
    pub outputs: Vec<Layer<N, 1, 1>>,
}

#[derive(Clone)]
pub struct Round<N> {
    pub kinds: [Vector<N>; KINDS],
    /// From a joint's state to its pair for the next round or, after the last, for the pool.
    pub next: Layer<N, 1, 2>,
}

/// Everything that one evaluation works out, which training needs again. Joints go by number.
pub struct Activations<N> {
    /// Before each round, and after the last.
    pub pairs: [[Pair<N>; 32]; ROUNDS + 1],
    pub states: [[Vector<N>; 32]; ROUNDS],
    pub pool: Pair<N>,
    pub wide: Pair<N>,
    pub narrow: [Vector<N>; 1],
}

impl<N: Number> Model<N> {
    pub fn zero() -> Model<N> {
        Model {
            shapes: vec![[Vector::ZERO; 2]; SHAPES],
            rounds: vec![Round { kinds: [Vector::ZERO; _], next: Layer::ZERO }; ROUNDS],
            totals: vec![[Vector::ZERO; 2]; TOTALS],
            wide: vec![Layer::ZERO; 2],
            narrow: Layer::ZERO,
            outputs: vec![Layer::ZERO; 2],
        }
    }

    /// All the weights, in the file's order, each vector with its scale.
    pub fn vectors<'a>(&'a mut self) -> impl Iterator<Item = (&'a mut Vector<N>, f32)> {
        let round = |round: &'a mut Round<N>| signals(&mut round.kinds).chain(round.next.vectors());
        signals(self.shapes.as_flattened_mut())
            .chain(self.rounds.iter_mut().flat_map(round))
            .chain(signals(self.totals.as_flattened_mut()))
            .chain(self.wide.iter_mut().flat_map(Layer::vectors))
            .chain(self.narrow.vectors())
            .chain(self.outputs.iter_mut().flat_map(Layer::vectors))
    }

    #[inline(always)]
    pub fn evaluate(&self, features: &Features, work: &mut Activations<N>) -> Vector<N> {
        for joint in features.joints() {
            work.pairs[0][slot(joint.number)] = self.shapes[usize::from(joint.shape)];
        }
        for (index, round) in self.rounds[..ROUNDS].iter().enumerate() {
            for joint in features.joints() {
                let near = slot(joint.number);
                let mut state =
                    if index == 0 { Vector::ZERO } else { work.states[index - 1][near] };
                for link in joint.links {
                    state += round.heard(&work.pairs[index], near, link).relu();
                }
                work.states[index][near] = state;
            }
            for joint in features.joints().iter().map(|joint| slot(joint.number)) {
                work.pairs[index + 1][joint] = round.next.apply(&[work.states[index][joint]]);
            }
        }
        let mut pool = [Vector::ZERO; 2];
        for joint in features.joints() {
            pool = add(pool, relu(work.pairs[ROUNDS][slot(joint.number)]));
        }
        for row in features.totals {
            pool = add(pool, self.totals[usize::from(row)]);
        }
        work.pool = pool;
        work.wide = relu(self.wide[features.tempo].apply(&work.pool));
        work.narrow = [self.narrow.apply(&work.wide)[0].relu()];
        self.outputs[features.parity].apply(&work.narrow)[0]
    }
}

impl<N: Number> Round<N> {
    /// What the joint `near` makes of one of its links.
    #[inline(always)]
    pub fn heard(&self, pairs: &[Pair<N>; 32], near: usize, link: LinkEnd) -> Vector<N> {
        pairs[near][0] + pairs[slot(link.far)][1] + self.kinds[usize::from(link.kind) % KINDS]
    }
}

impl Model<i16> {
    /// The file holds each weight as two bytes, little-endian.
    pub fn read(bytes: &[u8]) -> Model<i16> {
        let mut model = Model::zero();
        let weights = model.vectors().flat_map(|(vector, _)| &mut vector.0);
        for (weight, &bytes) in weights.zip(bytes.as_chunks().0) {
            *weight = i16::from_le_bytes(bytes);
        }
        model
    }
}

impl<N: Number> Activations<N> {
    /// The ground's message is never written, and so stays zero.
    pub fn zero() -> Box<Activations<N>> {
        Box::new(Activations {
            pairs: [[[Vector::ZERO; 2]; _]; _],
            states: [[Vector::ZERO; _]; _],
            pool: [Vector::ZERO; 2],
            wide: [Vector::ZERO; 2],
            narrow: [Vector::ZERO],
        })
    }
}

#[inline(always)]
pub fn slot(joint: u8) -> usize {
    usize::from(joint) % 32
}

#[inline(always)]
pub fn add<N: Number>(a: Pair<N>, b: Pair<N>) -> Pair<N> {
    [a[0] + b[0], a[1] + b[1]]
}

#[inline(always)]
fn relu<N: Number>(pair: Pair<N>) -> Pair<N> {
    [pair[0].relu(), pair[1].relu()]
}
