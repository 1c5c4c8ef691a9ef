//! The long chains and loops that a line of play ends in, and who has to open them.

use rules::{Line, Player, Position, Square};

use crate::scene::{Scene, after, opens_long};
use crate::search::Search;
use crate::{Chain, ChainCount, Parity};

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Endgame {
    /// How many of the lines come before the one that opens the first long chain or loop.
    pub at: u32,
    /// Who draws that line.
    pub opener: Player,
    /// Every free line then opens a long chain or a loop.
    pub is_forced: bool,
    /// Each long chain and loop that gets opened, in that order, as it is just before.
    pub chains: Vec<Chain>,
    /// How many of their boxes each player gets.
    pub shares: [u32; 2],
}

impl Endgame {
    /// For a game of two. `None` if these legal lines open no long chain and no loop.
    pub(crate) fn of(start: &Position, lines: &[Line]) -> Option<Endgame> {
        let (mut position, mut endgame) = (start.clone(), None::<Endgame>);
        for (at, &line) in (0..).zip(lines) {
            if opens_long(&position, line) {
                let scene = Scene::of(&position);
                if let Some(chain) = scene.chain_of(line).filter(|chain| !chain.is_open) {
                    let (opener, is_forced) = (position.turn()?, scene.only_long_left());
                    let (chains, shares) = Default::default();
                    let first = Endgame { at, opener, is_forced, chains, shares };
                    endgame.get_or_insert(first).chains.push(Chain::new(chain, true));
                }
            }
            let played = position.play(line).ok()?;
            if let Some(Endgame { chains, shares, .. }) = &mut endgame {
                let is_chained = |it: &Square| chains.iter().any(|chain| chain.boxes.contains(it));
                shares[usize::from(played.player())] +=
                    played.claimed().filter(is_chained).count() as u32;
            }
        }
        endgame
    }

    /// Along proved best play after `first`.
    pub(crate) fn after(search: &mut Search, start: &Position, first: Line) -> Option<Endgame> {
        let position = after(start, first);
        Endgame::of(&position, &search.play_out(&position, &[])?)
    }

    /// Loops don't count.
    pub fn long_chains(&self) -> u32 {
        self.chains.iter().filter(|chain| chain.is_long).count() as u32
    }

    /// What the player to move in `scene` wanted, if the long chain rule explains who opens.
    pub(crate) fn by_the_count(&self, scene: &Scene) -> Option<Parity> {
        let mover = scene.position.turn()?;
        let wanted = ChainCount::of(scene)?.wants[usize::from(mover)];
        let comes_right = Parity::of(self.long_chains() as usize) == wanted;
        (comes_right == (self.opener != mover)).then_some(wanted)
    }

    /// The count that `first` makes come right, so that the opponent opens.
    pub(crate) fn count_won_by(search: &mut Search, scene: &Scene, first: Line) -> Option<Parity> {
        let endgame = Endgame::after(search, scene.position, first)?;
        if Some(endgame.opener) == scene.position.turn() {
            None
        } else {
            endgame.by_the_count(scene)
        }
    }
}
