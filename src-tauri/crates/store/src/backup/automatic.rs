//! The backups that the app makes for itself, in `backups`.
//!
//! The database marks each one that it has made or taken in, and a backup carries those marks.
//! So a backup with no mark is from a database that was lost, or from another computer's.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::{EXTENSION, Export, Purpose};
use crate::fingerprint::mark;
use crate::{Background, Mark, Millis, Result, Tables};

const FOLDER: &str = "backups";
const LATEST_KEPT: usize = 2;
/// Besides those, the last of this many earlier days.
const DAYS_KEPT: usize = 3;

#[derive(Clone)]
pub struct Automatic {
    name: String,
    pub path: PathBuf,
}

impl Automatic {
    /// From the latest.
    pub fn all(folder: &Path) -> Vec<Automatic> {
        let mut all: Vec<_> = names(folder)
            .filter(|name| name.ends_with(EXTENSION))
            .map(|name| Automatic::named(folder, name))
            .collect();
        all.sort_by_key(|backup| Reverse(backup.number()));
        all
    }

    /// Names the next one. Its number orders it, whatever the clock says, and `random` keeps it
    /// apart from any other computer's.
    pub fn reserve(tables: &Tables, folder: &Path, random: u32) -> Result<Automatic> {
        let number = Automatic::all(folder).first().map_or(0, Automatic::number).saturating_add(1);
        let name = format!("{number:06} {} {random:08x}.{EXTENSION}", tables.now_as_text()?);
        let backup = Automatic::named(folder, name);
        tables.add_mark(backup.mark()).map(|()| backup)
    }

    pub fn mark(&self) -> Mark {
        mark(&self.name)
    }

    /// Writes it, and then removes the older ones that it replaces. If it fails, those all stay.
    pub fn write(&self, database: &Background, folder: &Path, now: Millis) -> bool {
        let written = database.with(|connection| {
            let snapshot = connection.unchecked_transaction()?;
            let tables = Tables::quiet(&snapshot, now);
            let (export, marks) = (Export::of(&tables, Purpose::Automatic)?, tables.marks()?);
            drop(snapshot);
            let is_written = fs::create_dir_all(folder.join(FOLDER)).is_ok()
                && export.write(&self.path, now).is_ok();
            if is_written {
                self.prune(folder, &marks);
            }
            Ok(is_written)
        });
        written == Some(true)
    }

    fn named(folder: &Path, name: String) -> Automatic {
        Automatic { path: folder.join(FOLDER).join(&name), name }
    }

    fn number(&self) -> u64 {
        self.name.split(' ').next().and_then(|number| number.parse().ok()).unwrap_or(0)
    }

    fn day(&self) -> &str {
        self.name.split(' ').nth(1).unwrap_or_default()
    }

    fn prune(&self, folder: &Path, marks: &HashSet<Mark>) {
        let mut older = Automatic::all(folder);
        older.retain(|other| other.name != self.name && marks.contains(&other.mark()));
        let mut days = vec![self.day()];
        for (index, other) in older.iter().enumerate() {
            if days.len() <= DAYS_KEPT && !days.contains(&other.day()) {
                days.push(other.day());
            } else if index + 1 >= LATEST_KEPT {
                let _ = fs::remove_file(&other.path);
            }
        }
        for draft_left_by_a_kill in names(folder).filter(|name| name.starts_with(".tmp")) {
            let _ = fs::remove_file(folder.join(FOLDER).join(draft_left_by_a_kill));
        }
    }
}

fn names(folder: &Path) -> impl Iterator<Item = String> {
    let entries = fs::read_dir(folder.join(FOLDER)).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().into_string().ok())
}
