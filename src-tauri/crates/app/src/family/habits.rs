//! The opponent, board and ways to play that each profile last chose. Guests share one set.

use std::ops::ControlFlow;

use record::{Character, ProfileId};
use store::Tables;

use super::Roster;
use super::results::Duel;
use crate::table::{Plan, Ways, seating};
use crate::view::Size;

pub const OPPONENT: &str = "opponent";
const BOXES: &str = "boxes";
const WAYS: &str = "ways";
const SYMBOL: &str = "symbol";
const READ_TO: &str = "readTo";

#[derive(Clone)]
pub struct Habits {
    pub opponent: Character,
    /// None until they have chosen a board.
    pub boxes: Option<Size>,
    /// Its head starts are for a game against the computer, with the person in the first seat.
    pub ways: Ways,
    /// The sticker that marks the boxes of a guest with no name.
    pub symbol: String,
}

pub fn of(tables: &Tables, profile: Option<ProfileId>) -> store::Result<Habits> {
    Ok(Habits {
        opponent: opponent(tables, profile)?,
        boxes: tables.setting(&name(BOXES, profile))?,
        ways: tables.setting(&name(WAYS, profile))?.unwrap_or(Ways::PLAIN),
        symbol: tables.setting(&name(SYMBOL, profile))?.unwrap_or_default(),
    })
}

/// A profile that has chosen none here, such as an imported one, has the last that it played.
fn opponent(tables: &Tables, profile: Option<ProfileId>) -> store::Result<Character> {
    let mut character = tables.setting(&name(OPPONENT, profile))?;
    if let (None, Some(profile)) = (character, profile) {
        tables.visit_results(Some(&[profile]), |result| {
            character = Duel::chosen(&result.summary).map(|duel| duel.character);
            if character.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
    }
    Ok(character.unwrap_or_default())
}

pub fn set_opponent(
    tables: &Tables,
    profile: Option<ProfileId>,
    character: Character,
) -> store::Result<()> {
    tables.set_setting(&name(OPPONENT, profile), &character)
}

pub fn set_guests_symbol(tables: &Tables, symbol: &str) -> store::Result<()> {
    tables.set_setting(&name(SYMBOL, None), &symbol)
}

/// Those for whom prompts, hints and lessons are spoken. None stands for guests.
pub fn read_to(tables: &Tables) -> store::Result<Vec<Option<ProfileId>>> {
    let settings = tables.settings()?;
    let profiles = Roster::read(tables)?.active.into_iter().map(|profile| Some(profile.id));
    let is_on = |who: &_| settings.get(&name(READ_TO, *who)).is_some_and(|on| *on == true);
    Ok(profiles.chain([None]).filter(is_on).collect())
}

pub fn set_read_to(tables: &Tables, profile: Option<ProfileId>, on: bool) -> store::Result<()> {
    tables.set_setting(&name(READ_TO, profile), &on)
}

/// Notes the choices in a game that this profile has set up.
pub fn learn(tables: &Tables, profile: Option<ProfileId>, plan: &Plan) -> store::Result<()> {
    let mut ways = plan.ways_of_duel();
    match seating::duel(&plan.players) {
        Some((_, character)) => set_opponent(tables, profile, character)?,
        None => {
            let Ways { head_starts, fair, .. } = of(tables, profile)?.ways;
            ways = Ways { head_starts, fair, ..ways };
        }
    }
    tables.set_setting(&name(BOXES, profile), &plan.boxes)?;
    tables.set_setting(&name(WAYS, profile), &ways)
}

/// Gives a profile the guests' habits.
pub fn inherit(tables: &Tables, profile: ProfileId) -> store::Result<()> {
    for habit in [OPPONENT, BOXES, WAYS, READ_TO] {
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
