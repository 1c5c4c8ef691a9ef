//! The rules of Dots and Boxes. No I/O.
//!
//! A [`Game`] is a [`Setup`] and a list of moves; its [`Position`] is derived from them.

mod game;
mod grid;
mod line;
mod position;
mod reaching;
mod setup;
mod shape;
mod variant;

pub use game::Game;
pub use grid::{Grid, SizeError, Square};
pub use line::{Direction, Dot, Line, ParseLineError};
pub use position::{Move, MoveError, Position};
pub use reaching::ReachError;
pub use setup::{Player, Setup, SetupError};
pub use shape::{Shape, ShapeError};
pub use variant::{Start, Variant};
