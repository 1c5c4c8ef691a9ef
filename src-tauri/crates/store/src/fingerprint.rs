/// Stands for a file that has been taken in, so that it is never taken in again.
pub type Mark = i64;

/// FNV-1a, because the value is stored and the standard library's hash may change.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

pub(crate) fn mark(text: &str) -> Mark {
    fingerprint(text.as_bytes()).cast_signed()
}
