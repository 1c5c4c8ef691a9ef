//! The whole application, with no window in it. A [`Host`] gives it a clock, threads and a folder.
//!
//! `table` is the live game, `library` the kept ones, `family` the players, `study` the coach
//! and `practice` what each player should do next. None of them holds another. [`App`] holds the table and the storage, and `requests` has the few
//! lines that take each request through them.

mod app;
pub mod chance;
pub mod class;
pub mod error;
pub mod family;
mod host;
pub mod journey;
pub mod library;
pub mod practice;
pub mod preview;
mod requests;
pub mod seat;
pub mod settings;
pub mod shapes;
mod status;
mod storage;
pub mod study;
pub mod table;
#[cfg(test)]
mod tests;
pub mod thinking;
pub mod tournament;
pub mod view;

pub use store::Millis;
pub use store::backup::EXTENSION as BACKUP_EXTENSION;

pub use self::app::App;
pub use self::host::Host;
