//! Shaped boards against a search that reads only their pictures.

use std::collections::HashMap;

use engine::{Engine, Limits};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rules::{Line, Position, Setup, Shape, Square, Variant};

use crate::boards::{MEMORY, Random};

struct Naive {
    /// For each box, a bit for each of its free sides.
    boxes: Vec<u32>,
    variant: Variant,
    known: HashMap<u32, i32>,
}

impl Naive {
    fn closes(&self, free: u32, line: u32) -> i32 {
        self.boxes.iter().filter(|&&sides| sides & free == line).count() as i32
    }

    fn value_of(&mut self, free: u32, line: u32) -> i32 {
        match (self.closes(free, line), self.value(free ^ line)) {
            (0, rest) => -rest,
            (boxes, rest) if self.variant.misere => rest - boxes,
            (boxes, rest) => rest + boxes,
        }
    }

    fn value(&mut self, free: u32) -> i32 {
        if let Some(&value) = self.known.get(&free) {
            return value;
        }
        let mut lines: Vec<u32> =
            (0..32).map(|bit| free & 1 << bit).filter(|&it| it != 0).collect();
        if self.variant.must_take && lines.iter().any(|&line| self.closes(free, line) > 0) {
            lines.retain(|&line| self.closes(free, line) > 0);
        }
        let value = lines.into_iter().map(|line| self.value_of(free, line)).max().unwrap_or(0);
        self.known.insert(free, value);
        value
    }
}

fn random_rows(random: &mut Random) -> Vec<String> {
    let (columns, rows) = (random.random_range(2..=5), random.random_range(2..=4));
    let mut cell = |is_first| if is_first || random.random_bool(0.65) { '#' } else { '.' };
    (0..rows).map(|row| (0..columns).map(|column| cell(row + column == 0)).collect()).collect()
}

fn empty(shape: Shape, variant: Variant) -> Position {
    let setup = Setup::two_players(shape.grid()).with_shape(shape);
    Position::new(&setup.with_variant(variant).unwrap())
}

#[test]
fn every_line_of_random_shapes_has_its_exhaustive_value_under_each_rule() {
    let mut engine = Engine::new(MEMORY);
    for seed in 0..400 {
        let random = &mut Random::seed_from_u64(seed);
        let rows = random_rows(random);
        let variant =
            Variant { must_take: seed % 8 == 0, misere: seed % 8 == 1, ..Variant::default() };
        let mut position = empty(Shape::from_rows(&rows).unwrap(), variant.clone());
        while position.free_count() > 12 {
            let is_quiet = |&line: &Line| {
                let mut beside = position.shape().squares_beside(line).into_iter().flatten();
                beside.all(|square| position.sides_drawn(square) != 2)
            };
            let quiet = position.legal_lines().filter(is_quiet).choose(random);
            position.play(quiet.or(position.legal_lines().choose(random)).unwrap()).unwrap();
        }

        let free: Vec<Line> = position.free_lines().collect();
        let bit = |line| free.iter().position(|&it| it == line).map_or(0, |index| 1 << index);
        let pictured =
            |it: &Square| rows[usize::from(it.row)].as_bytes()[usize::from(it.column)] == b'#';
        let squares = position.grid().squares().filter(pictured);
        let boxes = squares.map(|square| square.sides().into_iter().map(bit).sum()).collect();
        let mut naive = Naive { boxes, variant, known: HashMap::new() };
        let found = engine.analyse(&position, &Limits::default()).unwrap().lines;
        assert_eq!(found.len(), position.legal_lines().count(), "case {seed}");
        for line in found {
            let expected = naive.value_of((1 << free.len()) - 1, bit(line.line));
            assert_eq!((line.value, line.proved), (expected, true), "case {seed}");
        }
    }
}

#[test]
fn the_book_says_nothing_of_a_4x4_board_with_a_hole() {
    // It has every line of the whole board, whose opening the book knows.
    let holed = Shape::from_rows(&["####", "#.##", "####", "####"]).unwrap();
    let limits = Limits { nodes: Some(10), ..Limits::default() };
    let is_proved = |shape| {
        Engine::new(MEMORY).solve(&empty(shape, Variant::default()), &limits).unwrap().proved
    };
    assert_eq!([holed.grid().into(), holed].map(is_proved), [true, false]);
}
