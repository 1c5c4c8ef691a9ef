//! The transposition table: what is known of each shape's nimber.

/// It takes this share of the engine's memory again, within these bounds.
const SHARE: usize = 8;
const FEWEST_BYTES: usize = 64 << 10;
const MOST_BYTES: usize = 64 << 20;

/// Keys and what is known of them, the latest written first.
type Bucket = [[u64; 2]; 4];

/// The nimbers that are ruled out, a bit each: `0b1011` leaves 2, 4, 5 and so on.
#[derive(Clone, Copy, Default)]
pub struct Knowledge(u64);

pub struct Table {
    /// Empty until the first write.
    buckets: Vec<Bucket>,
    bytes: usize,
}

impl Knowledge {
    /// The last bit stands for every nimber from 63 up, so nothing is kept about those.
    const LAST: u8 = 63;

    pub fn exactly(nimber: u8) -> Knowledge {
        Knowledge(if nimber < Self::LAST { !(1 << nimber) } else { 0 })
    }

    pub fn nimber(self) -> Option<u8> {
        (self.0 >> Self::LAST != 0).then(|| self.0.trailing_ones() as u8)
    }

    pub fn rules_out(self, nimber: u8) -> bool {
        self.0 >> nimber.min(Self::LAST) & 1 != 0
    }

    pub fn rule_out(&mut self, nimber: u8) {
        if nimber < Self::LAST {
            self.0 |= 1 << nimber;
        }
    }
}

impl Table {
    pub fn new(engine_bytes: usize) -> Table {
        Table { buckets: Vec::new(), bytes: (engine_bytes / SHARE).clamp(FEWEST_BYTES, MOST_BYTES) }
    }

    pub fn get(&self, key: u64) -> Knowledge {
        let bucket = self.buckets.get(self.index(key));
        let entry = bucket.and_then(|bucket| bucket.iter().find(|entry| entry[0] == key));
        Knowledge(entry.map_or(0, |entry| entry[1]))
    }

    /// Adds to what is known.
    pub fn learn(&mut self, key: u64, news: Knowledge) {
        if self.buckets.is_empty() {
            self.buckets = vec![Bucket::default(); self.bytes / size_of::<Bucket>()];
        }
        let (known, index) = (self.get(key), self.index(key));
        let bucket = &mut self.buckets[index];
        let replaced = bucket.iter().position(|entry| entry[0] == key).unwrap_or(bucket.len() - 1);
        bucket.copy_within(..replaced, 1);
        bucket[0] = [key, known.0 | news.0];
    }

    fn index(&self, key: u64) -> usize {
        (((key >> 32) * self.buckets.len() as u64) >> 32) as usize
    }
}
