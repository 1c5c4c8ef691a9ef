//! The names in the folder of games. A name alone says which game it is and where it belongs, so
//! counting them reads no file.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};

use record::Record;

use crate::view::GameId;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    /// On the board, or waiting to be continued.
    Open,
    Finished,
    Deleted,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameFile {
    pub id: GameId,
    pub place: Place,
}

pub struct GameFolder(pub PathBuf);

impl Place {
    const ALL: [Place; 3] = [Place::Open, Place::Finished, Place::Deleted];

    pub fn of(record: &Record) -> Place {
        if record.game().position().turn().is_some() { Place::Open } else { Place::Finished }
    }

    fn extension(self) -> &'static str {
        match self {
            Place::Open => "journal",
            Place::Finished => "finished",
            Place::Deleted => "deleted",
        }
    }
}

impl GameFile {
    pub fn open(id: GameId) -> GameFile {
        GameFile { id, place: Place::Open }
    }

    fn parse(name: &str) -> Option<GameFile> {
        let (number, extension) = name.split_once('.')?;
        let id: GameId = number.parse().ok().filter(|id: &GameId| id.to_string() == number)?;
        let place = Place::ALL.into_iter().find(|place| place.extension() == extension)?;
        Some(GameFile { id, place })
    }
}

impl GameFolder {
    pub fn list(&self) -> impl Iterator<Item = GameFile> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        entries.filter_map(|entry| GameFile::parse(entry.file_name().to_str()?))
    }

    pub fn path(&self, file: GameFile) -> PathBuf {
        self.0.join(format!("{}.{}", file.id, file.place.extension()))
    }

    pub fn modified(&self, file: GameFile) -> Option<SystemTime> {
        let time = fs::metadata(self.path(file)).and_then(|metadata| metadata.modified()).ok()?;
        Some(time.max(UNIX_EPOCH))
    }

    pub fn rename(&self, from: GameFile, to: GameFile) -> io::Result<()> {
        fs::rename(self.path(from), self.path(to))
    }

    pub fn remove(&self, file: GameFile) -> io::Result<()> {
        match fs::remove_file(self.path(file)) {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(())
            }
            other => other,
        }
    }
}
