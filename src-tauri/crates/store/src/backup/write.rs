use std::io;
use std::path::Path;

use record::FileError;
use serde_json::value::RawValue;

use super::{FORMAT, Heading, Item, MOST_BYTES, TOO_LARGE, VERSION, mark_as_text};
use crate::contents::ProfileFile;
use crate::{Millis, Note, Place, ProfileState, Result, StoredProfile, Tables};

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// For any computer.
    ToCarry,
    /// To stand in for this database, so with each game's file and what has been imported.
    Automatic,
}

/// A backup that has been read from the database, and is yet to be written.
#[derive(Default)]
pub struct Export {
    items: Vec<Item>,
    more_items: Vec<Item>,
    /// Deleted games and profiles are in it, but not counted.
    pub games: u32,
    pub profiles: u32,
    /// Games that are left out, since they could not be read.
    pub unreadable: u32,
}

impl Export {
    pub fn of(tables: &Tables, purpose: Purpose) -> Result<Export> {
        let items = vec![
            Item::Settings(tables.settings()?),
            Item::Recent(tables.note(Note::Recent)?.unwrap_or_default()),
            Item::GuestProgress(tables.progress(None)?),
        ];
        let mut export = Export { items, ..Export::default() };
        for StoredProfile { id, name, colour, symbol, state } in tables.profiles()? {
            let profile =
                ProfileFile { name, colour, symbol, progress: tables.progress(Some(id))? };
            match state {
                ProfileState::Active => export.items.push(Item::Profile { id, profile }),
                ProfileState::Erased if purpose == Purpose::ToCarry => {}
                _ => export.more_items.push(Item::FormerProfile { id, state, profile }),
            }
            export.profiles += u32::from(state == ProfileState::Active);
        }
        for (filing, save) in tables.saves()? {
            let Some(save) = save.and_then(|text| RawValue::from_string(text).ok()) else {
                export.unreadable += 1;
                continue;
            };
            export.games += u32::from(filing.place == Place::Kept);
            export.items.push(Item::Game {
                key: Some(filing.key),
                played_at: filing.played_at.max(0).cast_unsigned(),
                deleted: filing.place == Place::Deleted,
                origin: (filing.origin != filing.key).then_some(filing.origin),
                match_key: filing.match_key,
                source: if purpose == Purpose::Automatic { filing.source } else { None },
                save,
            });
        }
        export.more_items.extend(tables.documents(None)?.into_iter().map(Item::Document));
        if purpose == Purpose::Automatic {
            let marks = tables.marks()?.into_iter().map(mark_as_text);
            export.more_items.push(Item::Imported(marks.collect()));
        }
        Ok(export)
    }

    /// Refuses a backup too large to be restored.
    pub fn write(&self, path: &Path, now: Millis) -> std::result::Result<(), FileError> {
        let heading = Heading {
            format: FORMAT.into(),
            version: VERSION,
            items: self.items.len() as u32,
            more_items: self.more_items.len() as u32,
            made_at: Some(now),
        };
        let mut bytes = serde_json::to_vec(&heading).map_err(io::Error::from)?;
        for item in self.items.iter().chain(&self.more_items) {
            bytes.push(b'\n');
            serde_json::to_writer(&mut bytes, item).map_err(io::Error::from)?;
        }
        bytes.push(b'\n');
        if bytes.len() as u64 > MOST_BYTES {
            return Err(TOO_LARGE);
        }
        record::write_atomically(path, &bytes)
    }
}
