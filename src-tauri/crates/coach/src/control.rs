//! Who gets control, and by which lines, as proved by Nimstring.

use std::time::Duration;

use engine::{Engine, Limits, Structure};
use rules::{Line, Player, Position};

const USUAL_TIME: Duration = Duration::from_secs(1);

/// The outcome of the fight for control under best play. It does not prove who wins on boxes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Control {
    /// Who can make the other open the first long chain or loop, if one forms.
    pub winner: Player,
    /// Every line by which the player to move wins the fight. It is empty if the other player does.
    pub lines: Vec<Line>,
    /// A long chain, a loop or a double-deal is on the board, so there is control to be had.
    /// Otherwise the game may yet end in short chains alone.
    pub is_at_stake: bool,
}

/// `None` if that is out of reach, once the game is over, and for anything but two players under
/// the standard rules.
///
/// The time limit is 1 s if there is no limit.
pub fn control(position: &Position, engine: &mut Engine, limits: &Limits) -> Option<Control> {
    let mover = position.turn()?;
    let time = limits.time.or(limits.nodes.is_none().then_some(USUAL_TIME));
    let nimstring = engine.nimstring(position, &Limits { time, ..limits.clone() }).ok()?;
    let structure = Structure::of(position);
    let is_to_come = |chain: &engine::Chain| !chain.is_open && (chain.is_long() || chain.is_loop);
    Some(Control {
        winner: if nimstring.winning.is_empty() { 1 - mover } else { mover },
        lines: nimstring.winning,
        is_at_stake: structure.handout().is_some() || structure.chains().iter().any(is_to_come),
    })
}
