//! What a backup or a released data folder holds, on its way into the database.

use std::path::PathBuf;

use record::{ProfileId, Record};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::{
    Document, GameKey, Mark, Millis, Place, ProfileState, Progress, Source, StoredProfile, game,
};

#[derive(Default)]
pub struct Contents {
    pub settings: Map<String, Value>,
    pub recent: Vec<PathBuf>,
    pub guest_progress: Progress,
    pub profiles: Vec<(StoredProfile, Progress)>,
    pub games: Vec<Arrival>,
    pub documents: Vec<Document>,
    pub marks: Vec<Mark>,
}

/// A game whose save is known to be readable. It stays text, which is smaller than a board.
pub struct Arrival {
    pub key: GameKey,
    pub origin: Option<GameKey>,
    pub match_key: Option<GameKey>,
    pub place: Place,
    pub played_at: Millis,
    pub source: Option<Source>,
    /// How many games of its match came before it.
    pub round: usize,
    pub save: String,
}

impl Arrival {
    pub(crate) fn new(key: GameKey, played_at: Millis, record: &Record, save: String) -> Arrival {
        Arrival {
            key,
            origin: None,
            match_key: None,
            place: Place::Kept,
            played_at,
            source: None,
            round: game::round(record),
            save,
        }
    }
}

/// A profile as backups and the released files write it.
#[derive(Serialize, Deserialize)]
pub(crate) struct ProfileFile {
    pub name: String,
    #[serde(default)]
    pub colour: String,
    #[serde(default)]
    pub symbol: String,
    #[serde(default)]
    pub progress: Progress,
}

impl ProfileFile {
    pub fn unpack(self, id: ProfileId, state: ProfileState) -> (StoredProfile, Progress) {
        let ProfileFile { name, colour, symbol, progress } = self;
        (StoredProfile { id, name, colour, symbol, state }, progress)
    }
}

/// UTF-8, or UTF-16 with its byte-order mark.
pub(crate) fn text_of(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}
