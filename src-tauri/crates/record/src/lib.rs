//! Games as they are stored and typed: the `.dab` save format, the text notation, and a
//! [`reader`] for these and for the formats of other programs.

mod character;
mod error;
mod file;
mod format;
pub mod notation;
pub mod reader;
mod record;
mod seat;
mod series;
mod text;

pub use character::Character;
pub use error::{FileError, LoadError, MoveFault};
pub use file::{read_bytes, write_atomically};
pub use record::Record;
pub use seat::{Colour, Level, ProfileId, Seat};
pub use series::Series;

/// The largest game takes under 1 MB, even in UTF-16 with one indented move a line.
pub const MAX_FILE_BYTES: u32 = 8 << 20;

/// The longest name, in Unicode code points.
pub const MAX_NAME_LENGTH: u32 = 200;
