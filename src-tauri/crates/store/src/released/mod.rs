//! Reads the data folder of the first release, which kept a file for each thing. It changes none.

mod dates;
mod journal;

use std::collections::HashSet;
use std::fs::{self, Metadata};
use std::path::Path;
use std::time::UNIX_EPOCH;

use serde::de::DeserializeOwned;
use serde_json::Value;

use self::dates::Dates;
pub use self::journal::{Journal, read_journal};
use crate::contents::{ProfileFile, text_of};
use crate::fingerprint::mark;
use crate::{Arrival, Contents, GameKey, Mark, Millis, Place, ProfileState};

/// What the folder holds that has not been imported before.
#[derive(Default)]
pub struct Folder {
    pub contents: Contents,
    /// The game that was on the board.
    pub board: Option<GameKey>,
    pub streak: Option<Value>,
    /// For each game with a damaged step, how many moves come before it.
    pub cut_short: Vec<u32>,
    pub unread_profiles: u32,
    /// The other files that could not be read.
    pub unread: Vec<String>,
}

enum Kind {
    Settings,
    Recent,
    Progress,
    Streak,
    Profile(u32),
    Game { number: u32, is_open: bool, is_deleted: bool },
}

struct File {
    /// Within the folder.
    name: String,
    kind: Kind,
    modified: Millis,
    /// Of its name, size and time. It spares reading a file at each launch.
    stamp: Mark,
}

pub fn read(folder: &Path, marks: &HashSet<Mark>) -> Folder {
    let mut files: Vec<File> =
        ["", "profiles/", "games/"].into_iter().flat_map(|part| list(folder, part)).collect();
    files.retain(|file| !marks.contains(&file.stamp));
    files.sort_by_key(|file| (file.number(), file.name.ends_with(".damaged")));
    let (mut found, dates) = (Folder::default(), Dates::of(folder));
    for file in files {
        // A file that can't be opened is tried again at the next launch.
        let Ok(bytes) = record::read_bytes(&folder.join(&file.name)) else {
            found.note_unread(file);
            continue;
        };
        found.contents.marks.push(file.stamp);
        // A copy of the folder has new times, and must bring back nothing that was erased since.
        let content = mark(&format!("{} {}", file.name, text_of(&bytes)));
        if marks.contains(&content) {
            continue;
        }
        found.contents.marks.push(content);
        if found.add(&file, &bytes, &dates).is_none() {
            found.note_unread(file);
        }
    }
    found
}

impl Folder {
    fn note_unread(&mut self, file: File) {
        match file.kind {
            // That release has already reported the files that it renamed.
            _ if file.name.ends_with(".damaged") => {}
            Kind::Profile(_) => self.unread_profiles += 1,
            _ => self.unread.push(file.name),
        }
    }

    /// None if the file could not be read.
    fn add(&mut self, file: &File, bytes: &[u8], dates: &Dates) -> Option<()> {
        match file.kind {
            Kind::Settings => self.contents.settings = json(bytes)?,
            Kind::Recent => self.contents.recent = json(bytes)?,
            Kind::Progress => self.contents.guest_progress = json(bytes)?,
            Kind::Streak => self.streak = json(bytes),
            Kind::Profile(id) => {
                let profile = json::<ProfileFile>(bytes)?;
                self.contents.profiles.push(profile.unpack(id, ProfileState::Active));
            }
            Kind::Game { number, is_open, is_deleted } => {
                let Journal { key, record, source, is_whole } = read_journal(number, bytes)?;
                let save = record.to_json();
                let played_at = dates.of_game(number, key, &save, file.modified);
                let place = if is_deleted { Place::Deleted } else { Place::of(&record) };
                let arrival = Arrival::new(key, played_at, &record, save);
                self.contents.games.push(Arrival { place, source, ..arrival });
                if is_open {
                    self.board = Some(key);
                }
                if !is_whole {
                    self.cut_short.push(record.game().moves().len() as u32);
                }
            }
        }
        Some(())
    }
}

impl File {
    fn number(&self) -> u32 {
        if let Kind::Game { number, .. } = self.kind { number } else { 0 }
    }
}

fn list(folder: &Path, part: &'static str) -> impl Iterator<Item = File> {
    fs::read_dir(folder.join(part)).into_iter().flatten().flatten().filter_map(move |entry| {
        let name = format!("{part}{}", entry.file_name().to_str()?);
        let (kind, metadata) = (kind_of(&name)?, entry.metadata().ok()?);
        let modified = modified(&metadata);
        let stamp = mark(&format!("{name} {} {modified}", metadata.len()));
        Some(File { name, kind, modified, stamp })
    })
}

fn kind_of(name: &str) -> Option<Kind> {
    let (part, file) = name.split_once('/').unwrap_or(("", name));
    Some(match (part, file.split_once('.')?) {
        ("", ("settings", "json")) => Kind::Settings,
        ("", ("recent", "json")) => Kind::Recent,
        ("", ("progress", "json")) => Kind::Progress,
        ("", ("streak", "json")) => Kind::Streak,
        // It took a profile for damaged if it did not know the colour.
        ("profiles", (id, "json" | "damaged")) => Kind::Profile(id.parse().ok()?),
        ("games", (number, place @ ("journal" | "finished" | "deleted"))) => Kind::Game {
            number: number.parse().ok()?,
            is_open: place == "journal",
            is_deleted: place == "deleted",
        },
        _ => return None,
    })
}

fn modified(metadata: &Metadata) -> Millis {
    let since_1970 = metadata.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    since_1970.map_or(0, |time| time.as_millis() as Millis)
}

fn json<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    serde_json::from_str(&text_of(bytes)).ok()
}
