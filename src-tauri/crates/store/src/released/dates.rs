//! That release dated a game by its file's time, which a plain copy of the folder resets. Its
//! index of games may still hold the true one.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use serde::Deserialize;

use crate::{GameKey, Millis, fingerprint};

type Index = HashMap<u32, (SystemTime, Indexed)>;

#[derive(Deserialize)]
struct Indexed {
    key: GameKey,
    /// Of the game's save, as it was at that time.
    fingerprint: u64,
}

pub(super) struct Dates {
    path: PathBuf,
    index: OnceCell<Index>,
}

impl Dates {
    pub fn of(folder: &Path) -> Dates {
        Dates { path: folder.join("games/index.json"), index: OnceCell::new() }
    }

    pub fn of_game(&self, number: u32, key: GameKey, save: &str, modified: Millis) -> Millis {
        let read = || serde_json::from_slice::<(u32, Index)>(&fs::read(&self.path).ok()?).ok();
        let index = self.index.get_or_init(|| read().map(|(_version, it)| it).unwrap_or_default());
        match index.get(&number) {
            Some((time, game))
                if game.key == key && game.fingerprint == fingerprint(save.as_bytes()) =>
            {
                time.duration_since(UNIX_EPOCH).map_or(modified, |it| it.as_millis() as Millis)
            }
            _ => modified,
        }
    }
}
