use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

/// The `.dab` file that a game was opened from or saved to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Source {
    pub path: PathBuf,
    /// Of the bytes that were last read or written.
    fingerprint: u64,
}

impl Source {
    pub fn new(path: &Path, bytes: &[u8]) -> Source {
        Source { path: path.to_owned(), fingerprint: fingerprint(bytes) }
    }

    /// False once the file is gone, or holds something else that Save must not replace unasked.
    pub fn is_unchanged(&self) -> bool {
        record::read_bytes(&self.path).is_ok_and(|bytes| fingerprint(&bytes) == self.fingerprint)
    }
}

/// FNV-1a, because the value is stored and the standard library's hash may change.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
