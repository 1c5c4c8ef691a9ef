//! The commands of tournaments.

use app::error::Result;
use app::tournament::{
    AttendanceEffects, TournamentCard, TournamentEdit, TournamentPlan, TournamentView,
};
use tauri::State;

use super::jobs::ask;
use crate::queue::Queue;

#[tauri::command]
#[specta::specta]
pub async fn list_tournaments(queue: State<'_, Queue>) -> Result<Vec<TournamentCard>> {
    ask(&queue, |app| app.tournaments()).await
}

/// Makes the draw and pairs the first round. Returns the id.
#[tauri::command]
#[specta::specta]
pub async fn create_tournament(queue: State<'_, Queue>, plan: TournamentPlan) -> Result<String> {
    ask(&queue, move |app| app.create_tournament(plan)).await
}

#[tauri::command]
#[specta::specta]
pub async fn query_tournament(queue: State<'_, Queue>, id: String) -> Result<TournamentView> {
    ask(&queue, move |app| app.tournament_view(&id)).await
}

#[tauri::command]
#[specta::specta]
pub async fn edit_tournament(
    queue: State<'_, Queue>,
    id: String,
    edit: TournamentEdit,
) -> Result<TournamentView> {
    ask(&queue, move |app| app.edit_tournament(&id, &edit)).await
}

#[tauri::command]
#[specta::specta]
pub async fn preview_attendance(
    queue: State<'_, Queue>,
    id: String,
    away: Vec<u32>,
    back: Vec<u32>,
) -> Result<AttendanceEffects> {
    ask(&queue, move |app| app.preview_attendance(&id, &away, &back)).await
}

#[tauri::command]
#[specta::specta]
pub async fn delete_tournament(queue: State<'_, Queue>, id: String) -> Result<()> {
    ask(&queue, move |app| app.delete_tournament(&id)).await
}

/// Puts a game on the board: this one of this round, or else the first that has no result.
#[tauri::command]
#[specta::specta]
pub async fn play_in_tournament(
    queue: State<'_, Queue>,
    id: String,
    game: Option<(u32, u32)>,
) -> Result<()> {
    let slot = game.map(|(round, index)| (round as usize, index as usize));
    ask(&queue, move |app| app.play_in_tournament(&id, slot)).await
}
