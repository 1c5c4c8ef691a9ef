//! The journey, and the games that are played on it.

use record::ProfileId;

use crate::App;
use crate::error::{AppError, Result};
use crate::family::{Persona, habits};
use crate::journey::{self, Journey, Stop, Task};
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
        let extra = journey::extra_boxes(stop, &self.progress_of(profile)?);
        let habits = habits::Habits {
            opponent: character,
            boxes: Some(Size::from(shape)),
            ways: Ways { head_starts: vec![head_start.saturating_add(extra)], ..Ways::PLAIN },
            ..self.habits(profile)?
        };
        let plan = Plan::first().against_computer(self.around.roster.find(profile), habits);
        self.begin(&plan.into_record()?.at_stop(id))
    }

    /// If the game on the board is one of the journey's: whose it is, and where. That of a deleted
    /// profile or another computer's is nobody's, and not the guests'.
    pub(super) fn stop_on_board(&self) -> Option<(Option<ProfileId>, &'static Stop)> {
        let record = self.table.record();
        let (stop, seated) = (journey::of_game(record)?, record.seats()[0].profile);
        let profile = self.around.roster.id(seated);
        (profile.is_some() == seated.is_some()).then_some((profile, stop))
    }

    /// For a game that has just ended.
    pub(crate) fn note_stop(&mut self) -> Result<()> {
        let record = self.table.record();
        let (Some(stop), seated) = (journey::of_game(record), record.seats()[0].profile) else {
            return Ok(());
        };
        // A deleted player may be brought back, and then has this game on their record.
        let owner = seated.and_then(|id| self.around.roster.owner(id));
        if owner.is_some() != seated.is_some() {
            return Ok(());
        }
        self.storage.write(|tables| {
            tables.add_progress(owner, &journey::gain_from(stop, record, &tables.progress(owner)?))
        })
    }

    fn resume_stop(&mut self, profile: Option<ProfileId>, id: &str) -> Result<bool> {
        let here = self.stop_on_board().map(|(profile, stop)| (profile, stop.id));
        if here == Some((profile, id)) && !self.table.is_over() {
            return Ok(true);
        }
        self.resume_latest(profile, |record| record.stop() == Some(id))
    }
}
