//! The commands of profiles.

use record::ProfileId;
use tauri::State;

use super::jobs::ask;
use crate::queue::Queue;
use app::error::Result;
use app::family::{Career, Persona, Profile};

#[tauri::command]
#[specta::specta]
pub async fn list_profiles(queue: State<'_, Queue>) -> Result<Vec<Profile>> {
    ask(&queue, |app| app.profiles()).await
}

/// Changes a profile, or with no id makes one. Returns its id.
#[tauri::command]
#[specta::specta]
pub async fn save_profile(
    queue: State<'_, Queue>,
    id: Option<ProfileId>,
    persona: Persona,
) -> Result<ProfileId> {
    ask(&queue, move |app| app.save_profile(id, &persona)).await
}

/// Its games stay in the library, and `recover_profile` brings it back.
#[tauri::command]
#[specta::specta]
pub async fn delete_profile(queue: State<'_, Queue>, id: ProfileId) -> Result<()> {
    ask(&queue, move |app| app.delete_profile(id)).await
}

#[tauri::command]
#[specta::specta]
pub async fn query_career(queue: State<'_, Queue>, id: ProfileId) -> Result<Career> {
    ask(&queue, move |app| app.career(id)).await
}

/// Makes a profile, and seats it if no profile is at the board and no game has begun.
#[tauri::command]
#[specta::specta]
pub async fn add_profile(queue: State<'_, Queue>, persona: Persona) -> Result<ProfileId> {
    ask(&queue, move |app| app.add_profile(&persona)).await
}

#[tauri::command]
#[specta::specta]
pub async fn list_deleted_profiles(queue: State<'_, Queue>) -> Result<Vec<Profile>> {
    ask(&queue, |app| app.deleted_profiles()).await
}

#[tauri::command]
#[specta::specta]
pub async fn recover_profile(queue: State<'_, Queue>, id: ProfileId) -> Result<()> {
    ask(&queue, move |app| app.recover_profile(id)).await
}

/// Removes a deleted profile and its progress for good.
#[tauri::command]
#[specta::specta]
pub async fn erase_profile(queue: State<'_, Queue>, id: ProfileId) -> Result<()> {
    ask(&queue, move |app| app.erase_profile(id)).await
}

/// `kept` gains the games and the progress of `gone`.
#[tauri::command]
#[specta::specta]
pub async fn merge_profiles(
    queue: State<'_, Queue>,
    gone: ProfileId,
    kept: ProfileId,
) -> Result<()> {
    ask(&queue, move |app| app.merge_profiles(gone, kept)).await
}

/// Forgets the lessons and puzzles that a profile has solved; with none, those of guests.
#[tauri::command]
#[specta::specta]
pub async fn reset_progress(queue: State<'_, Queue>, profile: Option<ProfileId>) -> Result<()> {
    ask(&queue, move |app| app.reset_progress(profile)).await
}
