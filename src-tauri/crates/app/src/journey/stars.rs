//! What a stop earns, and the help that a player gets after losing its game.

use record::{ProfileId, Record};
use serde::Serialize;
use specta::Type;
use store::{Progress, Tables};

use super::{Stop, Task};
use crate::family::habits;

const MOST_STARS: u8 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Reward {
    /// From 1 to 3.
    pub stars: u8,
    pub sticker: String,
}

/// A slip is a mistake or a hint, and in a game a take-back or an extra head start.
pub fn stars_after(slips: u32) -> u8 {
    MOST_STARS - slips.min(2) as u8
}

impl Reward {
    /// None unless the person, who has the first seat, has won.
    pub(crate) fn for_game(stop: &Stop, record: &Record) -> Option<Reward> {
        let Task::Game { head_start, .. } = stop.task else { return None };
        if record.game().position().winners() != [0] {
            return None;
        }
        let had_extra = record.game().setup().variant().handicap.first() > Some(&head_start);
        let slips = u32::from(had_extra) + u32::from(record.take_backs());
        Some(Reward { stars: stars_after(slips), sticker: stop.sticker.into() })
    }

    pub(crate) fn progress(&self, stop: &Stop) -> Progress {
        Progress { stars: [(stop.id.into(), self.stars)].into(), ..Progress::default() }
    }
}

/// One for each game at this stop since the last win, so that nobody is stuck there for long.
pub fn extra_boxes(tables: &Tables, profile: Option<ProfileId>, stop: &Stop) -> store::Result<u32> {
    Ok(tables.setting(&losses(profile, stop))?.unwrap_or(0))
}

/// Notes how a finished game at a stop went.
pub fn note_game(
    tables: &Tables,
    profile: Option<ProfileId>,
    stop: &Stop,
    record: &Record,
) -> store::Result<()> {
    let Some(reward) = Reward::for_game(stop, record) else {
        let count = extra_boxes(tables, profile, stop)?.saturating_add(1);
        return tables.set_setting(&losses(profile, stop), &count);
    };
    tables.add_progress(profile, &reward.progress(stop))?;
    tables.set_setting(&losses(profile, stop), &0)
}

fn losses(profile: Option<ProfileId>, stop: &Stop) -> String {
    habits::name(&format!("losses/{}", stop.id), profile)
}
