//! The rules against a second statement of them that shares no geometry and rescans the board.

use std::collections::{BTreeMap, BTreeSet};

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
}

impl Paper {
    fn draw(&mut self, a: Point, b: Point) -> bool {
        let on_paper = |(x, y): Point| x <= self.columns && y <= self.rows;
        if !on_paper(a) || !on_paper(b) || !self.lines.insert((a, b)) {
            return false;
        }
        let before = self.owners.len();
        for x in 0..self.columns {
            for y in 0..self.rows {
                let (nw, ne, sw, se) = ((x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1));
                if [(nw, ne), (sw, se), (nw, sw), (ne, se)]
                    .iter()
                    .all(|side| self.lines.contains(side))
                {
                    self.owners.entry(nw).or_insert(self.mover);
                }
            }
        }
        if self.owners.len() == before {
            self.mover = (self.mover + 1) % self.players;
        }
        true
    }

    fn check(&self, position: &Position) {
        let score = |player| self.owners.values().filter(|&&owner| owner == player).count() as u32;
        let over = self.owners.len() == usize::from(self.columns * self.rows);
        let seats = || 0..self.players;
        assert_eq!(position.scores(), seats().map(score).collect::<Vec<_>>());
        assert_eq!(position.turn(), (!over).then_some(self.mover));
        let unbeaten = |&player: &u8| over && seats().all(|other| score(other) <= score(player));
        assert_eq!(position.winners(), seats().filter(unbeaten).collect::<Vec<_>>());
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
        (columns, rows, tries) in (1..7u8, 1..7u8).prop_flat_map(|(c, r)| (Just(c), Just(r), tries(c, r))),
        (players, starter) in (2..5u8).prop_flat_map(|players| (Just(players), 0..players)),
    ) {
        let grid = Grid::new(columns.into(), rows.into()).unwrap();
        let mut game = Game::new(Setup::new(grid, players.into(), starter).unwrap());
        let mut paper =
            Paper { columns, rows, players, mover: starter, lines: BTreeSet::new(), owners: BTreeMap::new() };
        let mut history = vec![paper.clone()];
        for (a, b) in tries {
            let dot = |(column, row)| Dot { column, row };
            let legal = paper.draw(a, b);
            prop_assert_eq!(game.play(Line::between(dot(b), dot(a)).unwrap()).is_ok(), legal);
            paper.check(game.position());
            if legal {
                history.push(paper.clone());
            }
        }
        prop_assert_eq!(game.position().turn(), None);
        for earlier in history.iter().rev().skip(1) {
            game.undo().unwrap();
            earlier.check(game.position());
        }
        for later in &history[1..] {
            game.redo().unwrap();
            later.check(game.position());
        }
    }
}
