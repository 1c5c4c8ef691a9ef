//! The commands of the journey.

use app::error::Result;
use app::journey::Journey;
use app::view::GameId;
use record::ProfileId;
use tauri::State;

use super::jobs::ask;
use crate::queue::Queue;

/// With no profile, the journey that guests share.
#[tauri::command]
#[specta::specta]
pub async fn query_journey(queue: State<'_, Queue>, profile: Option<ProfileId>) -> Result<Journey> {
    ask(&queue, move |app| app.journey(profile)).await
}

/// Puts the game of a stop on the board, and returns its id. Its other kinds are exercises.
#[tauri::command]
#[specta::specta]
pub async fn start_stop(
    queue: State<'_, Queue>,
    profile: Option<ProfileId>,
    id: String,
) -> Result<GameId> {
    ask(&queue, move |app| app.start_stop(profile, &id).map(|()| app.state().game)).await
}

/// Makes a sticker that a player has earned the mark of their boxes.
#[tauri::command]
#[specta::specta]
pub async fn wear_sticker(
    queue: State<'_, Queue>,
    profile: Option<ProfileId>,
    sticker: String,
) -> Result<()> {
    ask(&queue, move |app| app.wear_sticker(profile, &sticker)).await
}
