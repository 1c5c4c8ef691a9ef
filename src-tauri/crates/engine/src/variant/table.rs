//! Proved bounds by key. It doubles as it fills, up to the memory limit.

const FIRST_BUCKETS: usize = 256;

#[derive(Clone, Copy, Default)]
struct Entry {
    /// 0 if the entry is empty.
    key: u64,
    bounds: [i16; 2],
    links: u16,
}

/// The largest net that came to it, and the latest of the others.
type Bucket = [Entry; 2];

pub struct Table {
    memory_bytes: usize,
    /// None, or a power of two.
    buckets: Vec<Bucket>,
    stores: usize,
}

impl Table {
    pub fn new(memory_bytes: usize) -> Table {
        Table { memory_bytes, buckets: Vec::new(), stores: 0 }
    }

    pub fn memory_bytes(&self) -> usize {
        self.memory_bytes
    }

    pub(super) fn release(&mut self) {
        *self = Table::new(self.memory_bytes);
    }

    /// The least and the most that the value can be.
    pub(super) fn bounds(&self, key: u64) -> Option<[i32; 2]> {
        let entry = self.buckets.get(self.index(key))?.iter().find(|entry| entry.key == key)?;
        Some(entry.bounds.map(i32::from))
    }

    pub(super) fn store(&mut self, key: u64, bounds: [i32; 2], links: usize) {
        self.stores += 1;
        if self.stores > self.buckets.len() {
            self.grow();
        }
        let entry = Entry { key, bounds: bounds.map(|bound| bound as i16), links: links as u16 };
        let index = self.index(key);
        let Some([largest, latest]) = self.buckets.get_mut(index) else { return };
        if largest.key == key {
            *largest = entry;
        } else if entry.links >= largest.links {
            *latest = std::mem::replace(largest, entry);
        } else {
            *latest = entry;
        }
    }

    fn index(&self, key: u64) -> usize {
        key as usize & self.buckets.len().wrapping_sub(1)
    }

    fn grow(&mut self) {
        let old = self.buckets.len();
        let new = FIRST_BUCKETS.max(2 * old);
        if new > self.memory_bytes / size_of::<Bucket>()
            || self.buckets.try_reserve_exact(new - old).is_err()
        {
            self.stores = 0;
            return;
        }
        self.buckets.resize(new, Bucket::default());
        for index in 0..old {
            for way in 0..2 {
                let entry = std::mem::take(&mut self.buckets[index][way]);
                if entry.key != 0 {
                    let home = self.index(entry.key);
                    self.buckets[home][way] = entry;
                }
            }
        }
    }
}
