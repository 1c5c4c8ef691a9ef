//! Tournaments, and the games that are played in them.

use store::{Millis, Place};

use crate::error::{AppError, Result, TournamentFault};
use crate::library::board;
use crate::table::{Plan, Ways};
use crate::tournament::{
    AttendanceEffects, Entrant, GameOutcome, GameResult, Pairing, Slot, Tournament, TournamentCard,
    TournamentEdit, TournamentPlan, TournamentView, Who, shelf,
};
use crate::view::Change;
use crate::{App, chance};

impl App {
    pub fn tournaments(&mut self) -> Result<Vec<TournamentCard>> {
        let all = self.storage.read(shelf::all)?.into_iter();
        Ok(all
            .map(|(id, tournament, changed)| tournament.card(id, changed, &self.around.roster))
            .collect())
    }

    /// Makes the draw, and returns the new tournament's id.
    pub fn create_tournament(&mut self, plan: TournamentPlan) -> Result<String> {
        let mut entrants: Vec<Entrant> =
            plan.entrants.iter().map(|who| self.entrant(who)).collect::<Result<_>>()?;
        entrants.sort_by_cached_key(|_| chance::number());
        let (id, tournament) =
            (format!("{:016x}", chance::number()), Tournament::new(plan, entrants)?);
        self.storage.write(|tables| tables.put_document(shelf::KIND, &id, &tournament))?;
        self.refresh(Change::Status);
        Ok(id)
    }

    pub fn tournament_view(&mut self, id: &str) -> Result<TournamentView> {
        let tournament = self.tournament(id)?;
        let mut view = tournament.view(id, &self.around.roster);
        for ((round, index), pairing) in tournament.slots().filter(|(_, it)| it.result.is_none()) {
            view.rounds[round].games[index].head_starts =
                self.plan_for(&tournament, pairing)?.ways.head_starts;
        }
        Ok(view)
    }

    pub fn edit_tournament(&mut self, id: &str, edit: &TournamentEdit) -> Result<TournamentView> {
        if !self.is_first_result(id, edit)? {
            self.expect_unlocked()?;
        }
        let joining = match edit {
            TournamentEdit::Join { who } => Some(self.newcomer_to(id, who)?),
            _ => None,
        };
        self.change_tournament(id, |tournament, at| match *edit {
            TournamentEdit::Result { round, index, players, outcome } => {
                let slot = (round as usize, index as usize);
                let is_meant = |it: &&Pairing| it.players == players.map(|player| player as usize);
                tournament.pairing(slot).filter(is_meant).ok_or(AppError::Stale)?;
                match outcome {
                    Some(outcome) => {
                        tournament.set_result(slot, GameResult { outcome, scores: None, at })
                    }
                    None => tournament.clear_result(slot, at),
                }
                Ok(())
            }
            TournamentEdit::Attendance { ref away, ref back } => {
                tournament.take_attendance(away, back, at)
            }
            TournamentEdit::Join { .. } => {
                joining.iter().try_for_each(|it| tournament.join(it.clone()))
            }
            TournamentEdit::PairAgain => {
                tournament.pair_again();
                Ok(())
            }
        })?;
        self.refresh(Change::Status);
        self.tournament_view(id)
    }

    pub fn preview_attendance(
        &mut self,
        id: &str,
        away: &[u32],
        back: &[u32],
    ) -> Result<AttendanceEffects> {
        self.tournament(id)?.effects_of(away, back)
    }

    /// Its games stay in the library.
    pub fn delete_tournament(&mut self, id: &str) -> Result<()> {
        self.expect_unlocked()?;
        self.storage.write(|tables| tables.remove_document(shelf::KIND, id))?;
        self.refresh(Change::Status);
        Ok(())
    }

    /// Puts a game that has no result on the board, as far as it has come. With no slot, the first.
    pub fn play_in_tournament(&mut self, id: &str, slot: Option<Slot>) -> Result<()> {
        let tournament = self.tournament(id)?;
        let slot = slot.or(tournament.next_game()).ok_or(AppError::Stale)?;
        let pairing =
            tournament.pairing(slot).filter(|it| it.result.is_none()).ok_or(AppError::Stale)?;
        let stored = self
            .storage
            .read(|tables| pairing.game.map_or(Ok(None), |key| tables.game_by_key(key)))?;
        let begun = stored.and_then(|game| game.readable().ok()).filter(|game| {
            game.filing.place == Place::Kept
                && game.record.game().position().turn().is_some()
                && tournament.is_played_by(slot, &game.record, &self.around.roster)
        });
        match begun {
            Some(game) if game.filing.id == self.table.turn().game => Ok(()),
            Some(game) => self.resume(game.filing.id),
            None => self.begin_in_tournament(id, &tournament, slot, pairing),
        }
    }

    /// For a game that has just ended. A result that was entered by hand stands, and so does one that
    /// a later round has built on.
    pub(crate) fn note_tournament_result(&mut self) -> Result<()> {
        let store::Game { filing, record } = self.table.game();
        let Some((id, tournament, slot)) =
            self.storage.read(|it| shelf::of_game(it, filing.key))?
        else {
            return Ok(());
        };
        let by_hand =
            tournament.pairing(slot).and_then(|it| it.result).is_some_and(|it| it.scores.is_none());
        if by_hand
            || tournament.is_settled(slot)
            || !tournament.is_played_by(slot, record, &self.around.roster)
        {
            return Ok(());
        }
        let position = record.game().position();
        let outcome = match position.winners()[..] {
            [0] => GameOutcome::FirstWon,
            [1] => GameOutcome::SecondWon,
            _ => GameOutcome::Tie,
        };
        let scores = position.scores().try_into().ok();
        self.change_tournament(&id, |tournament, at| {
            tournament.set_result(slot, GameResult { outcome, scores, at });
            Ok(())
        })
    }

    /// Pupils may hand in their own results without the PIN.
    fn is_first_result(&mut self, id: &str, edit: &TournamentEdit) -> Result<bool> {
        let TournamentEdit::Result { round, index, outcome: Some(_), .. } = *edit else {
            return Ok(false);
        };
        let slot = (round as usize, index as usize);
        Ok(self.tournament(id)?.pairing(slot).is_some_and(|it| it.result.is_none()))
    }

    fn begin_in_tournament(
        &mut self,
        id: &str,
        tournament: &Tournament,
        slot: Slot,
        pairing: &Pairing,
    ) -> Result<()> {
        let record = self.plan_for(tournament, pairing)?.into_record()?;
        let game = self.storage.read(|tables| board::new_game(tables, &record))?;
        // Before it is set out, so that the first event already names its tournament.
        self.change_tournament(id, |tournament, _| {
            tournament.pairing(slot).filter(|it| *it == pairing).ok_or(AppError::Stale)?;
            tournament.rounds[slot.0].pairings[slot.1].game = Some(game.filing.key);
            Ok(())
        })?;
        self.set_out_new(game)
    }

    fn plan_for(&mut self, tournament: &Tournament, pairing: &Pairing) -> Result<Plan> {
        let players = tournament.seats(pairing, &self.around.roster);
        let mut plan =
            Plan { boxes: tournament.boxes.clone(), players, starter: 0, ways: Ways::PLAIN };
        if tournament.fair {
            plan.ways.head_starts = self.fair_head_starts(plan.clone())?;
        }
        Ok(plan)
    }

    fn entrant(&self, who: &Who) -> Result<Entrant> {
        let roster = &self.around.roster;
        let profile = match who {
            Who::Profile { id } => Some(roster.find(Some(*id)).ok_or(AppError::Stale)?),
            Who::Guest { name } => roster.named(name),
            Who::Character { .. } => None,
        };
        let (who, name) = match (profile, who) {
            (Some(profile), _) => (Who::Profile { id: profile.id }, profile.label.clone()),
            (None, Who::Guest { name }) => {
                (Who::Guest { name: name.trim().into() }, name.trim().into())
            }
            (None, _) => (who.clone(), String::new()),
        };
        Ok(Entrant { who, name, is_absent: false, marked: 0 })
    }

    /// Someone may be in it already under a profile that has since been merged into theirs.
    fn newcomer_to(&mut self, id: &str, who: &Who) -> Result<Entrant> {
        let (tournament, entrant) = (self.tournament(id)?, self.entrant(who)?);
        let is_in =
            |other: &Entrant| self.entrant(&other.who).is_ok_and(|it| it.who == entrant.who);
        if tournament.entrants.iter().any(is_in) {
            return Err(TournamentFault::AlreadyIn.into());
        }
        Ok(entrant)
    }

    /// In one transaction, since another instance may be entering results too.
    fn change_tournament(
        &mut self,
        id: &str,
        change: impl Fn(&mut Tournament, Millis) -> Result<()>,
    ) -> Result<()> {
        self.storage.write(|tables| {
            let Some(mut tournament) = shelf::get(tables, id)? else {
                return Ok(Err(AppError::Stale));
            };
            let outcome = change(&mut tournament, tables.now());
            if outcome.is_ok() {
                tables.put_document(shelf::KIND, id, &tournament)?;
            }
            Ok(outcome)
        })?
    }

    fn tournament(&mut self, id: &str) -> Result<Tournament> {
        self.storage.read(|tables| shelf::get(tables, id))?.ok_or(AppError::Stale)
    }
}
