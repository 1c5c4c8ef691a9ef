//! Profiles, and what each has solved.

use record::ProfileId;
use serde::{Deserialize, Serialize};

use super::{Tables, from_json, text, to_json};
use crate::{Progress, Result};

const GUESTS: i64 = -1;
const PUZZLE_STEP: i64 = -1;
/// A stop's stars and its help are stored under one of these and its id, in place of the step.
const STARS: &str = "stars:";
const HELP: &str = "help:";

#[derive(Clone, Debug, PartialEq)]
pub struct StoredProfile {
    pub id: ProfileId,
    pub name: String,
    /// Any text: a colour that this build does not know stays stored.
    pub colour: String,
    pub symbol: String,
    pub state: ProfileState,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum ProfileState {
    Active,
    Deleted,
    /// Only its id is left, so that no import brings it back.
    Erased,
    /// Its games count for this profile.
    MergedInto(ProfileId),
}

impl Tables<'_> {
    /// In every state, from the oldest.
    pub fn profiles(&self) -> Result<Vec<StoredProfile>> {
        self.all("SELECT * FROM profiles ORDER BY created_at, id", [], |row| {
            Ok(StoredProfile {
                id: row.get::<_, i64>("id")? as ProfileId,
                name: text(row, "name")?,
                colour: text(row, "colour")?,
                symbol: text(row, "symbol")?,
                state: from_json(row, "state")?.unwrap_or(ProfileState::Active),
            })
        })
    }

    pub fn put_profile(&self, profile: &StoredProfile) -> Result<()> {
        let StoredProfile { id, name, colour, symbol, state } = profile;
        // No two share a time, so that those of one list or one backup keep its order.
        self.execute(
            "INSERT INTO profiles VALUES (?1, ?2, ?3, ?4, ?5,
                 max(?6, (SELECT coalesce(max(created_at) + 1, 0) FROM profiles)), ?7)
             ON CONFLICT DO UPDATE
             SET name = ?2, colour = ?3, symbol = ?4, state = ?5, changed = max(?7, changed + 1)",
            (id, name, colour, symbol, to_json(state), self.now, self.stamp),
        )
        .map(drop)
    }

    /// With no profile, what guests have solved.
    pub fn progress(&self, profile: Option<ProfileId>) -> Result<Progress> {
        let mut progress = Progress::default();
        // Of a stop's rows, the highest comes last and counts.
        let sql = "SELECT exercise, step FROM progress WHERE learner = ? AND solved ORDER BY step";
        self.all(sql, [learner(profile)], |row| {
            let exercise = text(row, "exercise")?;
            let Ok(step) = u32::try_from(row.get::<_, i64>("step")?) else {
                progress.puzzles.insert(exercise);
                return Ok(());
            };
            if let Some(stop) = exercise.strip_prefix(STARS) {
                progress.stars.insert(stop.into(), step as u8);
            } else if let Some(stop) = exercise.strip_prefix(HELP) {
                progress.help.insert(stop.into(), step as u8);
            } else {
                progress.lessons.entry(exercise).or_default().insert(step);
            }
            Ok(())
        })?;
        Ok(progress)
    }

    pub fn add_progress(&self, profile: Option<ProfileId>, progress: &Progress) -> Result<()> {
        let lessons = progress.lessons.iter();
        let steps = lessons.flat_map(|(id, steps)| steps.iter().map(|&it| (id.clone(), it.into())));
        let puzzles = progress.puzzles.iter().map(|id| (id.clone(), PUZZLE_STEP));
        let stops = [(STARS, &progress.stars), (HELP, &progress.help)].into_iter().flat_map(
            |(kind, stops)| {
                stops.iter().map(move |(id, &count)| (format!("{kind}{id}"), count.into()))
            },
        );
        for (exercise, step) in steps.chain(puzzles).chain(stops) {
            // An import does not undo a reset.
            self.execute(
                "INSERT INTO progress VALUES (?1, ?2, ?3, 1, ?4) ON CONFLICT DO UPDATE
                 SET solved = 1, changed = max(?4, changed + 1) WHERE ?4 > 0",
                (learner(profile), exercise, step, self.stamp),
            )?;
        }
        Ok(())
    }

    pub fn clear_progress(&self, profile: Option<ProfileId>) -> Result<()> {
        let sql = "UPDATE progress SET solved = 0, changed = max(?, changed + 1) WHERE learner = ?";
        self.execute(sql, (self.stamp, learner(profile))).map(drop)
    }
}

fn learner(profile: Option<ProfileId>) -> i64 {
    profile.map_or(GUESTS, i64::from)
}
