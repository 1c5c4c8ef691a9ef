//! The commands of Read to me.

use app::error::Result;
use record::ProfileId;
use tauri::State;

use super::jobs::{aside, ask};
use crate::queue::Queue;
use crate::voice::Voice;

/// The profiles that have it on, and null if guests do.
#[tauri::command]
#[specta::specta]
pub async fn list_read_to(queue: State<'_, Queue>) -> Result<Vec<Option<ProfileId>>> {
    ask(&queue, |app| app.read_to()).await
}

#[tauri::command]
#[specta::specta]
pub async fn set_read_to(
    queue: State<'_, Queue>,
    profile: Option<ProfileId>,
    on: bool,
) -> Result<()> {
    ask(&queue, move |app| app.set_read_to(profile, on)).await
}

/// Whether `speak` has a voice for this language. Only Linux needs either command.
#[tauri::command]
#[specta::specta]
pub async fn has_voice(language: String) -> Result<bool> {
    aside(move || Ok(Voice::speaks(&language))).await
}

/// Ends what was being said, and says this.
#[tauri::command]
#[specta::specta]
pub async fn speak(voice: State<'_, Voice>, text: String, language: String) -> Result<()> {
    voice.say(&text, &language);
    Ok(())
}
