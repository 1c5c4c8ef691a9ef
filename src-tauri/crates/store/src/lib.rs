//! What the app keeps on disk: one SQLite database, its backups, and the files of the release
//! before it. The formats are in docs/storage.md.
//!
//! ```
//! let folder = tempfile::tempdir().unwrap();
//! let mut database = store::Database::open(folder.path());
//! database.write(0, |tables| tables.set_setting("mute", &true)).unwrap();
//! assert_eq!(database.read(0, |tables| tables.setting("mute")), Ok(Some(true)));
//! ```

pub mod backup;
mod claim;
mod contents;
mod database;
mod fault;
mod file;
mod fingerprint;
mod game;
mod memory;
mod network;
mod progress;
pub mod released;
mod schema;
mod step;
mod summary;
mod tables;

pub use claim::{Claim, InUse};
pub use contents::{Arrival, Contents};
pub use database::{Database, Reopening};
pub use fault::Fault;
pub use file::Background;
pub use fingerprint::{Mark, fingerprint};
pub use game::{Filing, Game, GameId, GameKey, Place, Source, StoredGame, continues, key_from};
pub use progress::Progress;
pub use step::Step;
pub use summary::{Entrant, Summary};
pub use tables::{Counted, Document, Listing, Note, ProfileState, Section, StoredProfile, Tables};

/// Milliseconds since 1970.
pub type Millis = i64;

pub type Result<T> = rusqlite::Result<T>;
