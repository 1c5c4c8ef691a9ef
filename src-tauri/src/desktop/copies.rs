//! Saving anything but the game in progress.

use std::path::Path;

use app::App;
use app::class::{Cell, to_csv};
use app::error::{AppError, Result, file_name};
use app::seat::Seat;
use app::study::Sketch;
use app::view::GameId;
use serde::Deserialize;
use specta::Type;
use tauri::{State, WebviewWindow};

use super::dialogs::{DialogText, EXTENSION, choose_save_path};
use super::jobs::{aside, ask};
use crate::queue::Queue;

#[derive(Deserialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Original {
    Kept { game: GameId },
    Sketch { sketch: Sketch, seats: Vec<Seat> },
}

/// Asks for a file, and saves a game of the library or any position to it. Returns its name, or
/// null if the user cancelled.
#[tauri::command]
#[specta::specta]
pub async fn save_copy(
    window: WebviewWindow,
    queue: State<'_, Queue>,
    original: Original,
    text: DialogText,
) -> Result<Option<String>> {
    let record = match original {
        Original::Kept { game } => ask(&queue, move |app| app.kept_record(game)).await?,
        Original::Sketch { sketch, seats } => sketch.record(seats)?,
    };
    save_as(window, &queue, text, EXTENSION, move |app, path| app.save_copy(&record, path)).await
}

/// The same for a study, with its variations and comments.
#[tauri::command]
#[specta::specta]
pub async fn save_study(
    window: WebviewWindow,
    queue: State<'_, Queue>,
    id: String,
    text: DialogText,
) -> Result<Option<String>> {
    save_as(window, &queue, text, EXTENSION, move |app, path| app.save_study(&id, path)).await
}

/// The same for a picture that the window has drawn.
#[tauri::command]
#[specta::specta]
pub async fn save_picture(
    window: WebviewWindow,
    queue: State<'_, Queue>,
    png: Vec<u8>,
    text: DialogText,
) -> Result<Option<String>> {
    save_as(window, &queue, text, "png", move |_, path| write(path, &png)).await
}

/// The same for a table, as CSV.
#[tauri::command]
#[specta::specta]
pub async fn save_spreadsheet(
    window: WebviewWindow,
    queue: State<'_, Queue>,
    rows: Vec<Vec<Cell>>,
    text: DialogText,
) -> Result<Option<String>> {
    save_as(window, &queue, text, "csv", move |_, path| write(path, &to_csv(&rows))).await
}

pub(super) fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    record::write_atomically(path, bytes)
        .map_err(|cause| AppError::Save { file: file_name(path), cause })
}

async fn save_as(
    window: WebviewWindow,
    queue: &Queue,
    text: DialogText,
    extension: &'static str,
    write: impl FnOnce(&mut App, &Path) -> Result<()> + Send + 'static,
) -> Result<Option<String>> {
    let folder = ask(queue, |app| Ok(app.last_folder())).await?;
    let chosen = aside(move || {
        let kind = text.kind(extension);
        Ok(choose_save_path(&window, &text, kind, folder, text.suggestion(kind)))
    });
    let Some(path) = chosen.await? else { return Ok(None) };
    ask(queue, move |app| write(app, &path).map(|()| Some(file_name(&path)))).await
}
