//! Two club players' tricks. Frozen: a change here voids every result.

use engine::Limits;
use rand::seq::{IndexedRandom, SliceRandom};
use rules::{Game, Line, Position};

use crate::lines::{has_box_on_offer, joint_count, links, safe_lines};
use crate::nimbers::Nimbers;
use crate::program::Program;
use crate::{Random, Result};

/// Whatever the trick does not decide is left to the released expert, with this many nodes.
const SMALL_SEARCH: u64 = 50_000;

/// The nimber player leaves an ending to that search from this many joints.
const ENDING: usize = 12;

pub fn small_search(released: &mut Program, game: &Game) -> Result<Line> {
    released.ask(game, &Limits { nodes: Some(SMALL_SEARCH), ..Limits::default() })
}

/// Moves to nimber 0 as cheaply as it can, and draws a safe line at random if it sees no way to.
pub fn by_nimber(position: &Position, nimbers: &mut Nimbers, random: &mut Random) -> Option<Line> {
    if has_box_on_offer(position) || joint_count(position) <= ENDING {
        return None;
    }
    let (links, cuts) = links(position);
    let mut winning = nimbers.winning(&links).unwrap_or_default();
    winning.shuffle(random);
    let cheapest = winning.into_iter().min_by_key(|&at| links[at].boxes);
    cheapest.map(|at| cuts[at]).or_else(|| safe_lines(position).choose(random).copied())
}

/// Copies the last line through the centre, if nothing is on offer and the copy is safe.
pub fn by_mirror(game: &Game) -> Option<Line> {
    let (position, last) = (game.position(), game.moves().last()?.line());
    if has_box_on_offer(position) {
        return None;
    }
    let (columns, rows) = (position.grid().columns(), position.grid().rows());
    let is_image = |line: &Line| {
        line.start().column + last.end().column == columns
            && line.start().row + last.end().row == rows
            && line.direction() == last.direction()
    };
    safe_lines(position).into_iter().find(is_image)
}
