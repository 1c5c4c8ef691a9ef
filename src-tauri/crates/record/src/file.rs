use std::fs::{self, File, Metadata};
use std::io::{self, Read, Write};
use std::path::Path;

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
    let existing = fs::metadata(&path).ok();
    match &existing {
        Some(existing) if !existing.is_file() => return Err(FileError::NotAFile),
        Some(existing) if existing.permissions().readonly() => return Err(FileError::ReadOnly),
        _ => {}
    }
    replace(&path, bytes, existing).map_err(|error| match FileError::from(error) {
        FileError::Denied => FileError::ReadOnly,
        other => other,
    })
}

fn replace(path: &Path, bytes: &[u8], existing: Option<Metadata>) -> io::Result<()> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    // Made like any new file, since a temporary one would be private to this user.
    let mut draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
    if let Some(existing) = existing {
        // Not every file system has owners and permissions.
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            let _ = fchown(&draft, Some(existing.uid()), Some(existing.gid()));
        }
        let _ = draft.as_file().set_permissions(existing.permissions());
    }
    draft.as_file_mut().write_all(bytes)?;
    sync(draft.as_file())?;
    draft.persist(&path)?;
    // Makes the new name last too, where a folder can be synced.
    let _ = File::open(folder).and_then(|folder| sync(&folder));
    Ok(())
}

/// On macOS `sync_all` asks for `F_FULLFSYNC`, which most network shares refuse.
#[cfg(target_os = "macos")]
fn sync(file: &File) -> io::Result<()> {
    file.sync_all().or_else(|_| Ok(rustix::fs::fsync(file)?))
}

#[cfg(not(target_os = "macos"))]
fn sync(file: &File) -> io::Result<()> {
    file.sync_all()
}
