use std::fs;
use std::path::{Path, PathBuf};

use record::FileError;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// A small value that lives in a JSON file.
pub struct JsonFile<T> {
    path: PathBuf,
    value: T,
}

impl<T: Default + Serialize + DeserializeOwned> JsonFile<T> {
    /// Starts from the default where there is no readable file.
    pub fn load(path: PathBuf) -> JsonFile<T> {
        JsonFile { value: read(&path).unwrap_or_default(), path }
    }

    pub fn get(&self) -> &T {
        &self.value
    }

    /// The change holds until the app closes even if it can't be written.
    pub fn update(&mut self, change: impl FnOnce(&mut T)) -> Result<(), FileError> {
        change(&mut self.value);
        write(&self.path, &self.value)
    }
}

/// A damaged file is renamed, so that the next write does not replace it.
pub(super) fn read<T: DeserializeOwned>(path: &Path) -> Option<T> {
    let bytes = record::read_bytes(path).ok()?;
    let damaged = |_: &_| drop(fs::rename(path, path.with_extension("damaged")));
    serde_json::from_slice(&bytes).inspect_err(damaged).ok()
}

pub(super) fn write(path: &Path, value: &impl Serialize) -> Result<(), FileError> {
    let bytes = serde_json::to_vec_pretty(value).map_err(std::io::Error::from)?;
    path.parent().map(fs::create_dir_all).transpose()?;
    record::write_atomically(path, &bytes)
}
