//! The commands of the game on the board, and of the settings.

use std::path::PathBuf;

use rules::Line;
use tauri::State;

use super::jobs::ask;
use crate::queue::Queue;
use app::App;
use app::error::Result;
use app::settings::Settings;
use app::table::Tick;
use app::view::{GameState, RecentFile, Turn};

#[tauri::command]
#[specta::specta]
pub async fn query_game(queue: State<'_, Queue>) -> Result<GameState> {
    ask(&queue, |app| Ok(app.state())).await
}

#[tauri::command]
#[specta::specta]
pub async fn make_move(queue: State<'_, Queue>, turn: Turn, line: Line) -> Result<()> {
    ask(&queue, move |app| app.make_move(turn, line)).await
}

#[tauri::command]
#[specta::specta]
pub async fn allow_take_backs(queue: State<'_, Queue>, turn: Turn) -> Result<()> {
    ask(&queue, move |app| app.allow_take_backs(turn)).await
}

#[tauri::command]
#[specta::specta]
pub async fn undo_move(queue: State<'_, Queue>, turn: Turn) -> Result<()> {
    ask(&queue, move |app| app.undo(turn)).await
}

#[tauri::command]
#[specta::specta]
pub async fn redo_move(queue: State<'_, Queue>, turn: Turn) -> Result<()> {
    ask(&queue, move |app| app.redo(turn)).await
}

/// Lets the computer move without pauses until it is a person's turn.
#[tauri::command]
#[specta::specta]
pub async fn skip_ahead(queue: State<'_, Queue>) -> Result<()> {
    queue.push(App::skip_ahead);
    Ok(())
}

/// Draws any legal line for a person whose clock has run out.
#[tauri::command]
#[specta::specta]
pub async fn time_up(queue: State<'_, Queue>, turn: Turn) -> Result<()> {
    ask(&queue, move |app| app.time_up(turn)).await
}

/// A second has passed with the board in view, while the status says that the clock runs.
#[tauri::command]
#[specta::specta]
pub async fn tick_clock(queue: State<'_, Queue>, turn: Turn) -> Result<Tick> {
    ask(&queue, move |app| app.tick_clock(turn)).await
}

/// Draws the rest of a game whose status says `canFinish`.
#[tauri::command]
#[specta::specta]
pub async fn finish_game(queue: State<'_, Queue>, turn: Turn) -> Result<()> {
    ask(&queue, move |app| app.finish(turn)).await
}

#[tauri::command]
#[specta::specta]
pub async fn list_recent(queue: State<'_, Queue>) -> Result<Vec<RecentFile>> {
    ask(&queue, |app| app.recent_files()).await
}

/// Opens one of the paths that `list_recent` gave.
#[tauri::command]
#[specta::specta]
pub async fn open_recent(queue: State<'_, Queue>, path: PathBuf) -> Result<()> {
    ask(&queue, move |app| app.open_recent(&path)).await
}

/// The game as one line of text.
#[tauri::command]
#[specta::specta]
pub async fn game_text(queue: State<'_, Queue>) -> Result<String> {
    ask(&queue, |app| Ok(app.as_text())).await
}

/// Puts a game on the board from such a line, or from text in any other format.
#[tauri::command]
#[specta::specta]
pub async fn paste_game(queue: State<'_, Queue>, text: String) -> Result<()> {
    ask(&queue, move |app| app.paste(&text)).await
}

#[tauri::command]
#[specta::specta]
pub async fn dismiss_problem(queue: State<'_, Queue>) -> Result<()> {
    queue.push(App::dismiss_problem);
    Ok(())
}

#[tauri::command]
#[specta::specta]
pub async fn query_settings(queue: State<'_, Queue>) -> Result<Settings> {
    ask(&queue, |app| app.settings()).await
}

/// Replaces them all: a field that is left out takes its default.
#[tauri::command]
#[specta::specta]
pub async fn set_settings(queue: State<'_, Queue>, settings: Settings) -> Result<()> {
    ask(&queue, move |app| app.set_settings(&settings)).await
}

/// Changes only the fields in which the two differ.
#[tauri::command]
#[specta::specta]
pub async fn change_settings(
    queue: State<'_, Queue>,
    before: Settings,
    after: Settings,
) -> Result<()> {
    ask(&queue, move |app| app.change_settings(&before, &after)).await
}

/// The user's languages, the favourite first. Web views differ on what they report of these.
#[tauri::command]
#[specta::specta]
pub fn system_languages() -> Vec<String> {
    sys_locale::get_locales().collect()
}
