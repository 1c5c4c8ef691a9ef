//! The net under misère without must-take. Once every free line closes a box, the player to move
//! takes all that are left. So the fight is over the last *quiet* line, one that closes nothing,
//! and a box is only worth taking if that can use up a quiet line. The links are the quiet lines,
//! and the boxes on offer beside a box that has one.

use super::net::{GROUND, Link, Net, Node, OFFER, Step, node};
use crate::board::{Board, Edge};

pub fn links(board: &Board) -> Vec<(Link, Edge)> {
    let has_quiet_line = |cell| board.edges_from(cell).any(|edge| board.closes(edge) == 0);
    let matters = |edge: &Edge| edge.ends().into_iter().any(has_quiet_line);
    let link = |edge: Edge| (Link::new(edge.ends().map(|end| node(board, end)), 0), edge);
    board.edges().filter(matters).map(link).collect()
}

pub fn known_value(net: &Net) -> Option<i32> {
    net.links().is_empty().then_some(-net.boxes)
}

pub fn step(mut rest: Net, link: Link) -> Step {
    let takes = link.ends[0] == OFFER;
    rest.remove(link);
    rest.boxes -= i32::from(takes);
    link.ends.into_iter().for_each(|end| settle(&mut rest, end));
    Step { link, gain: -i32::from(takes), keeps_turn: takes, rest }
}

/// A box with one free side is on offer, and one with no quiet line has no more say.
fn settle(net: &mut Net, node: Node) {
    if node == GROUND || node == OFFER {
        return;
    }
    let offer = Link::new([OFFER, node], 0);
    let (mut sides, mut quiet) = (0, None);
    for link in net.links_at(node) {
        sides += 1;
        quiet = quiet.or(Some(link).filter(|&link| link != offer));
    }
    match quiet {
        None => (0..sides).for_each(|_| net.remove(offer)),
        Some(last) if sides == 1 => {
            net.remove(last);
            let neighbour = last.beyond(node);
            if neighbour != GROUND {
                net.add(Link::new([OFFER, neighbour], 0));
                settle(net, neighbour);
            }
        }
        Some(_) => {}
    }
}
