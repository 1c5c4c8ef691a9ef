//! A person's time for each line. The window reports each second in which the board was in view.

use rules::Line;
use serde::Serialize;
use specta::Type;

use super::Table;
use crate::chance;
use crate::error::{AppError, Result};
use crate::view::{Change, Turn};

/// After this many in a row, the players have probably left the table.
const MOST_TIME_OUTS: u8 = 3;
const HURRY_SECONDS: u16 = 3;

/// It waits until a person draws a line.
#[derive(Default)]
pub(super) struct Clock {
    seconds_spent: u16,
    time_outs_left: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct ClockStatus {
    pub seconds_left: u16,
    /// While it is, the window calls `tick_clock`.
    pub is_running: bool,
    pub is_late: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Tick {
    Passed,
    /// The last few seconds have just begun.
    Hurry,
    /// A line was drawn for the player.
    RanOut,
}

impl Clock {
    pub fn wind(&mut self) {
        self.time_outs_left = MOST_TIME_OUTS;
    }

    pub fn start_again(&mut self) {
        self.seconds_spent = 0;
    }
}

impl Table {
    /// None without a clock, and at the end.
    pub fn clock(&self) -> Option<ClockStatus> {
        if self.is_over() {
            return None;
        }
        let seconds_left = self.record().clock()? - self.clock.seconds_spent;
        let is_running = self.clock.time_outs_left > 0 && self.computer_to_move().is_none();
        let is_late = is_running && seconds_left <= HURRY_SECONDS;
        Some(ClockStatus { seconds_left, is_running, is_late })
    }

    pub fn tick(&mut self, turn: Turn) -> Result<(Tick, Change)> {
        self.expect_person(turn)?;
        let Some(ClockStatus { seconds_left, is_running: true, .. }) = self.clock() else {
            return Err(AppError::Stale);
        };
        if seconds_left == 1 {
            return Ok((Tick::RanOut, self.time_up(turn)?));
        }
        self.clock.seconds_spent += 1;
        let tick = if seconds_left - 1 == HURRY_SECONDS { Tick::Hurry } else { Tick::Passed };
        Ok((tick, Change::Status))
    }

    /// Any line that the rules allow is drawn for the player.
    pub fn time_up(&mut self, turn: Turn) -> Result<Change> {
        self.expect_person(turn)?;
        if self.clock().is_none() {
            return Err(AppError::Stale);
        }
        let lines: Vec<Line> = self.position().legal_lines().collect();
        self.clock.time_outs_left = self.clock.time_outs_left.saturating_sub(1);
        self.draw(&[lines[chance::number() as usize % lines.len()]])
    }
}
