//! Undo and redo in one study. They last until the app closes.

use std::collections::VecDeque;

use rules::Line;

use super::StudyEdit;

const MOST_VERSIONS: usize = 100;

/// A study's save, and the place that was on show.
#[derive(Clone)]
pub struct Version {
    pub save: String,
    pub place: Vec<Line>,
}

#[derive(Default)]
pub struct History {
    earlier: VecDeque<Version>,
    undone: Vec<Version>,
    /// The last edit was to the comment at this place.
    typing_at: Option<Vec<Line>>,
}

impl History {
    /// A comment arrives a letter at a time, and is undone as a whole.
    pub fn note(&mut self, before: Version, edit: &StudyEdit) {
        let typing_at = matches!(edit, StudyEdit::Comment { .. }).then(|| before.place.clone());
        if typing_at.is_none() || typing_at != self.typing_at {
            self.earlier.push_back(before);
        }
        if self.earlier.len() > MOST_VERSIONS {
            self.earlier.pop_front();
        }
        self.undone.clear();
        self.typing_at = typing_at;
    }

    pub fn undo(&mut self, current: Version) -> Option<Version> {
        let version = self.earlier.pop_back()?;
        self.undone.push(current);
        self.typing_at = None;
        Some(version)
    }

    pub fn redo(&mut self, current: Version) -> Option<Version> {
        let version = self.undone.pop()?;
        self.earlier.push_back(current);
        Some(version)
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }
}
