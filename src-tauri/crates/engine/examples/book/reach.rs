//! The positions that the book needs: whatever an opponent can answer to its lines, from either seat.

use std::collections::{BTreeSet, HashSet};

use engine::workshop::{Board, Captures, Entry, Graph, Lines};

const CHEAPEST_HANDOUT: i8 = 2;

pub struct Reach {
    fewest_links: u32,
    /// With the expert to move, by their free lines. Each comes up after all that lead to it.
    waiting: BTreeSet<(u32, Lines)>,
    /// With the opponent to move.
    handed_over: HashSet<Lines>,
}

impl Reach {
    pub fn new(fewest_links: u32) -> Reach {
        let mut reach = Reach { fewest_links, waiting: [].into(), handed_over: [].into() };
        reach.meet(&Lines::ALL.board());
        reach.hand_over(Lines::ALL);
        reach
    }

    pub fn next_position(&mut self) -> Option<Lines> {
        self.waiting.pop_last().map(|(_, position)| position)
    }

    pub fn waiting(&self) -> usize {
        self.waiting.len()
    }

    pub fn follow(&mut self, Entry { position, best, value }: Entry) {
        self.hand_over(position.without(best));
        // Offered boxes on the way here, the expert may have left this position to the opponent.
        if value < -CHEAPEST_HANDOUT {
            self.hand_over(position);
        }
    }

    /// Grows with the work that leaving this position to the opponent adds to the book.
    pub fn cost(&self, position: Lines) -> u32 {
        if self.handed_over.contains(&position.standard()) {
            return 0;
        }
        links(&Captures::new(&position.board()).rest).saturating_sub(self.fewest_links)
    }

    /// The opponent's turn ends with any line that takes nothing. Whoever takes the boxes on offer,
    /// the same position is left.
    fn hand_over(&mut self, position: Lines) {
        if self.handed_over.insert(position.standard()) {
            let board = position.board();
            for edge in board.edges().filter(|&edge| board.closes(edge) == 0) {
                self.meet(&Captures::new(&board.without(edge)).rest);
            }
        }
    }

    fn meet(&mut self, board: &Board) {
        if let Some(lines) = Lines::of(board).filter(|_| links(board) >= self.fewest_links) {
            self.waiting.insert((lines.0.count_ones(), lines.standard()));
        }
    }
}

fn links(board: &Board) -> u32 {
    Graph::new(board).expect("4x4 has few enough joints").link_count()
}
