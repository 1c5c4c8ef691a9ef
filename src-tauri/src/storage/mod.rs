//! What the app keeps on disk for itself. The formats are in docs/save-format.md.

mod autosaved;
mod journal;
mod json_file;
mod settings;
mod shelf;
mod source;

pub use autosaved::Autosaved;
pub use journal::Step;
pub use json_file::JsonFile;
pub use settings::Settings;
pub use shelf::Shelf;
pub use source::Source;
