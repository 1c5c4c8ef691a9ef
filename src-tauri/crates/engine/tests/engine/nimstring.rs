//! Nimbers against a search that knows only the rules of Nimstring.

use std::collections::HashSet;

use engine::{Cancel, Engine, Limits, Nimstring, SolveError, Structure};
use rules::{Line, Position};

use crate::boards::{
    MEMORY, empty, random_position, upright_chain, with_only, with_safe_lines_left,
};

/// More than any nimber of these positions.
const HEAPS: usize = 8;

/// Plays a position beside a Nim heap. Who closes a box moves again, and who can't move loses.
struct Naive {
    lines: Vec<Line>,
    /// For each line, the free sides of each box beside it.
    boxes: Vec<Vec<usize>>,
    known: Vec<[Option<bool>; HEAPS]>,
}

impl Naive {
    fn new(position: &Position) -> Naive {
        let lines: Vec<Line> = position.free_lines().collect();
        let bit = |side: &Line| lines.iter().position(|line| line == side).map_or(0, |at| 1 << at);
        let beside = |&line: &Line| {
            let squares = position.grid().squares_beside(line).into_iter().flatten();
            squares.map(|square| square.sides().iter().map(bit).sum()).collect()
        };
        let boxes = lines.iter().map(beside).collect();
        Naive { known: vec![[None; HEAPS]; 1 << lines.len()], boxes, lines }
    }

    fn wins(&mut self, free: usize, heap: usize) -> bool {
        if let Some(wins) = self.known[free][heap] {
            return wins;
        }
        let wins = (0..heap).any(|smaller| !self.wins(free, smaller))
            || (0..self.lines.len()).any(|at| free >> at & 1 != 0 && self.wins_by(at, free, heap));
        self.known[free][heap] = Some(wins);
        wins
    }

    fn wins_by(&mut self, at: usize, free: usize, heap: usize) -> bool {
        let left = free ^ 1 << at;
        let closes = self.boxes[at].iter().any(|sides| sides & left == 0);
        self.wins(left, heap) == closes
    }

    /// The nimber is the one heap beside which the mover loses. A loony position has none.
    fn answer(mut self) -> (Option<u32>, Vec<Line>) {
        let all = self.known.len() - 1;
        let nimber = (0..HEAPS).find(|&heap| !self.wins(all, heap)).map(|heap| heap as u32);
        let winning: Vec<_> =
            (0..self.lines.len()).filter(|&at| self.wins_by(at, all, 0)).collect();
        (nimber, winning.into_iter().map(|at| self.lines[at]).collect())
    }
}

fn nimstring(position: &Position) -> Nimstring {
    Engine::new(MEMORY).nimstring(position, &Limits::default()).unwrap()
}

#[test]
fn nimbers_and_winning_lines_agree_with_the_definition() {
    // One engine serves them all, so a wrong match between two shapes would show.
    let (mut engine, mut seen) = (Engine::new(MEMORY), HashSet::new());
    for seed in 0..2400 {
        let position = random_position(seed, if seed < 2000 { 14 } else { 20 });
        let found = engine.nimstring(&position, &Limits::default()).unwrap();
        assert_eq!((found.nimber, found.winning), Naive::new(&position).answer(), "case {seed}");
        seen.insert(found.nimber);
    }
    assert!([None, Some(0), Some(1), Some(2), Some(3)].iter().all(|it| seen.contains(it)));
}

#[test]
fn on_larger_boards_a_nimber_is_the_mex_of_the_moves() {
    let (mut engine, limits) = (Engine::new(MEMORY), Limits::default());
    for seed in 0..12 {
        let position = with_safe_lines_left(6, 3, seed);
        let after = |line| {
            let mut position = position.clone();
            position.play(line).unwrap();
            engine.nimstring(&position, &limits).unwrap().nimber
        };
        let reached: Vec<Option<u32>> = position.free_lines().map(after).collect();
        let found = nimstring(&position);
        assert_eq!(found.nimber, (0..).find(|&it| !reached.contains(&Some(it))), "case {seed}");
        assert_eq!(found.winning.len(), reached.iter().filter(|&&it| it == Some(0)).count());
    }
}

#[test]
fn regions_share_out_the_safe_lines_and_short_chains() {
    let position = with_safe_lines_left(12, 4, 1);
    let (found, structure) = (nimstring(&position), Structure::of(&position));
    let short = structure.chains().iter().filter(|chain| chain.boxes.len() < 3);
    let expected: HashSet<_> =
        short.flat_map(|it| &it.lines).chain(structure.safe_lines()).collect();
    let lines: Vec<&Line> = found.regions.iter().flat_map(|region| &region.lines).collect();
    assert!(found.regions.len() > 3 && lines.len() == expected.len());
    assert_eq!(HashSet::from_iter(lines), expected);
}

#[test]
fn the_largest_board_has_a_nimber_once_its_regions_are_small() {
    let chains: Vec<Line> = (0..99).flat_map(|column| upright_chain(column, 99)).collect();
    let safe: Line = "a1-a2".parse().unwrap();
    assert_eq!(nimstring(&with_only(99, 99, &chains)).nimber, Some(0));
    let found = nimstring(&with_only(99, 99, &[&chains[..], &[safe]].concat()));
    assert_eq!((found.nimber, found.winning), (Some(1), vec!["a1-b1".parse().unwrap(), safe]));
}

#[test]
fn a_search_that_is_cut_short_gives_no_answer_and_spoils_none() {
    let position = with_safe_lines_left(6, 5, 3);
    let (truth, mut engine) = (nimstring(&position), Engine::new(0));
    for nodes in [0, 1, 10, truth.nodes / 4] {
        let limits = Limits { nodes: Some(nodes), ..Limits::default() };
        assert_eq!(engine.nimstring(&position, &limits), Err(SolveError::OutOfReach));
    }
    let found = engine.nimstring(&position, &Limits::default()).unwrap();
    assert_eq!((found.regions, found.winning), (truth.regions, truth.winning));
}

#[test]
fn what_is_out_of_reach_is_refused() {
    let (mut engine, cancel) = (Engine::new(MEMORY), Cancel::default());
    let limits = Limits { cancel: cancel.clone(), ..Limits::default() };
    assert_eq!(engine.nimstring(&empty(2, 2, 3), &limits), Err(SolveError::Players(3)));
    assert_eq!(engine.nimstring(&empty(99, 99, 2), &limits), Err(SolveError::OutOfReach));
    let search = std::thread::spawn(move || engine.nimstring(&empty(7, 7, 2), &limits));
    cancel.cancel();
    assert_eq!(search.join().unwrap(), Err(SolveError::OutOfReach));
}
