use std::io;

use record::FileError;
use rusqlite::{ErrorCode, ffi};

/// Why the database's file can't be used.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Disk(FileError),
    Damaged,
    /// A later build wrote it.
    Newer,
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Fault {
        Fault::from(&error)
    }
}

impl From<&rusqlite::Error> for Fault {
    fn from(error: &rusqlite::Error) -> Fault {
        let other = FileError::Other { detail: error.to_string() };
        let Some(&ffi::Error { code, extended_code }) = error.sqlite_error() else {
            return Fault::Disk(other);
        };
        Fault::Disk(match code {
            ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase => return Fault::Damaged,
            ErrorCode::DiskFull => FileError::DiskFull,
            _ if extended_code == ffi::SQLITE_IOERR_SHMSIZE => FileError::DiskFull,
            ErrorCode::ReadOnly => FileError::ReadOnly,
            ErrorCode::CannotOpen | ErrorCode::PermissionDenied => FileError::Denied,
            _ => other,
        })
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Fault {
        Fault::Disk(error.into())
    }
}

impl From<Fault> for FileError {
    fn from(fault: Fault) -> FileError {
        let detail = match fault {
            Fault::Disk(error) => return error,
            Fault::Damaged => "the database is damaged",
            Fault::Newer => "the database belongs to a newer Dots and Boxes",
        };
        FileError::Other { detail: detail.into() }
    }
}
