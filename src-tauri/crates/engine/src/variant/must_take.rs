//! The net under must-take, misère or not. Whatever a line offers is taken, in any order, by the
//! next player. So the nodes are the joints, all the lines of a chain are one link, and a loop is
//! no different from a chain.

use super::net::{GROUND, Link, Net, Node, Step, node};
use crate::board::{Board, Edge};
use crate::run::Run;

pub fn links(board: &Board) -> Vec<(Link, Edge)> {
    let safe = |edge: Edge| (Link::new(edge.ends().map(|end| node(board, end)), 0), edge);
    let chain = |run: Run| {
        let ends = run.ends().map(|end| if run.is_loop { GROUND } else { node(board, end) });
        (Link::new(ends, run.boxes as u16), run.opening(board))
    };
    board.safe_edges().into_iter().map(safe).chain(Run::all(board).into_iter().map(chain)).collect()
}

/// With no joint left, the players take turns to give the chain that costs them least.
pub fn known_value(net: &Net) -> Option<i32> {
    let give = |rest: i32, link: &Link| -net.rules.worth(link.boxes.into()) - rest;
    let shortest_first = net.links().iter();
    net.links().last().is_none_or(|link| link.is_loose()).then(|| match net.rules.misere {
        true => shortest_first.fold(0, give),
        false => shortest_first.rfold(0, give),
    })
}

pub fn step(mut rest: Net, link: Link) -> Step {
    let given = cut(&mut rest, link);
    rest.boxes -= given;
    Step { link, gain: -rest.rules.worth(given), keeps_turn: false, rest }
}

/// Counts the boxes that fall.
fn cut(net: &mut Net, link: Link) -> i32 {
    net.remove(link);
    i32::from(link.boxes) + link.ends.into_iter().map(|end| settle(net, end)).sum::<i32>()
}

/// A joint with two free sides left joins a chain, and one with a single side falls.
fn settle(net: &mut Net, joint: Node) -> i32 {
    if joint == GROUND {
        return 0;
    }
    let links: [Option<Link>; 3] = {
        let mut links = net.links_at(joint);
        std::array::from_fn(|_| links.next())
    };
    let is_ring = |link: Link| link.ends == [joint; 2];
    match links {
        [Some(ring), None, _] if is_ring(ring) => {
            net.remove(ring);
            net.add(Link::new([GROUND; 2], ring.boxes + 1));
        }
        [Some(last), None, _] => return 1 + cut(net, last),
        [Some(a), Some(b), None] if !is_ring(a) && !is_ring(b) => {
            net.remove(a);
            net.remove(b);
            net.add(Link::new([a.beyond(joint), b.beyond(joint)], a.boxes + b.boxes + 1));
        }
        _ => {}
    }
    0
}
