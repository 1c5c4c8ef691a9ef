//! Saving a game that is not the one in progress.

use app::error::{Result, file_name};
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
    let folder = ask(&queue, |app| Ok(app.last_folder())).await?;
    let chosen = aside(move || {
        let kind = text.kind(EXTENSION);
        Ok(choose_save_path(&window, &text, kind, folder, text.suggestion(kind)))
    });
    let Some(path) = chosen.await? else { return Ok(None) };
    let name = file_name(&path);
    ask(&queue, move |app| app.save_copy(&record, &path)).await?;
    Ok(Some(name))
}
