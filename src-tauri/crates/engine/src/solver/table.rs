//! The transposition table: what has been proved, shared between threads without locks.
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
//!
//! Goal 1 is step 32 of its page, and goal 3 is step 33. So a value of exactly 1 is filed as
//! `reached` 33 (steps 0 to 32) and `missed` 31 (steps 33 to 63).

use std::hint::select_unpredictable as select;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use fearless_simd::Simd;
use memmap2::MmapMut;

use super::lanes::{LANES, Lanes, Row};
use crate::budget::{Budget, Stopped};

/// The entries that a key may use: half a cache line.
type Bucket = [AtomicU64; 4];

const PAGE: i32 = 64;
const MISSED_SHIFT: u32 = 7;
const WORK_SHIFT: u32 = 14;
const AGE_SHIFT: u32 = 18;
const CHECK_SHIFT: u32 = 20;

/// Beyond the boxes of any board, with room to add them.
const UNKNOWN: i16 = 1 << 14;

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
    step: i32,
    goal: i32,
}

impl Question {
    /// `goal` must have the parity of the position's boxes.
    pub fn new(key: u64, goal: i32) -> Question {
        let place = (goal >> 1) + PAGE / 2;
        Question {
            key: on_page(key, (place >> PAGE.ilog2()) as i16),
            step: place & (PAGE - 1),
            goal,
        }
    }

    pub fn id(self) -> u64 {
        self.key ^ (self.step as u64) << 4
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
        if *self.written.get_mut() > self.buckets().len() as u64 {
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

    fn bucket(&self, key: u64) -> &Bucket {
        let buckets = self.buckets();
        // Scales the key to the table without dividing: a key of 2⁶³ picks the middle bucket.
        &buckets[((u128::from(key) * buckets.len() as u128) >> 64) as usize]
    }

    /// Starts loading a key's entries from memory.
    fn prefetch(&self, key: u64) {
        let bucket = self.bucket(key);
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 processor has this instruction, and it changes nothing.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch(bucket.as_ptr().cast(), _MM_HINT_T0);
        }
        #[cfg(not(target_arch = "x86_64"))]
        std::hint::black_box(bucket[0].load(Relaxed));
    }

    /// A key's entry, or 0.
    #[inline(always)]
    fn entry(&self, key: u64) -> u64 {
        // Only an entry with the same check loses all its high bits, and so is the least:
        // 0xabc_00021 ^ 0xabc_00000 is 0x21, which is the entry without its check.
        let entries = self.bucket(key).iter().map(|slot| slot.load(Relaxed) ^ key << CHECK_SHIFT);
        let nearest = entries.fold(u64::MAX, |least, it| select(it < least, it, least));
        select(nearest >> CHECK_SHIFT == 0, nearest, 0)
    }

    /// Lower and upper bounds on the values in the `wanted` lanes, from the pages of their goals.
    /// One that is not known is far out of range.
    #[inline(always)]
    pub fn bounds<S: Simd>(
        &self,
        keys: &[u64; LANES],
        goals: Lanes<S>,
        wanted: Lanes<S>,
    ) -> (Lanes<S>, Lanes<S>) {
        let places = goals.shifted_down(1) + PAGE as i16 / 2;
        let (pages, wanted) = (places.shifted_down(PAGE.ilog2()).row(), wanted.chosen());
        for lane in wanted.clone() {
            self.prefetch(on_page(keys[lane], pages.0[lane]));
        }
        let mut entries = Row::default();
        for lane in wanted {
            entries.0[lane] = self.entry(on_page(keys[lane], pages.0[lane])) as i16;
        }
        let entries = Lanes::load(goals.simd(), &entries);
        let (reached, missed) = (entries & 127, entries.shifted_down(MISSED_SHIFT) & 127);
        let below_page = goals - (places & (PAGE as i16 - 1)) * 2 - 2;
        (
            reached.is(0).pick(-UNKNOWN, below_page + reached * 2),
            missed.is(0).pick(UNKNOWN, below_page + 2 * PAGE as i16 - missed * 2),
        )
    }

    /// A bound that answers the question.
    pub fn bound(&self, Question { key, step, goal }: Question) -> Option<i32> {
        let (reached, missed) = steps(self.entry(key));
        let is_reached = reached > step;
        let last_reached = select(is_reached, reached, PAGE - missed) - 1;
        (is_reached | (PAGE - missed <= step)).then_some(goal + 2 * (last_reached - step))
    }

    /// Files an answer that took `nodes` to find, in place of the bucket's cheapest if need be.
    pub fn record(&self, question: Question, bound: i32, nodes: u64) {
        let Question { key, step, goal } = question;
        let is_about = |entry: u64| (entry ^ key << CHECK_SHIFT) >> CHECK_SHIFT == 0;
        let worth = |entry: u64| {
            let youth = 3 - (self.age.wrapping_sub(entry >> AGE_SHIFT) & 3);
            select(is_about(entry), 0, select(entry == 0, 1, 2 + work(entry) + 2 * youth))
        };
        let bucket = self.bucket(key);
        let entries = bucket.each_ref().map(|slot| slot.load(Relaxed));
        // The slot rides in the lowest two bits: worths of 9, 5, 1 and 7 make 36, 21, 6 and 31,
        // and the least, 6, is slot 2.
        let index =
            (0..4).fold(u64::MAX, |least, at| least.min(worth(entries[at]) << 2 | at as u64));
        let (slot, old) = (&bucket[index as usize % 4], entries[index as usize % 4]);
        let old = select(is_about(old), old, 0);
        let (reached, missed) = steps(old);
        let above = (step + (bound - goal) / 2 + 1).clamp(0, PAGE);
        let reached = select(bound >= goal, reached.max(above), reached);
        let missed = select(bound < goal, missed.max(PAGE - above), missed);
        let work = u64::from(nodes.max(1).ilog2()).clamp(work(old), 15);
        let labels = key << CHECK_SHIFT | self.age << AGE_SHIFT | work << WORK_SHIFT;
        slot.store(labels | (missed << MISSED_SHIFT | reached) as u64, Relaxed);
    }
}

#[inline(always)]
fn on_page(key: u64, page: i16) -> u64 {
    key ^ u64::from(page.cast_unsigned())
}

fn steps(entry: u64) -> (i32, i32) {
    (entry as i32 & 127, entry as i32 >> MISSED_SHIFT & 127)
}

fn work(entry: u64) -> u64 {
    entry >> WORK_SHIFT & 15
}
