use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// Stops a search from another thread. Clones share one flag, which stays set.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// What one call may spend. A call that runs out still answers, with an estimate.
///
/// The default is unlimited, on one thread, with the book.
#[derive(Clone, Debug)]
pub struct Limits {
    pub time: Option<Duration>,
    /// Positions expanded, over all threads.
    pub nodes: Option<u64>,
    /// Read as at least 1 and at most 64.
    pub threads: usize,
    pub cancel: Cancel,
    /// Whether the opening book may stand in for a search.
    pub book: bool,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits { time: None, nodes: None, threads: 1, cancel: Cancel::default(), book: true }
    }
}
