//! The journey, and the games that are played on it.

use record::ProfileId;

use crate::App;
use crate::error::{AppError, Result};
use crate::family::{Persona, habits};
use crate::journey::{self, Journey, Task};
use crate::seat::Seat;
use crate::table::{Plan, Ways};
use crate::view::Size;

impl App {
    /// With no profile, the journey that guests share.
    pub fn journey(&mut self, profile: Option<ProfileId>) -> Result<Journey> {
        let symbol = match self.around.roster.find(profile) {
            Some(profile) => profile.persona.symbol.clone(),
            None => self.habits(None)?.symbol,
        };
        Journey::new(&self.progress_of(profile)?, symbol)
    }

    /// Makes a sticker what marks a player's boxes.
    pub fn wear_sticker(&mut self, profile: Option<ProfileId>, sticker: &str) -> Result<()> {
        let stops = self.journey(profile)?.lands.into_iter().flat_map(|land| land.stops);
        let mut earned = stops.filter(|stop| stop.stars > 0).map(|stop| stop.sticker);
        let symbol = earned.find(|own| own == sticker).ok_or(AppError::Stale)?;
        match self.around.roster.find(profile).cloned() {
            Some(own) => {
                self.save_profile(Some(own.id), &Persona { symbol, ..own.persona }).map(drop)
            }
            None => self.storage.write(|tables| habits::set_guests_symbol(tables, &symbol)),
        }
    }

    /// Puts the game of a stop on the board, or goes on with it if this player had left it.
    pub fn start_stop(&mut self, profile: Option<ProfileId>, id: &str) -> Result<()> {
        let stop = journey::find(id).ok_or(AppError::Stale)?;
        let Task::Game { character, ref shape, head_start } = stop.task else {
            return Err(AppError::Stale);
        };
        let profile = self.around.roster.id(profile);
        if self.resume_stop(profile, id)? {
            return Ok(());
        }
        // Whoever skips ahead must win without extra help.
        let extra = match journey::is_reached(stop, &self.progress_of(profile)?) {
            true => self.storage.read(|tables| journey::extra_boxes(tables, profile, stop))?,
            false => 0,
        };
        let habits = habits::Habits {
            opponent: character,
            boxes: Some(Size::from(shape)),
            ways: Ways { head_starts: vec![head_start.saturating_add(extra)], ..Ways::PLAIN },
            ..self.habits(profile)?
        };
        let plan = Plan::first().against_computer(self.around.roster.find(profile), habits);
        self.begin(&plan.into_record()?.at_stop(id))
    }

    /// If the game on the board is one of the journey's: whose it is, and the stop's id.
    pub(super) fn stop_on_board(&self) -> Option<(Option<ProfileId>, &'static str)> {
        let record = self.table.record();
        let stop = journey::find(record.stop()?)?;
        Some((self.around.roster.id(Seat::all_of(record)[0].profile), stop.id))
    }

    /// For a game that has just ended.
    pub(crate) fn note_stop(&mut self) -> Result<()> {
        let (Some((profile, id)), record) = (self.stop_on_board(), self.table.record()) else {
            return Ok(());
        };
        let stop = journey::find(id).ok_or(AppError::Stale)?;
        self.storage.write(|tables| journey::note_game(tables, profile, stop, record))
    }

    fn resume_stop(&mut self, profile: Option<ProfileId>, id: &str) -> Result<bool> {
        if self.stop_on_board() == Some((profile, id)) && !self.table.is_over() {
            return Ok(true);
        }
        let Some(ids) = profile.map(|id| self.around.roster.ids_of(id)) else { return Ok(false) };
        let Some(last) = self.storage.read(|tables| tables.latest_game(&ids))? else {
            return Ok(false);
        };
        let is_waiting = last.record.is_ok_and(|record| {
            record.stop() == Some(id) && record.game().position().turn().is_some()
        });
        Ok(is_waiting && self.open_entry(last.filing.id).is_ok())
    }
}
