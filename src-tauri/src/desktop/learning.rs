//! The commands of lessons, puzzles and practice.

use std::collections::BTreeMap;

use app::error::Result;
use app::practice::{Date, Practice};
use app::study::{Catalogue, CountVerdict, ExerciseId, ExerciseStart, ExerciseState, Replay};
use coach::{Hint, Status};
use record::ProfileId;
use rules::Line;
use tauri::State;
use tauri::async_runtime::Mutex;

use super::jobs::{aside, ask};
use crate::queue::Queue;

/// With what this profile has solved; with none, what guests have.
#[tauri::command]
#[specta::specta]
pub async fn list_exercises(
    queue: State<'_, Queue>,
    profile: Option<ProfileId>,
    today: Date,
) -> Result<Catalogue> {
    ask(&queue, move |app| app.catalogue(profile, today)).await
}

/// The board that each lesson, puzzle and ending starts from, by its id.
#[tauri::command]
#[specta::specta]
pub async fn exercise_pictures() -> Result<BTreeMap<String, Replay>> {
    aside(|| Ok(app::study::exercise_pictures())).await
}

#[tauri::command]
#[specta::specta]
pub async fn open_exercise(queue: State<'_, Queue>, exercise: ExerciseId) -> Result<ExerciseStart> {
    ask(&queue, move |app| Ok(app.exercise(exercise)?.start())).await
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
    let open = ask(&queue, move |app| app.exercise(exercise)).await?;
    let last = played.len().saturating_sub(1) as u32;
    let state = aside(move || open.attempt(&played, slips.unwrap_or(0))).await?;
    ask(&queue, move |app| {
        match state.verdict {
            Status::Solved => app.note_success(profile, &id, state.reward.as_ref())?,
            Status::Failed { index, .. } if index == last => app.note_wrong_try(profile, &id)?,
            Status::Failed { .. } | Status::Open => {}
        }
        Ok(state)
    })
    .await
}

/// The same for a step that asks how many long chains there will be.
#[tauri::command]
#[specta::specta]
pub async fn count_chains(
    queue: State<'_, Queue>,
    profile: Option<ProfileId>,
    exercise: ExerciseId,
    answer: u32,
    slips: u32,
) -> Result<CountVerdict> {
    let id = exercise.clone();
    let open = ask(&queue, move |app| app.exercise(exercise)).await?;
    let verdict = aside(move || open.count(answer, slips)).await?;
    ask(&queue, move |app| {
        match verdict.is_right {
            true => app.note_success(profile, &id, verdict.reward.as_ref())?,
            false => app.note_wrong_try(profile, &id)?,
        }
        Ok(verdict)
    })
    .await
}

#[tauri::command]
#[specta::specta]
pub async fn exercise_hint(
    queue: State<'_, Queue>,
    exercise: ExerciseId,
    played: Vec<Line>,
) -> Result<Option<Hint>> {
    let open =
        ask(&queue, move |app| app.note_slip(&exercise).and_then(|()| app.exercise(exercise)));
    let open = open.await?;
    aside(move || Ok(open.hint(&played))).await
}

/// A player's skills, their mistakes that are due, and what they should do next.
#[tauri::command]
#[specta::specta]
pub async fn query_practice(
    queue: State<'_, Queue>,
    profile: Option<ProfileId>,
) -> Result<Practice> {
    examine_games(&queue, profile).await?;
    ask(&queue, move |app| app.practice(profile)).await
}

/// Each is kept as it is done, and however many pages ask, only one is searched at a time.
pub(super) async fn examine_games(queue: &Queue, profile: Option<ProfileId>) -> Result<()> {
    static ONE_AT_A_TIME: Mutex<()> = Mutex::const_new(());
    loop {
        let _turn = ONE_AT_A_TIME.lock().await;
        let Some(game) = ask(queue, move |app| app.unexamined_game(profile)).await? else {
            return Ok(());
        };
        let examined = aside(move || Ok(game.examine())).await?;
        ask(queue, move |app| app.keep_examined(&examined)).await?;
    }
}
