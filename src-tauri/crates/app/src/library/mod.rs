//! The games that are kept, and backups of everything.

pub(crate) mod board;
pub(crate) mod files;
pub(crate) mod intake;
mod listing;
pub(crate) mod matches;
mod merging;
mod view;

pub use self::intake::Tally;
pub(crate) use self::listing::{entries, games};
pub use self::view::{
    Contents, EntryPage, LibraryEntry, LibraryGame, LibraryPage, LibraryQuery, Section,
};
