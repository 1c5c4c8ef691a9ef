use std::hash::{BuildHasher, RandomState};

/// A new unpredictable number at each call.
pub fn number() -> u64 {
    RandomState::new().hash_one(())
}
