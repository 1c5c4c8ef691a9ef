use std::path::Path;

use anyhow::{Context, Result};
use record::Record;

pub fn open(path: &Path) -> Result<Record> {
    let read = || -> Result<Record> { Ok(Record::from_bytes(&record::read_bytes(path)?)?) };
    read().with_context(|| format!("can't open {}", path.display()))
}
