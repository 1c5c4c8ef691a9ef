//! The commands of profiles. The settings say which one is chosen.

use record::ProfileId;
use tauri::State;

use super::jobs::ask;
use crate::queue::Queue;
use app::error::Result;
use app::family::{Career, Persona, Profile};

#[tauri::command]
#[specta::specta]
pub async fn list_profiles(queue: State<'_, Queue>) -> Result<Vec<Profile>> {
    ask(&queue, |session| Ok(session.profiles())).await
}

/// Changes a profile, or with no id makes one. Returns its id.
#[tauri::command]
#[specta::specta]
pub async fn save_profile(
    queue: State<'_, Queue>,
    id: Option<ProfileId>,
    persona: Persona,
) -> Result<ProfileId> {
    ask(&queue, move |session| session.save_profile(id, persona)).await
}

/// Removes a profile and its progress. Its games stay in the library.
#[tauri::command]
#[specta::specta]
pub async fn delete_profile(queue: State<'_, Queue>, id: ProfileId) -> Result<()> {
    ask(&queue, move |session| session.delete_profile(id)).await
}

#[tauri::command]
#[specta::specta]
pub async fn query_career(queue: State<'_, Queue>, id: ProfileId) -> Result<Career> {
    ask(&queue, move |session| Ok(session.career(id))).await
}
