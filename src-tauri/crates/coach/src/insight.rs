//! How much the coach can say under a game's rules.

use rules::Position;

use crate::scene::is_duel;

/// Lines drawn at the start and a handicap make no difference to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(rename_all = "camelCase"))]
pub enum Insight {
    /// The standard rules: it gives reasons, and estimates what it can't prove.
    Full,
    /// Two players under must-take or misère, where its reasons don't hold. It judges a move only
    /// by proof.
    ProofsOnly,
    /// Three or four players under those rules. It suggests lines, and judges none.
    SuggestionsOnly,
}

impl Insight {
    pub fn of(position: &Position) -> Insight {
        match (position.must_take() || position.is_misere(), is_duel(position)) {
            (false, _) => Insight::Full,
            (true, true) => Insight::ProofsOnly,
            (true, false) => Insight::SuggestionsOnly,
        }
    }
}

/// Whether what the coach knows of third sides, chains and control holds.
pub fn has_reasons(position: &Position) -> bool {
    Insight::of(position) == Insight::Full
}
