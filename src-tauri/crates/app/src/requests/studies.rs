//! The analysis board's studies. Each change is stored before it is shown.

use std::path::Path;

use rules::Line;
use serde_json::Value;

use crate::App;
use crate::error::{AppError, Result, file_name};
use crate::library::files;
use crate::study::notebook::{Study, StudyCard, StudyEdit, StudySource, StudyView, Version, shelf};
use crate::view::Change;

impl App {
    pub fn open_study(&mut self, source: StudySource) -> Result<StudyView> {
        let (id, place) = match source {
            StudySource::Last => self.last_study()?,
            StudySource::Kept { id } => {
                let end = self.study(&id)?.main_line();
                let open = self.storage.read(shelf::last_open)?.filter(|(open, _)| *open == id);
                open.unwrap_or((id, end))
            }
            StudySource::Game { sketch, seats, at } => {
                self.bring_game(&Study::new(&sketch.record(seats)?, 0)?, at as usize)?
            }
            StudySource::Text { text, boxes } => {
                self.bring_game(&Study::pasted(&text, &boxes)?, usize::MAX)?
            }
            StudySource::SetUp { sketch, seats, drawn, owners, turn } => {
                let study = Study::set_up(&sketch.record(seats)?, &drawn, &owners, turn)?;
                (self.bring_study(&study, false)?, Vec::new())
            }
        };
        if self.study_to_show.take().is_some() {
            self.announce(Change::Status);
        }
        self.note_study_place(&id, &place)?;
        self.study(&id)?.view(&id, &place, self.study_histories.get(&id))
    }

    pub fn edit_study(&mut self, id: &str, place: &[Line], edit: &StudyEdit) -> Result<StudyView> {
        let mut study = self.study(id)?;
        let before = Version { save: study.to_json()?.to_string(), place: place.to_vec() };
        let history = self.study_histories.entry(id.into()).or_default();
        let after = match edit {
            StudyEdit::Undo => history.undo(before).ok_or(AppError::Stale)?,
            StudyEdit::Redo => history.redo(before).ok_or(AppError::Stale)?,
            _ => {
                let place = study.edit(place, edit)?;
                let save = study.to_json()?.to_string();
                if save != before.save {
                    history.note(before, edit);
                }
                Version { save, place }
            }
        };
        let save: Value = serde_json::from_str(&after.save).map_err(|_| AppError::Internal)?;
        self.storage.write(|tables| {
            tables.put_document(shelf::KIND, id, &save)?;
            shelf::note_open(tables, id, &after.place)
        })?;
        self.study(id)?.view(id, &after.place, self.study_histories.get(id))
    }

    /// Where the analysis board opens next time.
    pub fn note_study_place(&mut self, id: &str, place: &[Line]) -> Result<()> {
        self.storage.write(|tables| shelf::note_open(tables, id, place))
    }

    pub fn studies(&mut self) -> Result<Vec<StudyCard>> {
        self.storage.read(shelf::list)
    }

    pub fn delete_study(&mut self, id: &str) -> Result<()> {
        self.expect_unlocked()?;
        self.study_histories.remove(id);
        self.storage.write(|tables| tables.remove_document(shelf::KIND, id))
    }

    pub fn save_study(&mut self, id: &str, path: &Path) -> Result<()> {
        let text = format!("{:#}\n", self.study(id)?.to_json()?);
        record::write_atomically(path, text.as_bytes())
            .map_err(|cause| AppError::Save { file: file_name(path), cause })?;
        self.storage.write(|tables| files::remember(tables, path))
    }

    /// If the file is a study, it is kept and the window is asked to show it.
    pub(super) fn open_if_study(&mut self, path: &Path, text: &str) -> Result<bool> {
        let read = Study::from_text(text).map_err(|cause| AppError::open(path, cause));
        let Some(study) = read? else { return Ok(false) };
        let id = match self.storage.read(|tables| shelf::find_same(tables, &study))? {
            Some(id) => id,
            None => self.bring_study(&study, true)?,
        };
        self.storage.write(|tables| files::remember(tables, path))?;
        self.study_to_show = Some(id);
        self.set_problem(None);
        Ok(true)
    }

    fn last_study(&mut self) -> Result<(String, Vec<Line>)> {
        match self.storage.read(shelf::last_open)? {
            Some((id, place)) if self.study(&id).is_ok() => Ok((id, place)),
            _ => Ok((self.bring_study(&Study::first()?, false)?, Vec::new())),
        }
    }

    /// Returns its id, and the place after so many moves of its main line.
    fn bring_game(&mut self, study: &Study, moves: usize) -> Result<(String, Vec<Line>)> {
        let mut place = study.main_line();
        let id = self.bring_study(study, !place.is_empty())?;
        place.truncate(moves);
        Ok((id, place))
    }

    fn bring_study(&mut self, study: &Study, may_have_grown: bool) -> Result<String> {
        let save = study.to_json()?;
        self.storage.write(|tables| shelf::bring(tables, &save, may_have_grown))
    }

    fn study(&mut self, id: &str) -> Result<Study> {
        self.storage.read(|tables| shelf::get(tables, id))?.ok_or(AppError::Stale)
    }
}
