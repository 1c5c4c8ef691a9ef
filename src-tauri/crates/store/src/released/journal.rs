//! One game's autosave: a line with a whole save, then a line for each step since.

use record::Record;
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::contents::text_of;
use crate::{GameKey, Source, fingerprint, key_from, step};

const VERSION: u32 = 1;

#[derive(Deserialize)]
struct Header<'a> {
    journal: u32,
    #[serde(default)]
    key: Option<GameKey>,
    #[serde(default)]
    source: Option<Source>,
    #[serde(borrow)]
    save: &'a RawValue,
}

pub struct Journal {
    pub key: GameKey,
    pub record: Record,
    pub source: Option<Source>,
    /// False if a step is unreadable. The game then stops before it.
    pub is_whole: bool,
}

/// `number` is the one in the file's name.
pub fn read_journal(number: u32, bytes: &[u8]) -> Option<Journal> {
    let text = text_of(bytes);
    let (first_line, steps) = text.trim_start().split_once('\n').unwrap_or((&text, ""));
    let header: Header = serde_json::from_str(first_line).ok()?;
    if header.journal > VERSION {
        return None;
    }
    let mut record = Record::from_bytes(header.save.get().as_bytes()).ok()?;
    // A last step without its line end was never shown, and may be the start of another line.
    let shown = steps.rsplit_once('\n').map_or("", |(whole, _)| whole);
    let is_whole = step::replay(&mut record, shown);
    let key = (header.key)
        .unwrap_or_else(|| key_from(fingerprint(&[number.to_string().as_bytes(), bytes].concat())));
    Some(Journal { key, record, source: header.source, is_whole })
}
