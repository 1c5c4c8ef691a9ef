//! The coach's commands.

use std::collections::BTreeMap;
use std::time::Duration;

use app::seat::Seat;
use coach::{Attempt, BestPlay, Hint, MoveReview, Overview, Review};
use record::ProfileId;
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
    Adviser, Catalogue, Date, Evaluation, ExerciseId, ExerciseStart, ExerciseState, Findings,
    FindingsSoFar, LineValue, Moment, Replay, RetryVerdict, Sketch,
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

/// As `analyse`, with who leads and which lines are best.
#[tauri::command]
#[specta::specta]
pub async fn evaluate(
    adviser: State<'_, Adviser>,
    sketch: Sketch,
    seconds: u8,
) -> Result<Evaluation> {
    let (request, time) = (adviser.request(), Duration::from_secs(seconds.into()));
    aside(move || request.evaluate(sketch.game()?.position(), time)).await
}

/// Ends the coach's search, whose command then fails as stale.
#[tauri::command]
#[specta::specta]
pub fn cancel_coach(adviser: State<'_, Adviser>) {
    adviser.cancel();
}

/// With what this profile has solved; with none, what guests have.
#[tauri::command]
#[specta::specta]
pub async fn list_exercises(
    queue: State<'_, Queue>,
    profile: Option<ProfileId>,
    today: Date,
) -> Result<Catalogue> {
    let progress = ask(&queue, move |app| app.progress_of(profile)).await?;
    aside(move || Ok(Catalogue::new(&progress, today))).await
}

/// The board that each lesson and puzzle starts from, by its id.
#[tauri::command]
#[specta::specta]
pub async fn exercise_pictures() -> Result<BTreeMap<String, Replay>> {
    aside(|| Ok(app::study::exercise_pictures())).await
}

#[tauri::command]
#[specta::specta]
pub async fn open_exercise(exercise: ExerciseId) -> Result<ExerciseStart> {
    aside(move || exercise.open()).await
}

/// Judges both sides' lines since the start, adds the defence's replies, and stores a success.
/// `slips` counts the mistakes and hints so far, which cost a stop of the journey its stars.
#[tauri::command]
#[specta::specta]
pub async fn attempt_exercise(
    queue: State<'_, Queue>,
    profile: Option<ProfileId>,
    exercise: ExerciseId,
    played: Vec<Line>,
    slips: Option<u32>,
) -> Result<ExerciseState> {
    let id = exercise.clone();
    let outcome = aside(move || id.attempt(&played, slips.unwrap_or(0))).await?;
    if let Some(gain) = exercise.gain(&outcome) {
        ask(&queue, move |app| app.note_solved(profile, &gain)).await?;
    }
    Ok(outcome)
}

#[tauri::command]
#[specta::specta]
pub async fn exercise_hint(exercise: ExerciseId, played: Vec<Line>) -> Result<Option<Hint>> {
    aside(move || exercise.hint(&played)).await
}
