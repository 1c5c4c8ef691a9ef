//! One game's autosave: a line with a whole save, then a line for each step since.
//!
//! A step is appended in one write, which outlives the process as soon as it returns. The slow
//! part, which outlives a power cut, runs on another thread.

use std::fmt;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::Path;
use std::sync::mpsc::{self, SyncSender};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::SystemTime;

use record::{FileError, LoadError, Record};
use rules::{Line, Move};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Source;
use crate::error::{AppError, Unreadable};
use crate::fingerprint::fingerprint;
use crate::library::{GameKey, key_from};

const VERSION: u32 = 1;

/// A journal with more steps than this is written afresh when its game is resumed.
const COMPACT_AFTER: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Play(Line),
    Undo,
    AllowTakeBacks,
}

impl Step {
    /// Returns the move that was played or taken back.
    pub fn apply(self, record: &mut Record) -> Result<Option<Move>, AppError> {
        match self {
            Step::Play(line) => Ok(Some(record.play(line)?)),
            Step::Undo => record.undo().map(Some).ok_or(AppError::NothingToUndo),
            Step::AllowTakeBacks => {
                record.allow_take_backs();
                Ok(None)
            }
        }
    }

    fn parse(text: &[u8]) -> Option<Step> {
        match str::from_utf8(text).ok()?.trim_end() {
            "undo" => Some(Step::Undo),
            "allow-take-backs" => Some(Step::AllowTakeBacks),
            line => line.parse().ok().map(Step::Play),
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Step::Play(line) => line.fmt(f),
            Step::Undo => f.write_str("undo"),
            Step::AllowTakeBacks => f.write_str("allow-take-backs"),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Header {
    journal: u32,
    #[serde(default)]
    key: Option<GameKey>,
    #[serde(default)]
    source: Option<Source>,
    #[serde(default)]
    save: Value,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Condition {
    Appendable,
    /// Long, without a key, or ends in half a step that was never shown.
    Untidy,
    /// A whole step is unreadable, and those after it are left out.
    Damaged,
}

/// All that a journal says of its game.
#[derive(Clone)]
pub struct Entry {
    pub key: GameKey,
    pub record: Record,
    pub source: Option<Source>,
    /// Of its last step. It is stored as the file's time, which each step moves on for free.
    pub played_at: SystemTime,
}

pub fn read(path: &Path) -> Result<(Entry, Condition), Unreadable> {
    let lock = File::open(path).map_err(FileError::from)?.try_lock_shared();
    if matches!(lock, Err(TryLockError::WouldBlock)) {
        return Err(Unreadable::InUse);
    }
    let bytes = record::read_bytes(path)?;
    let mut lines = bytes.split_inclusive(|&byte| byte == b'\n');
    let header: Header = serde_json::from_slice(lines.next().ok_or(LoadError::Empty)?)
        .map_err(|error| LoadError::Syntax { line: 1, column: error.column() as u32 })?;
    if header.journal > VERSION {
        return Err(LoadError::Newer { version: header.journal }.into());
    }
    let mut record = Record::from_bytes(header.save.to_string().as_bytes())?;
    let steps: Vec<&[u8]> = lines.filter(|line| line.ends_with(b"\n")).collect();
    let whole = steps
        .iter()
        .all(|line| Step::parse(line).is_some_and(|step| step.apply(&mut record).is_ok()));
    let condition = if !whole {
        Condition::Damaged
    } else if steps.len() > COMPACT_AFTER || header.key.is_none() || !bytes.ends_with(b"\n") {
        Condition::Untidy
    } else {
        Condition::Appendable
    };
    let name = path.file_stem().unwrap_or_default().as_encoded_bytes();
    let key = header.key.unwrap_or_else(|| key_from(fingerprint(&[name, &bytes].concat())));
    let played_at = fs::metadata(path).and_then(|it| it.modified()).map_err(FileError::from)?;
    Ok((Entry { key, record, source: header.source, played_at }, condition))
}

fn header(entry: &Entry) -> io::Result<String> {
    // JSON can't hold a path that is not Unicode; Save asks again for such a file.
    let source = entry.source.clone().filter(|source| source.path.to_str().is_some());
    let save = serde_json::from_str(&entry.record.to_json())?;
    let header = Header { journal: VERSION, key: Some(entry.key), source, save };
    Ok(serde_json::to_string(&header)? + "\n")
}

/// Writes a game from a backup. It is not synced: that would take minutes for thousands of games,
/// and after a power cut the backup is still there.
pub fn import(path: &Path, entry: &Entry) -> io::Result<()> {
    let draft = path.with_file_name("import.tmp");
    path.parent().map(fs::create_dir_all).transpose()?;
    let mut file = File::create(&draft)?;
    file.write_all(header(entry)?.as_bytes())?;
    file.set_modified(entry.played_at)?;
    drop(file);
    fs::rename(draft, path)
}

/// A journal that is open for appending, and locked against other copies of the app.
pub struct Journal {
    file: Arc<File>,
    sync_wanted: SyncSender<()>,
    sync_error: Arc<OnceLock<FileError>>,
}

impl Journal {
    pub fn create(path: &Path, entry: &Entry) -> Result<Journal, FileError> {
        path.parent().map(fs::create_dir_all).transpose()?;
        record::write_atomically(path, header(entry)?.as_bytes())?;
        // A file system that refuses only dates the game today.
        let _ = File::options().write(true).open(path).map(|it| it.set_modified(entry.played_at));
        Journal::open(path)
    }

    pub fn open(path: &Path) -> Result<Journal, FileError> {
        // Windows locks only a file that is open for reading or writing, not just appending.
        let file = Arc::new(File::options().read(true).append(true).open(path)?);
        // Some network file systems have no locks, which is no reason to stop saving.
        let _ = file.try_lock();
        let sync_error = Arc::new(OnceLock::new());
        let (sync_wanted, requests) = mpsc::sync_channel(1);
        let (synced, failure) = (file.clone(), sync_error.clone());
        thread::Builder::new().spawn(move || {
            for () in requests {
                if let Err(error) = synced.sync_data() {
                    let _ = failure.set(error.into());
                }
            }
        })?;
        Ok(Journal { file, sync_wanted, sync_error })
    }

    pub fn append(&self, step: Step) -> Result<(), FileError> {
        (&*self.file).write_all(format!("{step}\n").as_bytes())?;
        // If a sync is already waiting, it covers this step too.
        let _ = self.sync_wanted.try_send(());
        Ok(())
    }

    pub fn sync_error(&self) -> Option<&FileError> {
        self.sync_error.get()
    }
}

impl Drop for Journal {
    fn drop(&mut self) {
        // The sync thread may hold the file open for a moment longer.
        let _ = self.file.unlock();
    }
}
