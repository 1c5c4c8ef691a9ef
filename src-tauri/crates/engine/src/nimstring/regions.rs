//! A board with nothing on offer, as independent regions and their moves.

use super::net::{Cut, GROUND, Link, MAX_JOINTS, Net};
use crate::board::{Board, Cell, Edge};
use crate::budget::Stopped;
use crate::run::{LONG, Run};

pub struct Region {
    /// `None` if it has too many joints to search.
    net: Option<Net>,
    pub moves: Vec<Move>,
}

/// A short link, and so a move that is not loony.
#[derive(Clone, Copy)]
pub struct Move {
    pub edge: Edge,
    /// Its region's index.
    pub region: usize,
    /// The boxes that it gives away.
    pub boxes: usize,
    /// `None` if the link meets no joint of the net, and is the whole of its region.
    pub cut: Option<Cut>,
}

impl Region {
    /// Long chains and loops have no such moves, and are in no region.
    pub fn all(board: &Board) -> Vec<Region> {
        let is_long = |edge: &Edge| board.trail(*edge).nth(LONG).is_some();
        let mut is_joint = vec![false; board.cell_count()];
        for cell in board.joints() {
            is_joint[cell] = board.edges_from(cell).filter(is_long).count() < 2;
        }
        let mut numbers = vec![GROUND; board.cell_count()];
        let mut regions = Vec::new();
        for cell in board.boxes() {
            if is_joint[cell] && numbers[cell] == GROUND {
                regions.push(Region::around(board, regions.len(), cell, &is_joint, &mut numbers));
            }
        }
        let lone_lines =
            board.edges().filter(|&edge| board.is_safe(edge)).map(|it| (it, it.ends(), 0));
        let short_runs = Run::all(board).into_iter().filter(|run| run.boxes < LONG);
        let links = short_runs.map(|run| (run.opening(board), run.ends(), run.boxes));
        for (edge, ends, boxes) in lone_lines.chain(links) {
            if ends.into_iter().all(|end| !is_joint[end]) {
                let net = Some(Net { spare: 1, ..Net::EMPTY });
                regions.push(Region {
                    net,
                    moves: vec![Move { edge, region: regions.len(), boxes, cut: None }],
                });
            }
        }
        regions
    }

    pub fn net(&self) -> Result<&Net, Stopped> {
        self.net.as_ref().ok_or(Stopped)
    }

    fn around(
        board: &Board,
        region: usize,
        first: Cell,
        is_joint: &[bool],
        numbers: &mut [usize],
    ) -> Region {
        let (mut net, mut moves, mut cells) = (Net::EMPTY, Vec::new(), vec![first]);
        numbers[first] = 1;
        let mut joint = 0;
        while let Some(&cell) = cells.get(joint) {
            joint += 1;
            for (slot, edge) in board.edges_from(cell).enumerate() {
                let (last, boxes) = board.trail_end(edge);
                let far = last.to();
                if boxes < LONG && is_joint[far] && numbers[far] == GROUND {
                    cells.push(far);
                    numbers[far] = cells.len();
                }
                let link = Link::new(numbers[far], boxes);
                if boxes < LONG && numbers[far] < joint {
                    let edge = board.trail(edge).nth(1).unwrap_or(edge);
                    moves.push(Move {
                        edge,
                        region,
                        boxes,
                        cut: Some(Cut { joint: joint as u8, link }),
                    });
                }
                if joint <= MAX_JOINTS {
                    net.links[joint][slot] = link;
                    net.joints |= 1 << joint;
                }
            }
        }
        Region { net: (cells.len() <= MAX_JOINTS).then_some(net), moves }
    }
}
