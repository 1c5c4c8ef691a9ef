use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use crate::{FileError, MAX_FILE_BYTES};

/// Reads a whole file of at most [`MAX_FILE_BYTES`].
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, FileError> {
    // Checked before opening, which would wait for ever on a pipe.
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(FileError::NotAFile);
    }
    if metadata.len() > MAX_FILE_BYTES.into() {
        return Err(FileError::TOO_LARGE);
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_FILE_BYTES.into()).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Replaces a file in one step: after any failure or crash it is whole, old or new.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    // The rename would replace a symbolic link itself, and ignore a read-only mark.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    match fs::metadata(&path) {
        Ok(existing) if !existing.is_file() => return Err(FileError::NotAFile),
        Ok(existing) if existing.permissions().readonly() => return Err(FileError::ReadOnly),
        _ => {}
    }
    let write = || {
        let mut file = AtomicWriteFile::open(&path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().map_err(|error| match FileError::from(error) {
        FileError::Denied => FileError::ReadOnly,
        other => other,
    })
}
