//! What the app keeps on disk for itself. The formats are in docs/save-format.md.

mod autosaved;
pub mod backup;
#[cfg(test)]
mod fuzz;
mod game_files;
mod index;
mod journal;
mod json_file;
mod profiles;
mod settings;
mod shelf;
mod source;

pub use autosaved::Autosaved;
pub use game_files::{GameFile, Place};
pub use journal::{Entry, Step};
pub use json_file::JsonFile;
pub use profiles::{ProfileFile, Profiles};
pub use settings::Settings;
pub use shelf::Shelf;
pub use source::Source;
