//! The commands that set out a new game, and say who plays it.

use app::chance;
use app::error::Result;
use app::shapes::ShapeEntry;
use app::table::{self, Plan, SeatEdit};
use app::view::{GameId, SatDown, Setup, Size};
use record::{Character, ProfileId};
use rules::{Line, Start};
use tauri::State;

use super::jobs::ask;
use crate::queue::Queue;

/// Starts a new game; with no set-up, a rematch that the next player starts.
#[tauri::command]
#[specta::specta]
pub async fn reset_game(queue: State<'_, Queue>, setup: Option<Setup>) -> Result<()> {
    ask(&queue, |app| app.reset(setup)).await
}

/// Goes on with the match that this game is in, or else starts a new game for its players.
#[tauri::command]
#[specta::specta]
pub async fn rematch(queue: State<'_, Queue>, game: GameId) -> Result<()> {
    ask(&queue, move |app| app.rematch(game)).await
}

/// What New game opens with.
#[tauri::command]
#[specta::specta]
pub async fn plan_game(queue: State<'_, Queue>) -> Result<Plan> {
    ask(&queue, |app| Ok(app.plan())).await
}

/// The plan after a change to its seats.
#[tauri::command]
#[specta::specta]
pub async fn edit_plan(queue: State<'_, Queue>, plan: Plan, edit: SeatEdit) -> Result<Plan> {
    ask(&queue, move |app| app.edit_plan(plan, edit)).await
}

/// The head start for each seat that the players' records suggest.
#[tauri::command]
#[specta::specta]
pub async fn fair_head_starts(queue: State<'_, Queue>, plan: Plan) -> Result<Vec<u32>> {
    ask(&queue, move |app| app.fair_head_starts(plan)).await
}

/// Starts a game, and notes its choices as those of whoever is playing.
#[tauri::command]
#[specta::specta]
pub async fn start_game(queue: State<'_, Queue>, plan: Plan) -> Result<()> {
    ask(&queue, move |app| app.start_game(plan)).await
}

#[tauri::command]
#[specta::specta]
pub fn most_head_start(boxes: Size) -> u32 {
    table::most_head_start(&boxes)
}

/// The lines of a pattern, for a set-up's variant. A random one differs each time.
#[tauri::command]
#[specta::specta]
pub async fn start_lines(boxes: Size, start: Start) -> Result<Vec<Line>> {
    Ok(start.lines_on(&boxes.checked()?, chance::number()))
}

/// Starts a game between whoever is playing and a computer; with none given, their usual one.
#[tauri::command]
#[specta::specta]
pub async fn play_computer(queue: State<'_, Queue>, character: Option<Character>) -> Result<()> {
    ask(&queue, move |app| app.play_computer(character)).await
}

/// Makes a profile, or with none a guest, the one who is playing. Someone with no seat at the game
/// on the board gets back their own unfinished game, or else a new one.
#[tauri::command]
#[specta::specta]
pub async fn sit_down(queue: State<'_, Queue>, profile: Option<ProfileId>) -> Result<SatDown> {
    ask(&queue, move |app| app.sit_down(profile)).await
}

/// The shaped boards to choose from, with the painted ones first.
#[tauri::command]
#[specta::specta]
pub async fn list_shapes(queue: State<'_, Queue>) -> Result<Vec<ShapeEntry>> {
    ask(&queue, |app| app.shapes()).await
}

/// Keeps a painted shape, and returns it without the empty rows and columns around it.
#[tauri::command]
#[specta::specta]
pub async fn keep_shape(queue: State<'_, Queue>, boxes: Size) -> Result<Size> {
    ask(&queue, move |app| app.keep_shape(&boxes)).await
}

#[tauri::command]
#[specta::specta]
pub async fn forget_shape(queue: State<'_, Queue>, boxes: Size) -> Result<()> {
    ask(&queue, move |app| app.forget_shape(&boxes)).await
}
