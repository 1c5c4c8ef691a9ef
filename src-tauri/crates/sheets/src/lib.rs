//! Pages to print: blank grids, a position, puzzles with their answers, tables and certificates,
//! as PDF or SVG.
//!
//! Each kind of sheet lays itself out as a [`Document`] of plain shapes and set text, which the
//! two writers only copy down. All words come from the caller. Lengths are in points.

mod answer;
mod board;
mod canvas;
mod certificate;
mod document;
mod fonts;
mod frame;
mod grids;
mod pdf;
mod position;
mod puzzles;
mod shape;
mod svg;
mod table;
mod words;

pub use certificate::Certificate;
pub use document::{Document, Format, Paper};
pub use fonts::Fonts;
pub use grids::Grids;
pub use position::{Diagram, Owner};
pub use puzzles::Puzzles;
pub use table::{Column, Table};
pub use words::Words;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, specta::Type))]
#[cfg_attr(feature = "wire", serde(tag = "kind", rename_all = "camelCase"))]
pub enum SheetError {
    #[error("this computer has no font to print with; install one, such as Noto Sans")]
    NoFont,
    #[error("a page holds at most {most} of these grids")]
    TooManyGrids { most: u8 },
    #[error("that start would close a box")]
    StartClosesBox,
    #[error("no puzzle has that theme at that difficulty")]
    NoPuzzles,
}
