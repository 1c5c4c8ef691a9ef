use std::collections::BTreeMap;

use coach::{Difficulty, Theme};

/// Everything that a page may say, in the reader's language. What is empty is left out.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "wire", derive(serde::Deserialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(rename_all = "camelCase"))]
pub struct Words {
    /// Mirrors the page, but never a board.
    pub right_to_left: bool,
    pub title: String,
    pub subtitle: String,
    pub footer: String,
    /// Labels for lines to write on.
    pub name: String,
    pub date: String,
    pub score: String,
    /// The rules in a sentence or two, above blank grids.
    pub how_to_play: String,
    /// Labels under a player's name.
    pub to_move: String,
    pub winner: String,
    pub tie: String,
    /// Followed by a number of boxes.
    pub handicap: String,
    /// The rules that a position is played under, if it is.
    pub must_take: String,
    pub misere: String,
    /// The two sides of a puzzle, whose boxes are marked X and O.
    pub you: String,
    pub opponent: String,
    /// Above all the puzzles of a page.
    pub how_to_solve: String,
    /// Above each puzzle.
    pub task: String,
    pub answers: String,
    pub how_to_read_answers: String,
    pub themes: BTreeMap<Theme, String>,
    pub difficulties: BTreeMap<Difficulty, String>,
}
