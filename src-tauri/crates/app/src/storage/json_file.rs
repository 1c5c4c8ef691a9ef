use std::fs;
use std::path::{Path, PathBuf};

use record::FileError;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// A small value that lives in a JSON file.
pub struct JsonFile<T> {
    path: PathBuf,
    value: T,
    /// Why a file that is there could not be read. It is then never written, so nothing is lost.
    fault: Option<FileError>,
}

impl<T: Default + Serialize + DeserializeOwned> JsonFile<T> {
    /// Starts from the default where there is no readable file.
    pub fn load(path: PathBuf) -> JsonFile<T> {
        let (value, fault) = read(&path).map_or_else(|fault| (None, Some(fault)), |it| (it, None));
        JsonFile { path, value: value.unwrap_or_default(), fault }
    }

    pub fn get(&self) -> &T {
        &self.value
    }

    /// The change holds until the app closes even if it can't be written.
    pub fn update(&mut self, change: impl FnOnce(&mut T)) -> Result<(), FileError> {
        change(&mut self.value);
        self.fault.clone().map_or_else(|| write(&self.path, &self.value), Err)
    }
}

/// None if there is no file. A damaged one is renamed, so that the next write does not replace it.
pub(super) fn read<T: DeserializeOwned>(path: &Path) -> Result<Option<T>, FileError> {
    let bytes = match record::read_bytes(path) {
        Err(FileError::NotFound) => return Ok(None),
        other => other?,
    };
    let value =
        serde_json::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes)).ok();
    if value.is_none() {
        fs::rename(path, path.with_extension("damaged"))?;
    }
    Ok(value)
}

pub(super) fn write(path: &Path, value: &impl Serialize) -> Result<(), FileError> {
    let bytes = serde_json::to_vec_pretty(value).map_err(std::io::Error::from)?;
    path.parent().map(fs::create_dir_all).transpose()?;
    record::write_atomically(path, &bytes)
}
