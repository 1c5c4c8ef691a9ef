//! The commands of a class: its list, its table and its PIN.

use app::class::{Class, ClassPreview, ListChoices, Report};
use app::error::Result;
use record::ProfileId;
use tauri::State;

use super::jobs::ask;
use super::learning::examine_games;
use crate::queue::Queue;

/// The names in a pasted list, and which of them have a profile already.
#[tauri::command]
#[specta::specta]
pub async fn preview_class(
    queue: State<'_, Queue>,
    name: String,
    text: String,
    choices: ListChoices,
) -> Result<ClassPreview> {
    ask(&queue, move |app| app.preview_class(&name, &text, &choices)).await
}

/// Makes a profile for each of the others, and returns how many.
#[tauri::command]
#[specta::specta]
pub async fn add_class(
    queue: State<'_, Queue>,
    name: String,
    text: String,
    choices: ListChoices,
) -> Result<u32> {
    ask(&queue, move |app| app.add_class(&name, &text, &choices)).await
}

/// With an empty name, the pupil is in no class.
#[tauri::command]
#[specta::specta]
pub async fn move_pupil(queue: State<'_, Queue>, profile: ProfileId, name: String) -> Result<()> {
    ask(&queue, move |app| app.move_pupil(profile, &name)).await
}

#[tauri::command]
#[specta::specta]
pub async fn list_classes(queue: State<'_, Queue>) -> Result<Vec<Class>> {
    ask(&queue, |app| app.classes()).await
}

#[tauri::command]
#[specta::specta]
pub async fn query_report(queue: State<'_, Queue>, profile: ProfileId) -> Result<Report> {
    examine_games(&queue, Some(profile)).await?;
    ask(&queue, move |app| app.report(profile)).await
}

#[tauri::command]
#[specta::specta]
pub async fn has_pin(queue: State<'_, Queue>) -> Result<bool> {
    ask(&queue, |app| app.has_pin()).await
}

/// With none, there is no PIN any more.
#[tauri::command]
#[specta::specta]
pub async fn set_pin(queue: State<'_, Queue>, pin: Option<String>) -> Result<()> {
    ask(&queue, move |app| app.set_pin(pin.as_deref())).await
}

/// Lets guarded commands through for a minute. False if it is not the PIN.
#[tauri::command]
#[specta::specta]
pub async fn unlock(queue: State<'_, Queue>, pin: String) -> Result<bool> {
    ask(&queue, move |app| app.unlock(&pin)).await
}
