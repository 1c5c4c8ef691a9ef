//! The app around the game: commands, events, storage and the window.
//!
//! Only `desktop` knows Tauri. Everything else is plain Rust that tests drive without a window.

mod chance;
mod desktop;
mod error;
mod family;
mod fingerprint;
mod library;
mod queue;
mod session;
mod storage;
mod study;
mod thinker;
mod view;

pub use desktop::run;
