//! The PIN that guards Classroom rules, deleting and restoring. It deters, and secures nothing.

use store::{Millis, Note, Tables, fingerprint};

use crate::App;
use crate::error::{AppError, Result};

const DIGITS: std::ops::RangeInclusive<usize> = 4..=8;
/// Long enough for a teacher to tidy up, and short enough not to outlast them at the desk.
const OPEN_FOR: Millis = 60_000;

impl App {
    pub fn has_pin(&mut self) -> Result<bool> {
        Ok(self.storage.read(stored_pin)?.is_some())
    }

    /// With none, there is no PIN any more.
    pub fn set_pin(&mut self, pin: Option<&str>) -> Result<()> {
        self.expect_unlocked()?;
        if pin.is_some_and(|pin| {
            !DIGITS.contains(&pin.chars().count()) || !pin.chars().all(char::is_numeric)
        }) {
            return Err(AppError::BadPin);
        }
        self.unlocked_at = None;
        self.storage.write(|tables| tables.set_note(Note::Pin, &pin.map(print_of)))
    }

    /// For whoever can start the app with `--forget-pin`.
    pub fn forget_pin(&mut self) -> Result<()> {
        self.storage.write(|tables| tables.set_note(Note::Pin, &()))
    }

    /// False if it is not the PIN.
    pub fn unlock(&mut self, pin: &str) -> Result<bool> {
        let (stored, now) = self.storage.read(|tables| Ok((stored_pin(tables)?, tables.now())))?;
        self.unlocked_at = stored.is_none_or(|stored| stored == print_of(pin)).then_some(now);
        Ok(self.unlocked_at.is_some())
    }

    pub fn expect_unlocked(&mut self) -> Result<()> {
        let (stored, now) = self.storage.read(|tables| Ok((stored_pin(tables)?, tables.now())))?;
        let is_open = self.unlocked_at.is_some_and(|at| (0..OPEN_FOR).contains(&(now - at)));
        if stored.is_none() || is_open { Ok(()) } else { Err(AppError::Locked) }
    }
}

fn stored_pin(tables: &Tables) -> store::Result<Option<u64>> {
    tables.note(Note::Pin)
}

fn print_of(pin: &str) -> u64 {
    fingerprint(pin.as_bytes())
}
