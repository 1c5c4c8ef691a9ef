//! A position at a glance, for the helpers and the chain view.

use std::collections::HashMap;

use engine::Structure;
use rules::{Line, Position, Square};

use crate::count::counts_as_long;
use crate::scene::{Scene, takes};
use crate::{ChainCount, Insight};

/// Each legal line is in exactly one of `safe`, `captures` and `gifts`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Overview {
    /// Neither the third nor the fourth side of a box.
    pub safe: Vec<Line>,
    /// They complete a box.
    pub captures: Vec<Line>,
    pub gifts: Vec<Gift>,
    /// How many boxes the player to move can take in a row.
    pub on_offer: u32,
    pub chains: Vec<Chain>,
    /// `None` with more than two players, under must-take and misère, and once the game is over.
    pub count: Option<ChainCount>,
    /// Unless it is full, a safe line need not be a good one, nor a gift a bad one.
    pub insight: Insight,
}

/// A line that is the third side of a box, and completes none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Gift {
    pub line: Line,
    /// How many the next player can then take in a row, with any already on offer.
    pub boxes: u32,
    /// It puts more boxes on offer, though a safe line exists. A double-deal never does. It is
    /// never set under must-take and misère.
    pub needless: bool,
}

/// An unbroken run of boxes that each have two or three sides drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Chain {
    /// In order, from an end that is on offer if there is one. Their number is its length.
    pub boxes: Vec<Square>,
    /// The free sides of those boxes, in the same order.
    pub lines: Vec<Line>,
    /// A closed ring or, if it is open, a run with both ends on offer.
    pub is_loop: bool,
    /// It is one of [`ChainCount::long_chains`].
    pub is_long: bool,
    /// Its boxes can be taken now.
    pub is_open: bool,
    /// It can't grow or join another.
    pub is_settled: bool,
}

impl Chain {
    /// A chain counts as long only where the long chain rule holds.
    pub(crate) fn new(chain: &engine::Chain, may_count: bool) -> Chain {
        Chain {
            boxes: chain.boxes.clone(),
            lines: chain.lines.clone(),
            is_loop: chain.is_loop,
            is_long: may_count && counts_as_long(chain),
            is_open: chain.is_open,
            is_settled: chain.is_independent,
        }
    }
}

/// Describes a position without search, in time that grows about as the board does.
pub fn overview(position: &Position) -> Overview {
    let scene = Scene::of(position);
    let structure = &scene.structure;
    let insight = Insight::of(position);
    let has_reasons = insight == Insight::Full;
    let forced = position.must_take() && scene.has_offer();
    let (safe, on_offer) =
        (if forced { &[] } else { structure.safe_lines() }, structure.on_offer());
    let further = further_boxes(&scene);
    let (captures, gifts): (Vec<Line>, Vec<Line>) = (structure.chains().iter())
        .flat_map(|chain| &chain.lines)
        .partition(|&&line| takes(position, line));
    let gift = |line| {
        let more = further.get(&line).copied().unwrap_or(0);
        Gift { line, boxes: on_offer + more, needless: has_reasons && more > 0 && !safe.is_empty() }
    };
    Overview {
        safe: safe.to_vec(),
        captures,
        gifts: gifts.into_iter().filter(|_| !forced).map(gift).collect(),
        on_offer,
        chains: structure.chains().iter().map(|chain| Chain::new(chain, has_reasons)).collect(),
        count: ChainCount::of(&scene),
        insight,
    }
}

/// What each line gives beyond the boxes on offer. All lines of a chain give the same.
fn further_boxes(scene: &Scene) -> HashMap<Line, u32> {
    let harvested = scene.has_offer().then(|| Structure::of(&scene.harvest().0));
    let rest = harvested.as_ref().unwrap_or(&scene.structure);
    let mut further = HashMap::new();
    for chain in rest.chains() {
        let boxes = rest.gives_away(chain.lines[0]);
        further.extend(chain.lines.iter().map(|&line| (line, boxes)));
    }
    further
}
