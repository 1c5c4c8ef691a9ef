use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::fingerprint::fingerprint;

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
