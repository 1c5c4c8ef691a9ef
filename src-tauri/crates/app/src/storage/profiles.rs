//! The folder of profiles. Each has a file of its own, so that damage to one spares the others.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use record::{FileError, ProfileId};
use serde::{Deserialize, Serialize};

use super::json_file;
use crate::family::Persona;
use crate::study::Progress;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ProfileFile {
    #[serde(flatten)]
    pub persona: Persona,
    #[serde(default)]
    pub progress: Progress,
}

pub struct Profiles {
    folder: PathBuf,
    by_id: BTreeMap<ProfileId, ProfileFile>,
}

impl Profiles {
    /// Also returns how many files could not be read.
    pub fn load(folder: PathBuf) -> (Profiles, u32) {
        let entries = fs::read_dir(&folder).into_iter().flatten().flatten();
        let ids: Vec<ProfileId> = entries
            .filter_map(|entry| entry.file_name().to_str()?.strip_suffix(".json")?.parse().ok())
            .collect();
        let mut profiles = Profiles { folder, by_id: BTreeMap::new() };
        let read = |&id: &ProfileId| Some((id, json_file::read(&profiles.path(id)).ok()??));
        profiles.by_id = ids.iter().filter_map(read).collect();
        let unreadable = (ids.len() - profiles.by_id.len()) as u32;
        (profiles, unreadable)
    }

    pub fn all(&self) -> &BTreeMap<ProfileId, ProfileFile> {
        &self.by_id
    }

    /// The change holds until the app closes even if it can't be written.
    pub fn put(&mut self, id: ProfileId, profile: ProfileFile) -> Result<(), FileError> {
        // A file that could not be read at launch may hold more than this does.
        if !self.by_id.contains_key(&id) && self.path(id).exists() {
            return Err(FileError::Denied);
        }
        let written = json_file::write(&self.path(id), &profile);
        self.by_id.insert(id, profile);
        written
    }

    pub fn remove(&mut self, id: ProfileId) -> Result<(), FileError> {
        let path = self.path(id);
        if path.exists() {
            fs::remove_file(path)?;
        }
        self.by_id.remove(&id);
        Ok(())
    }

    fn path(&self, id: ProfileId) -> PathBuf {
        self.folder.join(format!("{id}.json"))
    }
}
