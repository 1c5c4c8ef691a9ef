//! How a game ends if everyone follows a rule of thumb.

use std::collections::BinaryHeap;

use rand::seq::SliceRandom;

use super::Rules;
use crate::Random;
use crate::board::{Board, Cell, Edge};
use crate::run::Run;

/// The boxes that each player will still take, in playing order from the one to move.
pub fn shares(board: Board, rules: Rules, players: usize, random: &mut Random) -> Vec<i32> {
    let mut lines: Vec<Edge> = board.edges().collect();
    lines.shuffle(random);
    let mut shares = vec![0; players];
    if rules.must_take {
        let mut game = Forced { board, rules, lines, chains: BinaryHeap::new() };
        shares[0] = game.take_beside(game.board.boxes().collect::<Vec<_>>());
        for player in (0..players).cycle().skip(1) {
            let Some(given) = game.pass_turn() else { break };
            shares[player] += given;
        }
    } else {
        shares[quiet_turns(board.clone(), lines) % players] = board.boxes().count() as i32;
    }
    shares
}

fn quiet_turns(mut board: Board, lines: Vec<Edge>) -> usize {
    lines.into_iter().filter(|&edge| board.closes(edge) == 0 && board.cut(edge) == 0).count()
}

/// A game under must-take, where each player gives the fewest boxes, or under misère the most.
struct Forced {
    board: Board,
    rules: Rules,
    lines: Vec<Edge>,
    /// By what opening them is worth. One that has grown since is here again.
    chains: BinaryHeap<(i32, Edge)>,
}

impl Forced {
    /// Draws a line, and counts the boxes that the next player then takes.
    fn pass_turn(&mut self) -> Option<i32> {
        let edge = match self.rules.misere {
            true => self.opening().or_else(|| self.safe_line()),
            false => self.safe_line().or_else(|| self.opening()),
        }?;
        self.board.cut(edge);
        Some(self.take_beside(edge.ends()))
    }

    fn safe_line(&mut self) -> Option<Edge> {
        let is_safe = |&edge: &Edge| self.board.is_free(edge) && self.board.is_safe(edge);
        std::iter::from_fn(|| self.lines.pop()).find(is_safe)
    }

    fn opening(&mut self) -> Option<Edge> {
        loop {
            let (worth, edge) = self.chains.pop()?;
            if self.board.is_free(edge) && self.worth(edge) == worth {
                return Some(edge);
            }
        }
    }

    fn worth(&self, opening: Edge) -> i32 {
        -self.rules.worth(Run::through(&self.board, opening).boxes as i32)
    }

    /// Takes what is on offer at these cells, and notes the chains that they leave.
    fn take_beside(&mut self, cells: impl IntoIterator<Item = Cell>) -> i32 {
        let (mut taken, mut touched) = (0, Vec::new());
        for cell in cells {
            let mut last = cell;
            taken += self.board.take_from(cell, |edge| last = edge.to());
            touched.push(last);
        }
        for cell in touched.into_iter().filter(|&cell| self.board.degree(cell) == 2) {
            if let Some(edge) = self.board.edges_from(cell).next() {
                self.chains.push((self.worth(edge), edge));
            }
        }
        taken
    }
}
