//! How a command gets its work done off the window's thread.

use tauri::async_runtime::{channel, spawn_blocking};

use crate::queue::Queue;
use app::App;
use app::error::{AppError, Result};

/// Runs a job in its turn on the app's thread, and waits for the answer.
pub async fn ask<T: Send + 'static>(
    queue: &Queue,
    job: impl FnOnce(&mut App) -> Result<T> + Send + 'static,
) -> Result<T> {
    let (reply, mut answer) = channel(1);
    queue.push(move |app| drop(reply.try_send(job(app))));
    answer.recv().await.unwrap_or(Err(AppError::Internal))
}

/// Runs slow work where it holds up neither the window nor the game.
pub async fn aside<T: Send + 'static>(
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    spawn_blocking(work).await.unwrap_or(Err(AppError::Internal))
}
