//! How a game is likely to end, without search: the safe lines run out, chains are opened
//! cheapest first, and each player double-deals when that pays.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rand::seq::SliceRandom;

use crate::Random;
use crate::board::Board;
use crate::run::Run;

/// The boxes that each player will still take, in playing order from the one to move.
#[derive(Clone, Copy, Debug)]
pub struct Shares {
    boxes: [i32; 4],
    players: usize,
}

impl Shares {
    pub fn own(self) -> i32 {
        self.boxes[0]
    }

    /// The same shares, seen by the player who moved just before.
    pub fn before_pass(mut self) -> Shares {
        self.boxes[..self.players].rotate_right(1);
        self
    }

    fn plus(mut self, boxes: i32) -> Shares {
        self.boxes[0] += boxes;
        self
    }

    /// Whether handing over `handout` boxes beats taking them and moving on to these shares.
    pub fn favour_declining(self, handout: i32) -> bool {
        self.plus(handout).before_pass().own() > self.plus(handout).own()
    }

    /// The shares of a player who opens `boxes`, of which `handout` may be declined, before these.
    pub fn before_opening(self, boxes: i32, handout: Option<i32>) -> Shares {
        let taker = match handout.filter(|&handout| self.favour_declining(handout)) {
            Some(handout) => self.plus(handout).before_pass().plus(boxes - handout),
            None => self.plus(boxes),
        };
        taker.before_pass()
    }
}

/// One likely ending of a board with nothing on offer. Safe lines are drawn at random.
pub fn playout(mut board: Board, players: usize, random: &mut Random) -> Shares {
    let mut safe = board.safe_edges();
    safe.shuffle(random);
    let mut passes = 0;
    for edge in safe {
        if board.is_safe(edge) {
            board.cut(edge);
            passes += 1;
        }
    }
    (0..passes % players).fold(endgame(board, players), |shares, _| shares.before_pass())
}

/// The likely ending of a board with no safe line and nothing on offer.
pub fn endgame(mut board: Board, players: usize) -> Shares {
    let queued = |run: Run| Reverse((run.rank(), run.opening(&board)));
    let mut queue: BinaryHeap<_> = Run::all(&board).into_iter().map(queued).collect();
    let mut openings = Vec::new();
    while let Some(Reverse((rank, edge))) = queue.pop() {
        if !board.is_free(edge) {
            continue;
        }
        // Opening one chain can join its neighbours into a longer one.
        let run = Run::through(&board, edge);
        if run.rank() > rank {
            queue.push(Reverse((run.rank(), edge)));
        } else {
            openings.push((board.give(edge), run.handout()));
        }
    }
    let end = Shares { boxes: [0; 4], players };
    openings.into_iter().rfold(end, |rest, (boxes, handout)| rest.before_opening(boxes, handout))
}
