//! The commands of the library and of backups.

use serde::Serialize;
use specta::Type;
use tauri::{State, WebviewWindow};

use super::dialogs::{DialogText, choose_file, choose_save_path, wait};
use super::jobs::ask;
use crate::queue::Queue;
use app::BACKUP_EXTENSION;
use app::error::Result;
use app::library::Tally;
use app::library::{EntryPage, LibraryPage, LibraryQuery};
use app::study::Replay;
use app::view::{GameId, Setup};

#[derive(Serialize, Type)]
pub struct KeptGame {
    setup: Setup,
    replay: Replay,
}

#[tauri::command]
#[specta::specta]
pub async fn list_games(queue: State<'_, Queue>, query: LibraryQuery) -> Result<LibraryPage> {
    ask(&queue, move |app| app.list_games(query)).await
}

/// Reads a game from the library, and leaves the board as it is.
#[tauri::command]
#[specta::specta]
pub async fn read_game(queue: State<'_, Queue>, game: GameId) -> Result<KeptGame> {
    let record = ask(&queue, move |app| app.kept_record(game)).await?;
    Ok(KeptGame { setup: Setup::of(&record), replay: Replay::of(record.game()) })
}

#[tauri::command]
#[specta::specta]
pub async fn resume_game(queue: State<'_, Queue>, game: GameId) -> Result<()> {
    ask(&queue, move |app| app.resume(game)).await
}

/// Moves a game to the deleted ones, from where `recover_game` brings it back.
#[tauri::command]
#[specta::specta]
pub async fn discard_game(queue: State<'_, Queue>, game: GameId) -> Result<()> {
    ask(&queue, move |app| app.discard(game)).await
}

#[tauri::command]
#[specta::specta]
pub async fn recover_game(queue: State<'_, Queue>, game: GameId) -> Result<()> {
    ask(&queue, move |app| app.recover(game)).await
}

/// Removes all the deleted games for good.
#[tauri::command]
#[specta::specta]
pub async fn erase_deleted(queue: State<'_, Queue>) -> Result<()> {
    ask(&queue, |app| app.erase_deleted()).await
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
    ask(&queue, move |app| app.back_up(&path).map(Some)).await
}

/// Asks for a backup, and adds what it holds. Returns null if the user cancelled.
#[tauri::command]
#[specta::specta]
pub async fn restore_backup(
    window: WebviewWindow,
    queue: State<'_, Queue>,
    text: DialogText,
) -> Result<Option<Tally>> {
    ask(&queue, |app| app.expect_unlocked()).await?;
    let chosen = wait(move || choose_file(&window, &text, text.kind(BACKUP_EXTENSION), None));
    let Some(path) = chosen.await? else { return Ok(None) };
    ask(&queue, move |app| app.restore(&path).map(Some)).await
}

/// Restores the backup that was last opened as if it were a game.
#[tauri::command]
#[specta::specta]
pub async fn restore_offered_backup(queue: State<'_, Queue>) -> Result<Tally> {
    ask(&queue, |app| app.restore_offered()).await
}

/// Like `list_games`, but a match is one thing.
#[tauri::command]
#[specta::specta]
pub async fn list_entries(queue: State<'_, Queue>, query: LibraryQuery) -> Result<EntryPage> {
    ask(&queue, move |app| app.list_entries(query)).await
}

/// Like `resume_game`, but a match that is between two games goes on to the next.
#[tauri::command]
#[specta::specta]
pub async fn open_entry(queue: State<'_, Queue>, game: GameId) -> Result<()> {
    ask(&queue, move |app| app.open_entry(game)).await
}

/// Like `discard_game`, with all the games of its match.
#[tauri::command]
#[specta::specta]
pub async fn discard_entry(queue: State<'_, Queue>, game: GameId) -> Result<()> {
    ask(&queue, move |app| app.discard_entry(game)).await
}

#[tauri::command]
#[specta::specta]
pub async fn recover_entry(queue: State<'_, Queue>, game: GameId) -> Result<()> {
    ask(&queue, move |app| app.recover_entry(game)).await
}
