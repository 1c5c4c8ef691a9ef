//! The opponent, board and ways to play that each profile last chose. Guests share one set.

use std::ops::ControlFlow;

use record::{Level, ProfileId};
use store::Tables;

use super::results::Duel;
use crate::settings::OPPONENT;
use crate::table::{Plan, Ways, seating};
use crate::view::Size;

const BOXES: &str = "boxes";
const WAYS: &str = "ways";

#[derive(Clone, Copy)]
pub struct Habits {
    pub opponent: Level,
    /// None until they have chosen a board.
    pub boxes: Option<Size>,
    /// Its head start is for a game against the computer, with the person in the first seat.
    pub ways: Ways,
}

pub fn of(tables: &Tables, profile: Option<ProfileId>) -> store::Result<Habits> {
    Ok(Habits {
        opponent: opponent(tables, profile)?,
        boxes: tables.setting(&name(BOXES, profile))?,
        ways: tables.setting(&name(WAYS, profile))?.unwrap_or(Ways::PLAIN),
    })
}

/// A profile that has chosen none here, such as an imported one, has the last that it played.
fn opponent(tables: &Tables, profile: Option<ProfileId>) -> store::Result<Level> {
    let mut level = tables.setting(&name(OPPONENT, profile))?;
    if let (None, Some(profile)) = (level, profile) {
        tables.visit_results(Some(&[profile]), |result| {
            level = Duel::of(&result.summary).map(|duel| duel.level);
            if level.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
    }
    Ok(level.unwrap_or_default())
}

pub fn set_opponent(
    tables: &Tables,
    profile: Option<ProfileId>,
    level: Level,
) -> store::Result<()> {
    tables.set_setting(&name(OPPONENT, profile), &level)
}

/// Notes the choices in a game that this profile has set up.
pub fn learn(tables: &Tables, profile: Option<ProfileId>, plan: &Plan) -> store::Result<()> {
    let mut ways = plan.ways_of_duel();
    match seating::duel(&plan.players) {
        Some((_, level)) => set_opponent(tables, profile, level)?,
        None => ways.head_start = of(tables, profile)?.ways.head_start,
    }
    tables.set_setting(&name(BOXES, profile), &plan.boxes)?;
    tables.set_setting(&name(WAYS, profile), &ways)
}

/// Gives a profile the guests' habits.
pub fn inherit(tables: &Tables, profile: ProfileId) -> store::Result<()> {
    for habit in [OPPONENT, BOXES, WAYS] {
        if let Some(value) = tables.setting::<serde_json::Value>(&name(habit, None))? {
            tables.set_setting(&name(habit, Some(profile)), &value)?;
        }
    }
    Ok(())
}

/// They are stored among the settings, and so travel in backups.
pub fn name(habit: &str, profile: Option<ProfileId>) -> String {
    profile.map_or(format!("{habit}/guests"), |id| format!("{habit}/{id}"))
}

pub fn is_one(setting: &str) -> bool {
    setting.contains('/')
}
