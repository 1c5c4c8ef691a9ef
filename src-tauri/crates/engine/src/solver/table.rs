//! What has been proved, shared between threads without locks.
//!
//! An entry is one atomic word, so it is never seen half written:
//!
//! ```text
//!  63        20 19   18 17  14 13     7 6       0
//! [ key check  |  age  | work | missed | reached ]
//! ```
//!
//! Goals go up in twos, and an entry covers a page of 64 of them. It says that the lowest `reached`
//! goals of the page are reached, and that the highest `missed` are not. Every goal of a board up
//! to 7x7 is on one page; other pages hash as other positions.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use memmap2::MmapMut;

use crate::budget::{Budget, Stopped};

/// The entries that a key may use: one cache line.
type Bucket = [AtomicU64; 8];

const PAGE: u64 = 64;
const MISSED_SHIFT: u32 = 7;
const WORK_SHIFT: u32 = 14;
const AGE_SHIFT: u32 = 18;
const CHECK_SHIFT: u32 = 20;

const MIN_BYTES: usize = 4096;
const HUGE_PAGE_BYTES: usize = 2 << 20;

pub struct Table {
    memory: MmapMut,
    bytes_asked: usize,
    bytes_resident: usize,
    age: u64,
    /// Entries written since the age last changed, roughly.
    written: AtomicU64,
}

/// "Does this position reach this goal?", as the table files it.
#[derive(Clone, Copy)]
pub struct Question {
    key: u64,
    step: u64,
}

impl Question {
    /// `goal` must have the parity of the position's boxes.
    pub fn new(key: u64, goal: i32) -> Question {
        let step = (i64::from(goal >> 1) + PAGE as i64 / 2) as u64;
        let page = (step / PAGE).wrapping_mul(0xd1b5_4a32_d192_ed03);
        Question { key: key ^ page, step: step % PAGE }
    }

    pub fn id(self) -> u64 {
        self.key ^ self.step
    }

    fn is_about(self, entry: u64) -> bool {
        entry >> CHECK_SHIFT == (self.key << CHECK_SHIFT) >> CHECK_SHIFT
    }
}

impl Table {
    /// A table of `bytes`, or less if the system refuses that much.
    pub fn new(bytes: usize) -> Option<Table> {
        let halves = std::iter::successors(Some(bytes.max(MIN_BYTES)), |size| Some(size / 2));
        let mut sizes = halves.take_while(|&size| size >= MIN_BYTES);
        let memory = sizes.find_map(|size| MmapMut::map_anon(size - size % MIN_BYTES).ok())?;
        // Only a hint: the table works without it.
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        Some(Table {
            memory,
            bytes_asked: bytes,
            bytes_resident: 0,
            age: 0,
            written: AtomicU64::new(0),
        })
    }

    pub fn bytes_asked(&self) -> usize {
        self.bytes_asked
    }

    /// Has the system supply the memory now, a page at a time. Left to the first few nodes of a
    /// search, all of that wait would come between two looks at the budget.
    pub fn make_resident(&mut self, budget: &Budget) -> Result<(), Stopped> {
        while self.bytes_resident < self.memory.len() {
            budget.check()?;
            let end = self.memory.len().min(self.bytes_resident + HUGE_PAGE_BYTES);
            for byte in self.memory[self.bytes_resident..end].iter_mut().step_by(MIN_BYTES) {
                *byte = 0;
            }
            self.bytes_resident = end;
        }
        Ok(())
    }

    pub fn count_written(&self, entries: u64) {
        self.written.fetch_add(entries, Relaxed);
    }

    /// Between searches, lets the entries of a filling table give way to those of the next.
    pub fn age(&mut self) {
        if *self.written.get_mut() > self.buckets().len() as u64 * 2 {
            *self.written.get_mut() = 0;
            self.age = (self.age + 1) % 4;
        }
    }

    fn buckets(&self) -> &[Bucket] {
        let count = self.memory.len() / size_of::<Bucket>();
        // SAFETY: the mapping is writable, page-aligned and lives as long as `self`. Any bits are
        // valid atomics, and while it is shared it is accessed only through them.
        unsafe { std::slice::from_raw_parts(self.memory.as_ptr().cast(), count) }
    }

    fn bucket(&self, question: Question) -> &Bucket {
        let buckets = self.buckets();
        &buckets[((u128::from(question.key) * buckets.len() as u128) >> 64) as usize]
    }

    /// Starts loading the answer from memory.
    pub fn prefetch(&self, question: Question) {
        let bucket = self.bucket(question);
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 processor has this instruction, and it changes nothing.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch(bucket.as_ptr().cast(), _MM_HINT_T0);
        }
        #[cfg(not(target_arch = "x86_64"))]
        std::hint::black_box(bucket[0].load(Relaxed));
    }

    pub fn answer(&self, question: Question) -> Option<bool> {
        let entries = self.bucket(question).iter().map(|slot| slot.load(Relaxed));
        let entry = entries.fold(0, |found, it| if question.is_about(it) { it } else { found });
        let (reached, missed) = bounds(entry);
        let is_reached = question.step < reached;
        (is_reached || question.step >= PAGE - missed).then_some(is_reached)
    }

    /// Files an answer that took `nodes` to find, in place of the bucket's cheapest if need be.
    pub fn record(&self, question: Question, answer: bool, nodes: u64) {
        let worth = |entry: u64| match entry {
            _ if question.is_about(entry) => 0,
            0 => 1,
            _ => 2 + work(entry) + 2 * (3 - (self.age.wrapping_sub(entry >> AGE_SHIFT) & 3)),
        };
        let slots = self.bucket(question).iter().map(|slot| (slot, slot.load(Relaxed)));
        let Some((slot, old)) = slots.min_by_key(|&(_, entry)| worth(entry)) else { return };
        let old = if question.is_about(old) { old } else { 0 };
        let (mut reached, mut missed) = bounds(old);
        if answer {
            reached = reached.max(question.step + 1);
        } else {
            missed = missed.max(PAGE - question.step);
        }
        let work = u64::from(nodes.max(1).ilog2()).clamp(work(old), 15);
        let labels = question.key << CHECK_SHIFT | self.age << AGE_SHIFT | work << WORK_SHIFT;
        slot.store(labels | missed << MISSED_SHIFT | reached, Relaxed);
    }
}

fn bounds(entry: u64) -> (u64, u64) {
    (entry & 127, entry >> MISSED_SHIFT & 127)
}

fn work(entry: u64) -> u64 {
    entry >> WORK_SHIFT & 15
}
