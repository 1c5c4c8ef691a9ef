use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use record::{FileError, Record};
use serde_json::Value;

use super::{FORMAT, Heading, Item, MOST_BYTES, TOO_LARGE, VERSION, mark_from_text};
use crate::contents::text_of;
use crate::{Arrival, Contents, Millis, Place, ProfileState, fingerprint, key_from};

/// A foreign file is refused without reading more of it than this.
const LONGEST_HEADING: u64 = 4096;

pub struct Backup {
    pub contents: Contents,
    /// How many things in it are damaged or missing.
    pub damaged: u32,
    pub made_at: Option<Millis>,
}

#[derive(Debug, PartialEq)]
pub enum Refusal {
    File(FileError),
    NotABackup,
    Newer { version: u32 },
}

pub fn is_backup(path: &Path) -> bool {
    read_heading(path).is_ok()
}

pub fn read(path: &Path) -> Result<Backup, Refusal> {
    let heading = read_heading(path)?;
    if heading.version > VERSION {
        return Err(Refusal::Newer { version: heading.version });
    }
    if fs::metadata(path)?.len() > MOST_BYTES {
        return Err(Refusal::File(TOO_LARGE));
    }
    let bytes = read_start(path, MOST_BYTES)?;
    let (mut contents, mut found) = (Contents::default(), 0);
    for item in text_of(&bytes).lines().filter_map(|line| serde_json::from_str(line).ok()) {
        found += u32::from(add(&mut contents, item).is_some());
    }
    let damaged = heading.items.saturating_add(heading.more_items).saturating_sub(found);
    Ok(Backup { contents, damaged, made_at: heading.made_at })
}

fn read_heading(path: &Path) -> Result<Heading, Refusal> {
    let start = read_start(path, LONGEST_HEADING)?;
    let text = text_of(&start);
    let first_line = text.trim_start().lines().next().unwrap_or_default();
    match serde_json::from_str::<Heading>(first_line) {
        Ok(heading) if heading.format == FORMAT => Ok(heading),
        _ => Err(Refusal::NotABackup),
    }
}

fn read_start(path: &Path, most: u64) -> Result<Vec<u8>, Refusal> {
    // Checked before opening, which would wait for ever on a pipe.
    if !fs::metadata(path)?.is_file() {
        return Err(Refusal::File(FileError::NotAFile));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// None if the item is a game that can't be played through.
fn add(contents: &mut Contents, item: Item) -> Option<()> {
    match item {
        Item::Settings(settings) => contents.settings = settings,
        Item::Recent(paths) => contents.recent = paths,
        Item::GuestProgress(progress) => contents.guest_progress = progress,
        Item::Profile { id, profile } => {
            contents.profiles.push(profile.unpack(id, ProfileState::Active));
        }
        Item::FormerProfile { id, state, profile } => {
            contents.profiles.push(profile.unpack(id, state));
        }
        Item::Document(document) => contents.documents.push(document),
        Item::Imported(marks) => {
            contents.marks.extend(marks.iter().filter_map(|mark| mark_from_text(mark)));
        }
        Item::Game { key, played_at, deleted, origin, match_key, source, save } => {
            let record = Record::from_bytes(save.get().as_bytes()).ok()?;
            let key = key.or_else(|| {
                let save: Value = serde_json::from_str(save.get()).ok()?;
                Some(key_from(fingerprint(format!("{played_at}{save}").as_bytes())))
            })?;
            let played_at = Millis::try_from(played_at).unwrap_or(Millis::MAX);
            let place = if deleted { Place::Deleted } else { Place::Kept };
            let arrival = Arrival::new(key, played_at, &record, save.get().to_owned());
            contents.games.push(Arrival { origin, match_key, place, source, ..arrival });
        }
    }
    Some(())
}

impl From<std::io::Error> for Refusal {
    fn from(error: std::io::Error) -> Refusal {
        Refusal::File(error.into())
    }
}
