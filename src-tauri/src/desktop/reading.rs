//! The commands for a text that leaves something open, such as whose turn it is.

use app::error::Result;
use app::preview::{Preview, TextAnswers};
use app::view::Size;
use tauri::State;

use super::jobs::{aside, ask};
use crate::queue::Queue;

/// Reads a game in any format, and opens nothing. `boxes` is the board in view.
#[tauri::command]
#[specta::specta]
pub async fn preview_text(
    text: String,
    boxes: Option<Size>,
    answers: TextAnswers,
) -> Result<Preview> {
    aside(move || Ok(Preview::of(&text, boxes.as_ref(), &answers))).await
}

/// The text of the file that was last refused with `hasQuestions`.
#[tauri::command]
#[specta::specta]
pub async fn offered_text(queue: State<'_, Queue>) -> Result<String> {
    ask(&queue, |app| app.offered_text()).await
}
