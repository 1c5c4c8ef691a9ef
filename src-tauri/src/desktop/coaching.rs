//! The coach's commands.

use std::time::Duration;

use app::seat::Seat;
use coach::{Attempt, BestPlay, Hint, MoveReview, Overview, Review};
use record::notation::parse_pasted_on;
use rules::{Line, Position};
use serde::Deserialize;
use specta::Type;
use tauri::State;
use tauri::ipc::Channel;

use super::jobs::{aside, ask};
use crate::queue::Queue;
use app::error::{AppError, Result};
use app::study::{
    Adviser, Evaluation, Explanation, Findings, FindingsSoFar, LineValue, Moment, Replay,
    RetryVerdict, Sketch,
};
use app::view::{Setup, Size, Turn};

/// What a question is about: the game in progress, where help may be off, or any position.
#[derive(Deserialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Subject {
    Game { turn: Turn },
    Sketch { sketch: Sketch },
}

async fn position(queue: &Queue, subject: Subject) -> Result<Position> {
    match subject {
        Subject::Game { turn } => ask(queue, move |app| app.position_for_coach(turn)).await,
        Subject::Sketch { sketch } => Ok(sketch.game()?.position().clone()),
    }
}

#[tauri::command]
#[specta::specta]
pub async fn replay_sketch(sketch: Sketch) -> Result<Replay> {
    Ok(Replay::of(&sketch.game()?))
}

/// The position as one line of text.
#[tauri::command]
#[specta::specta]
pub async fn sketch_text(sketch: Sketch) -> Result<String> {
    sketch.text()
}

/// Reads the text of a save, or a list of moves. `boxes` is the size if the text gives none.
#[tauri::command]
#[specta::specta]
pub async fn parse_position(text: String, boxes: Size) -> Result<Replay> {
    let record = boxes.to_shape().and_then(|board| parse_pasted_on(&text, &board));
    Ok(Replay::of(record.map_err(|cause| AppError::BadPaste { cause })?.game()))
}

/// Starts a new game after these lines. It counts for no record or match.
#[tauri::command]
#[specta::specta]
pub async fn play_on(queue: State<'_, Queue>, setup: Setup, lines: Vec<Line>) -> Result<()> {
    ask(&queue, move |app| app.play_on(setup, &lines)).await
}

#[tauri::command]
#[specta::specta]
pub async fn query_overview(queue: State<'_, Queue>, subject: Subject) -> Result<Overview> {
    let position = position(&queue, subject).await?;
    aside(move || Ok(coach::overview(&position))).await
}

#[tauri::command]
#[specta::specta]
pub async fn ask_hint(
    queue: State<'_, Queue>,
    adviser: State<'_, Adviser>,
    subject: Subject,
) -> Result<Option<Hint>> {
    let (request, position) = (adviser.request(), position(&queue, subject).await?);
    aside(move || request.hint(&position)).await
}

/// Sends results to `progress` as they are found, from the last move to the first.
#[tauri::command]
#[specta::specta]
pub async fn review_game(
    adviser: State<'_, Adviser>,
    sketch: Sketch,
    progress: Channel<Vec<MoveReview>>,
) -> Result<Review> {
    let request = adviser.request();
    aside(move || request.review(sketch.game()?, |batch| drop(progress.send(batch)))).await
}

/// As `review_game`, with what each move did to the result and which moves to show.
#[tauri::command]
#[specta::specta]
pub async fn study_game(
    adviser: State<'_, Adviser>,
    sketch: Sketch,
    seats: Vec<Seat>,
    progress: Channel<FindingsSoFar>,
) -> Result<Findings> {
    let request = adviser.request();
    aside(move || request.study(sketch.game()?, &seats, |found| drop(progress.send(found)))).await
}

/// Judges another line in place of a move of this game. `moment` is the finding on that move.
#[tauri::command]
#[specta::specta]
pub async fn judge_retry(
    adviser: State<'_, Adviser>,
    sketch: Sketch,
    moment: Moment,
    line: Line,
) -> Result<RetryVerdict> {
    let request = adviser.request();
    aside(move || request.judge_retry(sketch.game()?, &moment, line)).await
}

/// A hint towards a line that `judge_retry` accepts.
#[tauri::command]
#[specta::specta]
pub async fn retry_hint(
    adviser: State<'_, Adviser>,
    sketch: Sketch,
    moment: Moment,
) -> Result<Hint> {
    let request = adviser.request();
    aside(move || request.retry_hint(sketch.game()?, &moment)).await
}

/// Judges another line in place of a move of the last game reviewed.
#[tauri::command]
#[specta::specta]
pub async fn try_again(adviser: State<'_, Adviser>, index: u32, line: Line) -> Result<Attempt> {
    let request = adviser.request();
    aside(move || request.try_again(index, line)).await
}

#[tauri::command]
#[specta::specta]
pub async fn best_play(
    adviser: State<'_, Adviser>,
    sketch: Sketch,
    first: Option<Line>,
) -> Result<BestPlay> {
    let request = adviser.request();
    aside(move || request.best_play(sketch.game()?.position(), first)).await
}

/// The value of every free line, searching for at most this many seconds.
#[tauri::command]
#[specta::specta]
pub async fn analyse(
    adviser: State<'_, Adviser>,
    sketch: Sketch,
    seconds: u8,
) -> Result<Vec<LineValue>> {
    let request = adviser.request();
    aside(move || request.analyse(sketch.game()?.position(), Duration::from_secs(seconds.into())))
        .await
}

/// As `analyse`, with who leads, which lines are best and who gets control. Sends estimates to
/// `progress` at once, and then each proof as it is found.
#[tauri::command]
#[specta::specta]
pub async fn evaluate(
    adviser: State<'_, Adviser>,
    sketch: Sketch,
    seconds: u8,
    progress: Channel<Evaluation>,
) -> Result<Evaluation> {
    let (request, time) = (adviser.request(), Duration::from_secs(seconds.into()));
    let report = move |found| drop(progress.send(found));
    aside(move || request.evaluate(sketch.game()?.position(), time, report)).await
}

/// Plays out a better line and a worse one, to show why. Without `worse`, it looks for one.
#[tauri::command]
#[specta::specta]
pub async fn explain_line(
    queue: State<'_, Queue>,
    adviser: State<'_, Adviser>,
    subject: Subject,
    better: Line,
    worse: Option<Line>,
) -> Result<Explanation> {
    let (request, position) = (adviser.request(), position(&queue, subject).await?);
    aside(move || request.explain(&position, better, worse)).await
}

/// Ends the coach's search, whose command then fails as stale.
#[tauri::command]
#[specta::specta]
pub fn cancel_coach(adviser: State<'_, Adviser>) {
    adviser.cancel();
}
