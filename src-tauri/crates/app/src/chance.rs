/// A new unpredictable number at each call.
pub fn number() -> u64 {
    getrandom::u64().expect("the system has random numbers")
}
