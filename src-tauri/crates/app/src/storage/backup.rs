//! Everything in one file: a heading, then a line of JSON for each thing, so that damage to one
//! line spares the rest.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use record::{FileError, LoadError, ProfileId};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{ProfileFile, Settings};
use crate::error::Unreadable;
use crate::library::GameKey;
use crate::study::Progress;

const FORMAT: &str = "dots-and-boxes-backup";
const VERSION: u32 = 1;
/// A foreign file is refused without reading more of it than this.
const LONGEST_HEADING: u64 = 1024;

#[derive(Serialize, Deserialize)]
struct Heading {
    format: String,
    version: u32,
    /// How many lines follow, which shows if the file was cut short.
    items: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Item {
    Settings(Settings),
    Recent(Vec<PathBuf>),
    GuestProgress(Progress),
    Profile {
        id: ProfileId,
        profile: ProfileFile,
    },
    /// `played_at` is in milliseconds since 1970.
    Game {
        key: Option<GameKey>,
        played_at: u64,
        deleted: bool,
        save: Value,
    },
}

pub fn write(path: &Path, items: &[Item]) -> Result<(), FileError> {
    let heading = Heading { format: FORMAT.into(), version: VERSION, items: items.len() as u32 };
    let mut text = serde_json::to_string(&heading).map_err(io::Error::from)? + "\n";
    for item in items {
        text += &(serde_json::to_string(item).map_err(io::Error::from)? + "\n");
    }
    record::write_atomically(path, text.as_bytes())
}

/// Returns the items that can be read, and how many others are damaged or missing.
pub fn read(path: &Path) -> Result<(Vec<Item>, u32), Unreadable> {
    // Checked before opening, which would wait for ever on a pipe.
    if !fs::metadata(path).map_err(FileError::from)?.is_file() {
        return Err(FileError::NotAFile.into());
    }
    let mut file = BufReader::new(File::open(path).map_err(FileError::from)?);
    let mut first = Vec::new();
    (&mut file).take(LONGEST_HEADING).read_until(b'\n', &mut first).map_err(FileError::from)?;
    let first = first.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&first);
    let heading = serde_json::from_slice::<Heading>(first).ok();
    let heading = heading.filter(|it| it.format == FORMAT).ok_or(Unreadable::NotABackup)?;
    if heading.version > VERSION {
        return Err(LoadError::Newer { version: heading.version }.into());
    }
    let mut items = Vec::new();
    for line in file.split(b'\n') {
        items.extend(serde_json::from_slice::<Item>(&line.map_err(FileError::from)?).ok());
    }
    let lost = heading.items.saturating_sub(items.len() as u32);
    Ok((items, lost))
}
