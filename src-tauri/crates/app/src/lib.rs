//! The whole application, with no window in it.

pub mod chance;
pub mod error;
pub mod family;
mod fingerprint;
pub mod library;
pub mod session;
pub mod storage;
pub mod study;
pub mod thinking;
pub mod view;
