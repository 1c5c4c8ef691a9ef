//! The commands of the analysis board's studies. A place in one is the lines from its start.

use app::error::Result;
use app::study::notebook::{StudyCard, StudyEdit, StudySource, StudyView};
use rules::Line;
use tauri::State;

use super::jobs::ask;
use crate::queue::Queue;

#[tauri::command]
#[specta::specta]
pub async fn open_study(queue: State<'_, Queue>, source: StudySource) -> Result<StudyView> {
    ask(&queue, move |app| app.open_study(source)).await
}

#[tauri::command]
#[specta::specta]
pub async fn edit_study(
    queue: State<'_, Queue>,
    id: String,
    place: Vec<Line>,
    edit: StudyEdit,
) -> Result<StudyView> {
    ask(&queue, move |app| app.edit_study(&id, &place, &edit)).await
}

/// Notes where the analysis board opens next time.
#[tauri::command]
#[specta::specta]
pub async fn note_study_place(queue: State<'_, Queue>, id: String, place: Vec<Line>) -> Result<()> {
    ask(&queue, move |app| app.note_study_place(&id, &place)).await
}

#[tauri::command]
#[specta::specta]
pub async fn list_studies(queue: State<'_, Queue>) -> Result<Vec<StudyCard>> {
    ask(&queue, |app| app.studies()).await
}

#[tauri::command]
#[specta::specta]
pub async fn delete_study(queue: State<'_, Queue>, id: String) -> Result<()> {
    ask(&queue, move |app| app.delete_study(&id)).await
}
