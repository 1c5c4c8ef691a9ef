//! Everything in one file: a heading, then a line of JSON for each thing, so that damage to one
//! line spares the rest.

pub mod automatic;
mod read;
mod write;

use std::path::PathBuf;

use record::{FileError, ProfileId};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Map, Value};

pub use self::read::{Backup, Refusal, is_backup, read};
pub use self::write::{Export, Purpose};
use crate::contents::ProfileFile;
use crate::{Document, GameKey, Mark, Millis, ProfileState, Progress, Source};

pub const EXTENSION: &str = "dabbackup";
/// About 300,000 games on 6x6 dots.
pub const MOST_BYTES: u64 = 256 << 20;

const TOO_LARGE: FileError = FileError::TooLarge { megabytes: (MOST_BYTES >> 20) as u32 };
const FORMAT: &str = "dots-and-boxes-backup";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Heading {
    format: String,
    version: u32,
    /// How many lines follow, which shows if the file was cut short.
    items: u32,
    /// Lines of kinds that the first release passes over, and so must not find missing.
    #[serde(default)]
    more_items: u32,
    #[serde(default)]
    made_at: Option<Millis>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Item {
    Settings(Map<String, Value>),
    Recent(Vec<PathBuf>),
    GuestProgress(Progress),
    Profile {
        id: ProfileId,
        profile: ProfileFile,
    },
    Game {
        key: Option<GameKey>,
        played_at: u64,
        deleted: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        origin: Option<GameKey>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        match_key: Option<GameKey>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        source: Option<Source>,
        save: Box<RawValue>,
    },
    FormerProfile {
        id: ProfileId,
        state: ProfileState,
        profile: ProfileFile,
    },
    Document(Document),
    /// In hexadecimal, since not every reader of JSON holds 64 bits.
    Imported(Vec<String>),
}

fn mark_as_text(mark: Mark) -> String {
    format!("{mark:x}")
}

fn mark_from_text(text: &str) -> Option<Mark> {
    u64::from_str_radix(text, 16).ok().map(u64::cast_signed)
}
