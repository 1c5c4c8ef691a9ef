//! The commands of the library and of backups.

use serde::Serialize;
use specta::Type;
use tauri::{State, WebviewWindow};

use super::dialogs::{DialogText, choose_file, choose_save_path, wait};
use super::jobs::ask;
use crate::queue::Queue;
use app::error::Result;
use app::library::{LibraryPage, LibraryQuery};
use app::session::Tally;
use app::study::Replay;
use app::view::{GameId, Setup};

const BACKUP_EXTENSION: &str = "dabbackup";

#[derive(Serialize, Type)]
pub struct KeptGame {
    setup: Setup,
    replay: Replay,
}

#[tauri::command]
#[specta::specta]
pub async fn list_games(queue: State<'_, Queue>, query: LibraryQuery) -> Result<LibraryPage> {
    ask(&queue, move |session| Ok(session.library(query))).await
}

/// Reads a game from the library, and leaves the board as it is.
#[tauri::command]
#[specta::specta]
pub async fn read_game(queue: State<'_, Queue>, game: GameId) -> Result<KeptGame> {
    let record = ask(&queue, move |session| session.kept_record(game)).await?;
    Ok(KeptGame { setup: Setup::of(&record), replay: Replay::of(record.game()) })
}

#[tauri::command]
#[specta::specta]
pub async fn resume_game(queue: State<'_, Queue>, game: GameId) -> Result<()> {
    ask(&queue, move |session| session.resume(game)).await
}

/// Moves a game to the deleted ones, from where `recover_game` brings it back.
#[tauri::command]
#[specta::specta]
pub async fn discard_game(queue: State<'_, Queue>, game: GameId) -> Result<()> {
    ask(&queue, move |session| session.discard(game)).await
}

#[tauri::command]
#[specta::specta]
pub async fn recover_game(queue: State<'_, Queue>, game: GameId) -> Result<()> {
    ask(&queue, move |session| session.recover(game)).await
}

/// Removes all the deleted games for good.
#[tauri::command]
#[specta::specta]
pub async fn erase_deleted(queue: State<'_, Queue>) -> Result<()> {
    ask(&queue, |session| session.erase_deleted()).await
}

/// Asks for a file, and writes everything to it. Returns null if the user cancelled.
#[tauri::command]
#[specta::specta]
pub async fn back_up(
    window: WebviewWindow,
    queue: State<'_, Queue>,
    text: DialogText,
) -> Result<Option<Tally>> {
    let chosen = wait(move || {
        let kind = text.kind(BACKUP_EXTENSION);
        choose_save_path(&window, &text, kind, None, text.suggestion(kind))
    });
    let Some(path) = chosen.await? else { return Ok(None) };
    ask(&queue, move |session| session.back_up(&path).map(Some)).await
}

/// Asks for a backup, and adds what it holds. Returns null if the user cancelled.
#[tauri::command]
#[specta::specta]
pub async fn restore_backup(
    window: WebviewWindow,
    queue: State<'_, Queue>,
    text: DialogText,
) -> Result<Option<Tally>> {
    let chosen = wait(move || choose_file(&window, &text, text.kind(BACKUP_EXTENSION), None));
    let Some(path) = chosen.await? else { return Ok(None) };
    ask(&queue, move |session| session.restore(&path).map(Some)).await
}
