use std::fs;
use std::path::PathBuf;

use record::FileError;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// A small value that lives in a JSON file.
pub struct JsonFile<T> {
    path: PathBuf,
    value: T,
}

impl<T: Default + Serialize + DeserializeOwned> JsonFile<T> {
    /// Starts from the default where there is no file. A damaged file is kept beside it.
    pub fn load(path: PathBuf) -> JsonFile<T> {
        let value = record::read_bytes(&path).ok().and_then(|bytes| {
            let damaged = |_: &_| drop(fs::rename(&path, path.with_extension("damaged")));
            serde_json::from_slice(&bytes).inspect_err(damaged).ok()
        });
        JsonFile { value: value.unwrap_or_default(), path }
    }

    pub fn get(&self) -> &T {
        &self.value
    }

    /// The change holds until the app closes even if it can't be written.
    pub fn update(&mut self, change: impl FnOnce(&mut T)) -> Result<(), FileError> {
        change(&mut self.value);
        let bytes = serde_json::to_vec_pretty(&self.value).map_err(std::io::Error::from)?;
        self.path.parent().map(fs::create_dir_all).transpose()?;
        record::write_atomically(&self.path, &bytes)
    }
}
