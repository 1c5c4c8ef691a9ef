//! [`Limits`] while they are being spent.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use crate::{Cancel, Limits, Watch};

const MAX_THREADS: usize = 64;

/// About what one thread searches. It only guides plans, such as the size of the table.
const NODES_PER_SECOND: f64 = 1.5e6;

/// The work was cut short, or is too large to start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

pub struct Budget {
    start: Instant,
    time: Option<Duration>,
    nodes: Option<u64>,
    threads: usize,
    cancel: Cancel,
    book: bool,
    spent: AtomicU64,
    watch: Option<Watch>,
}

impl Budget {
    pub fn new(limits: &Limits) -> Budget {
        Budget {
            start: Instant::now(),
            time: limits.time,
            nodes: limits.nodes,
            threads: limits.threads.clamp(1, MAX_THREADS),
            cancel: limits.cancel.clone(),
            book: limits.book,
            spent: AtomicU64::new(0),
            watch: None,
        }
    }

    pub fn watched_by(self, watch: Option<Watch>) -> Budget {
        Budget { watch, ..self }
    }

    /// The same budget, ending after `percent` of its time, with its own count of nodes.
    pub fn until(&self, percent: u32) -> Budget {
        Budget {
            time: self.time.map(|time| time / 100 * percent),
            cancel: self.cancel.clone(),
            spent: AtomicU64::new(0),
            watch: self.watch.clone(),
            ..*self
        }
    }

    /// The same budget, with at most this many nodes.
    pub fn with_at_most(self, nodes: u64) -> Budget {
        Budget { nodes: Some(self.nodes.map_or(nodes, |own| own.min(nodes))), ..self }
    }

    /// A budget that starts now, and has the time that this one has left.
    pub fn rest(&self) -> Budget {
        let time = self.time.map(|time| time.saturating_sub(self.start.elapsed()));
        Budget { start: Instant::now(), time, ..self.until(100) }
    }

    /// The part of the budget between two percentages, of its time and of its nodes.
    pub fn stage(&self, from: u32, to: u32) -> Budget {
        let nodes = self.nodes.map(|nodes| nodes / 100 * u64::from(to - from));
        Budget { nodes, ..self.until(to) }
    }

    /// The same time, with this many nodes whatever the limit was. No watch counts them.
    pub fn with_nodes(&self, nodes: u64) -> Budget {
        Budget { nodes: Some(nodes), watch: None, ..self.until(100) }
    }

    pub fn threads(&self) -> usize {
        self.threads
    }

    pub fn allows_book(&self) -> bool {
        self.book
    }

    pub fn watch(&self) -> Option<&Watch> {
        self.watch.as_ref()
    }

    pub fn spent(&self) -> u64 {
        self.spent.load(Ordering::Relaxed)
    }

    /// Roughly how many nodes the whole budget buys.
    pub fn expected_nodes(&self) -> u64 {
        let in_time = |time: Duration| time.as_secs_f64() * NODES_PER_SECOND * self.threads as f64;
        self.nodes.unwrap_or(u64::MAX).min(self.time.map_or(u64::MAX, |time| in_time(time) as u64))
    }

    /// Fails once the call is cancelled or out of time.
    pub fn check(&self) -> Result<(), Stopped> {
        let late = self.time.is_some_and(|time| self.start.elapsed() >= time);
        if late || self.cancel.is_cancelled() { Err(Stopped) } else { Ok(()) }
    }

    /// Grants between one and `wanted` nodes.
    pub fn draw(&self, wanted: u64) -> Result<u64, Stopped> {
        self.check()?;
        let limit = self.nodes.unwrap_or(u64::MAX);
        let grant = |spent: u64| wanted.min(limit - spent);
        let add = |spent| (spent < limit).then(|| spent + grant(spent));
        let before = self.spent.fetch_update(Ordering::Relaxed, Ordering::Relaxed, add);
        let granted = before.map(grant).map_err(|_| Stopped)?;
        if let Some(watch) = &self.watch {
            watch.count(granted);
        }
        Ok(granted)
    }

    /// Pays for work in full, or fails.
    pub fn spend(&self, nodes: u64) -> Result<(), Stopped> {
        if self.draw(nodes)? < nodes { Err(Stopped) } else { Ok(()) }
    }

    /// Does some work with at most `nodes` of this budget's nodes.
    pub fn lend<T>(
        &self,
        nodes: u64,
        work: impl FnOnce(&Budget) -> Result<T, Stopped>,
    ) -> Result<T, Stopped> {
        let granted = self.draw(nodes)?;
        let part = self.with_nodes(granted);
        let result = work(&part);
        self.refund(granted - part.spent());
        result
    }

    /// Returns nodes that were drawn and not used.
    pub fn refund(&self, nodes: u64) {
        self.spent.fetch_sub(nodes, Ordering::Relaxed);
        if let Some(watch) = &self.watch {
            watch.discount(nodes);
        }
    }
}
