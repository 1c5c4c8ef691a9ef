//! How far a search has come, as seen from another thread.

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Follows the calls to an engine, from [`Engine::watch`](crate::Engine::watch) on.
#[derive(Clone, Debug)]
pub struct Watch(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    nodes: AtomicU64,
    bounds: Mutex<Option<RangeInclusive<i32>>>,
}

impl Watch {
    /// The nodes searched so far, over all calls and threads.
    pub fn nodes(&self) -> u64 {
        self.0.nodes.load(Relaxed)
    }

    /// What the latest [`Engine::solve`](crate::Engine::solve) under the standard rules has proved
    /// of the value so far. The value is proved once the two ends meet.
    pub fn bounds(&self) -> Option<RangeInclusive<i32>> {
        self.lock().clone()
    }

    pub(crate) fn new() -> Watch {
        Watch(Arc::default())
    }

    pub(crate) fn count(&self, nodes: u64) {
        self.0.nodes.fetch_add(nodes, Relaxed);
    }

    pub(crate) fn discount(&self, nodes: u64) {
        self.0.nodes.fetch_sub(nodes, Relaxed);
    }

    pub(crate) fn report(&self, bounds: RangeInclusive<i32>) {
        *self.lock() = Some(bounds);
    }

    fn lock(&self) -> MutexGuard<'_, Option<RangeInclusive<i32>>> {
        self.0.bounds.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
