//! The rules against a second statement of them that shares no geometry and rescans the board.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rules::*;

type Point = (u8, u8);

#[derive(Clone)]
struct Paper {
    columns: u8,
    rows: u8,
    players: u8,
    mover: u8,
    lines: BTreeSet<(Point, Point)>,
    owners: BTreeMap<Point, u8>,
    handicap: Vec<u32>,
    must_take: bool,
    misere: bool,
}

fn line(&(a, b): &(Point, Point)) -> Line {
    let dot = |(column, row)| Dot { column, row };
    Line::between(dot(b), dot(a)).unwrap()
}

impl Paper {
    fn boxes_with(&self, sides: usize) -> Vec<Point> {
        let drawn = |&(x, y): &Point| {
            let (nw, ne, sw, se) = ((x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1));
            let all = [(nw, ne), (sw, se), (nw, sw), (ne, se)];
            all.iter().filter(|side| self.lines.contains(side)).count() == sides
        };
        (0..self.columns).flat_map(|x| (0..self.rows).map(move |y| (x, y))).filter(drawn).collect()
    }

    fn draw(&mut self, a: Point, b: Point) -> Result<(), MoveError> {
        if b.0 > self.columns || b.1 > self.rows {
            return Err(MoveError::OffBoard);
        }
        let has_to_take = self.must_take && !self.boxes_with(3).is_empty();
        if !self.lines.insert((a, b)) {
            return Err(MoveError::AlreadyDrawn);
        }
        let closed = self.boxes_with(4);
        if closed.len() == self.owners.len() {
            if has_to_take {
                self.lines.remove(&(a, b));
                return Err(MoveError::MustTake);
            }
            self.mover = (self.mover + 1) % self.players;
        }
        for corner in closed {
            self.owners.entry(corner).or_insert(self.mover);
        }
        Ok(())
    }

    fn check(&self, position: &Position) {
        let score = |player: u8| {
            let taken = self.owners.values().filter(|&&owner| owner == player).count();
            self.handicap[usize::from(player)] + taken as u32
        };
        let left = u32::from(self.columns * self.rows) - self.owners.len() as u32;
        let seats = || 0..self.players;
        assert_eq!(position.scores(), seats().map(score).collect::<Vec<_>>());
        assert_eq!(position.boxes_left(), left);
        assert_eq!(position.turn(), (left > 0).then_some(self.mover));
        let beats = |a, b, given: u32| match self.misere {
            true => score(a) + given < score(b),
            false => score(a) > score(b) + given,
        };
        let unbeaten = |&player: &u8| left == 0 && seats().all(|other| !beats(other, player, 0));
        assert_eq!(position.winners(), seats().filter(unbeaten).collect::<Vec<_>>());
        let is_settled = |a, b| a == b || beats(a, b, left) || beats(b, a, left);
        assert_eq!(position.is_decided(), seats().all(|a| seats().all(|b| is_settled(a, b))));
        for square in position.grid().squares() {
            assert_eq!(
                position.owner(square),
                self.owners.get(&(square.column, square.row)).copied()
            );
        }
        let ends = |line: Line| {
            ((line.start().column, line.start().row), (line.end().column, line.end().row))
        };
        let drawn = position.grid().lines().filter(|&line| position.is_drawn(line));
        assert_eq!(drawn.map(ends).collect::<BTreeSet<_>>(), self.lines);
        assert!(position.free_lines().all(|line| !self.lines.contains(&ends(line))));
        assert_eq!(position.free_count(), position.grid().line_count() - self.lines.len());
    }

    fn check_legal_lines(&self, position: &Position) {
        let is_legal = |line: &Line| {
            let [a, b] = [line.start(), line.end()].map(|dot| (dot.column, dot.row));
            self.clone().draw(a, b).is_ok()
        };
        assert!(position.legal_lines().eq(position.free_lines().filter(is_legal)));
    }
}

/// Each line of a slightly larger board twice, shuffled: a whole game with illegal tries mixed in.
fn tries(columns: u8, rows: u8) -> impl Strategy<Value = Vec<(Point, Point)>> {
    let dots = (0..=columns).flat_map(|x| (0..=rows).map(move |y| (x, y)));
    let lines: Vec<_> =
        dots.flat_map(|(x, y)| [((x, y), (x + 1, y)), ((x, y), (x, y + 1))]).collect();
    Just(lines.repeat(2)).prop_shuffle()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200, rng_seed: RngSeed::Fixed(1889), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn play_undo_and_redo_agree_with_paper(
        (columns, rows, tries) in (1..6u8, 1..6u8).prop_flat_map(|(c, r)| (Just(c), Just(r), tries(c, r))),
        (players, starter) in (2..5u8).prop_flat_map(|players| (Just(players), 0..players)),
        (must_take, misere, at_start) in (any::<bool>(), any::<bool>(), prop_oneof![Just(0), 0..60usize]),
        handicap in prop_oneof![Just(vec![0; 4]), prop::collection::vec(0..9u32, 4)],
    ) {
        let handicap: Vec<u32> =
            handicap[..players.into()].iter().map(|&boxes| boxes.min((columns * rows).into())).collect();
        let (lines, owners) = (BTreeSet::new(), BTreeMap::new());
        let mut paper =
            Paper { columns, rows, players, mover: starter, lines, owners, handicap: handicap.clone(), must_take, misere };
        for &(a, b) in tries.iter().rev().take(at_start).filter(|(_, b)| b.0 <= columns && b.1 <= rows) {
            if paper.lines.insert((a, b)) && !paper.boxes_with(4).is_empty() {
                paper.lines.remove(&(a, b));
            }
        }
        let variant = Variant { drawn: paper.lines.iter().map(line).collect(), handicap, must_take, misere };
        let grid = Grid::new(columns.into(), rows.into()).unwrap();
        let mut game = Game::new(Setup::new(grid, players.into(), starter).unwrap().with_variant(variant).unwrap());
        let mut history = vec![paper.clone()];
        // A line refused under must-take gets another try in the next round.
        let mut waiting = VecDeque::from(tries);
        while let Some((a, b)) = waiting.pop_front() {
            let outcome = paper.draw(a, b);
            prop_assert_eq!(game.play(line(&(a, b))).map(drop), outcome);
            if outcome == Err(MoveError::MustTake) {
                waiting.push_back((a, b));
                continue;
            }
            paper.check(game.position());
            if outcome.is_ok() {
                history.push(paper.clone());
            }
        }
        prop_assert_eq!(game.position().turn(), None);
        for earlier in history.iter().rev().skip(1) {
            game.undo().unwrap();
            earlier.check(game.position());
            earlier.check_legal_lines(game.position());
        }
        for later in &history[1..] {
            game.redo().unwrap();
            later.check(game.position());
        }
    }
}
