//! The commands of the game on the board, and of the settings.

use std::path::PathBuf;

use rules::{Line, Start};
use tauri::State;

use super::jobs::ask;
use crate::queue::Queue;
use app::chance;
use app::error::{AppError, Result};
use app::session::Session;
use app::storage::Settings;
use app::view::{GameState, RecentFile, Setup, Size, Turn};

#[tauri::command]
#[specta::specta]
pub async fn query_game(queue: State<'_, Queue>) -> Result<GameState> {
    ask(&queue, |session| Ok(session.state())).await
}

#[tauri::command]
#[specta::specta]
pub async fn make_move(queue: State<'_, Queue>, turn: Turn, line: Line) -> Result<()> {
    ask(&queue, move |session| session.make_move(turn, line)).await
}

/// Starts a new game; with no set-up, a rematch that the next player starts.
#[tauri::command]
#[specta::specta]
pub async fn reset_game(queue: State<'_, Queue>, setup: Option<Setup>) -> Result<()> {
    ask(&queue, |session| session.reset(setup)).await
}

#[tauri::command]
#[specta::specta]
pub async fn allow_take_backs(queue: State<'_, Queue>, turn: Turn) -> Result<()> {
    ask(&queue, move |session| session.allow_take_backs(turn)).await
}

#[tauri::command]
#[specta::specta]
pub async fn undo_move(queue: State<'_, Queue>, turn: Turn) -> Result<()> {
    ask(&queue, move |session| session.undo(turn)).await
}

#[tauri::command]
#[specta::specta]
pub async fn redo_move(queue: State<'_, Queue>, turn: Turn) -> Result<()> {
    ask(&queue, move |session| session.redo(turn)).await
}

/// Lets the computer move without pauses until it is a person's turn.
#[tauri::command]
#[specta::specta]
pub async fn skip_ahead(queue: State<'_, Queue>) -> Result<()> {
    queue.push(Session::skip_ahead);
    Ok(())
}

/// Draws any legal line for a person whose clock has run out.
#[tauri::command]
#[specta::specta]
pub async fn time_up(queue: State<'_, Queue>, turn: Turn) -> Result<()> {
    ask(&queue, move |session| session.time_up(turn)).await
}

/// Draws the rest of a game whose status says `canFinish`.
#[tauri::command]
#[specta::specta]
pub async fn finish_game(queue: State<'_, Queue>, turn: Turn) -> Result<()> {
    ask(&queue, move |session| session.finish(turn)).await
}

/// The lines of a pattern, for a set-up's variant. A random one differs each time.
#[tauri::command]
#[specta::specta]
pub async fn start_lines(boxes: Size, start: Start) -> Result<Vec<Line>> {
    let grid = boxes.grid().map_err(|cause| AppError::BadSetup { cause })?;
    Ok(start.lines(grid, chance::number()))
}

#[tauri::command]
#[specta::specta]
pub async fn list_recent(queue: State<'_, Queue>) -> Result<Vec<RecentFile>> {
    ask(&queue, |session| Ok(session.recent_files())).await
}

/// Opens one of the paths that `list_recent` gave.
#[tauri::command]
#[specta::specta]
pub async fn open_recent(queue: State<'_, Queue>, path: PathBuf) -> Result<()> {
    ask(&queue, move |session| session.open_recent(&path)).await
}

/// The game as one line of text.
#[tauri::command]
#[specta::specta]
pub async fn game_text(queue: State<'_, Queue>) -> Result<String> {
    ask(&queue, |session| Ok(session.as_text())).await
}

/// Puts a game on the board from such a line, or from the text of a save.
#[tauri::command]
#[specta::specta]
pub async fn paste_game(queue: State<'_, Queue>, text: String) -> Result<()> {
    ask(&queue, move |session| session.paste(&text)).await
}

#[tauri::command]
#[specta::specta]
pub async fn dismiss_problem(queue: State<'_, Queue>) -> Result<()> {
    queue.push(|session| session.set_problem(None));
    Ok(())
}

#[tauri::command]
#[specta::specta]
pub async fn query_settings(queue: State<'_, Queue>) -> Result<Settings> {
    ask(&queue, |session| Ok(session.settings())).await
}

/// Replaces them all: a field that is left out takes its default.
#[tauri::command]
#[specta::specta]
pub async fn set_settings(queue: State<'_, Queue>, settings: Settings) -> Result<()> {
    ask(&queue, |session| session.set_settings(settings)).await
}

/// The user's languages, the favourite first. Web views differ on what they report of these.
#[tauri::command]
#[specta::specta]
pub fn system_languages() -> Vec<String> {
    sys_locale::get_locales().collect()
}
