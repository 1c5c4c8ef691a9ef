use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use crate::GameKey;

/// Keeps other instances of the app from a game while it is on this one's board.
pub struct Claim(Option<(File, PathBuf)>);

#[derive(Debug)]
pub struct InUse;

impl Claim {
    /// For a game that no other instance can know of yet, or a disk that has no locks.
    pub const NONE: Claim = Claim(None);

    /// A disk that can't hold the lock is no reason to refuse a game.
    pub fn take(folder: &Path, game: GameKey) -> Result<Claim, InUse> {
        let locks = folder.join("in-use");
        let path = locks.join(game.to_string());
        let Ok(file) = fs::create_dir_all(locks).and_then(|()| File::create(&path)) else {
            return Ok(Claim::NONE);
        };
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(InUse),
            _ => Ok(Claim(Some((file, path)))),
        }
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        if let Some((_, path)) = &self.0 {
            let _ = fs::remove_file(path);
        }
    }
}
