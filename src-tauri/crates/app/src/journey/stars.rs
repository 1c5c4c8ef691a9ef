//! What a stop earns, and the help that a player gets after losing its game.

use record::Record;
use serde::Serialize;
use specta::Type;
use store::Progress;

use super::map::is_reached;
use super::{Stop, Task};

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
        if record.game().position().winners() != [0] {
            return None;
        }
        let slips = u32::from(extra_in(stop, record) > 0) + u32::from(record.take_backs());
        Some(Reward { stars: stars_after(slips), sticker: stop.sticker.into() })
    }

    pub(crate) fn progress(&self, stop: &Stop) -> Progress {
        Progress { stars: [(stop.id.into(), self.stars)].into(), ..Progress::default() }
    }
}

/// One for each game lost at a stop that is yet to be won, so that nobody is stuck there for long.
pub fn extra_boxes(stop: &Stop, progress: &Progress) -> u32 {
    match progress.help.get(stop.id) {
        Some(&boxes) if !progress.stars.contains_key(stop.id) => boxes.into(),
        _ => 0,
    }
}

/// What a finished game at a stop adds to a player's progress. It is the same however often the
/// last line is taken back and drawn again.
pub fn gain_from(stop: &Stop, record: &Record, progress: &Progress) -> Progress {
    if let Some(reward) = Reward::for_game(stop, record) {
        return reward.progress(stop);
    }
    // Whoever skips ahead must win without help.
    if !is_reached(stop, progress) {
        return Progress::default();
    }
    let boxes = (extra_in(stop, record) + 1).try_into().unwrap_or(u8::MAX);
    Progress { help: [(stop.id.into(), boxes)].into(), ..Progress::default() }
}

fn extra_in(stop: &Stop, record: &Record) -> u32 {
    let Task::Game { head_start, .. } = stop.task else { return 0 };
    record.game().setup().variant().handicap.first().map_or(0, |it| it.saturating_sub(head_start))
}
