//! What the window is told of the game on the board.

use record::FileError;
use rules::Start;
use store::{Fault, Game, Listing, Section, Tables};

use crate::App;
use crate::error::file_name;
use crate::family::Roster;
use crate::family::habits::{self, Habits};
use crate::family::streak::{self, Suggestion};
use crate::journey::StopStatus;
use crate::library::matches;
use crate::seat::Seat;
use crate::settings::Settings;
use crate::tournament::{TournamentStatus, WaitingTournament};
use crate::view::{self, GameState, GameStatus, Setup, Standing};

/// What the status needs from the database. A move changes none of it, unless it ends the game.
#[derive(Default)]
pub struct Surroundings {
    pub settings: Settings,
    pub roster: Roster,
    /// While a game of the journey is on the board, what its player had last chosen themselves.
    pub own_choices: Option<Habits>,
    unfinished: u32,
    suggestion: Option<Suggestion>,
    match_goes_on: bool,
    is_newcomer: bool,
    pub tournament: Option<TournamentStatus>,
    waiting_tournament: Option<WaitingTournament>,
}

impl Surroundings {
    pub fn of(tables: &Tables, game: &Game) -> store::Result<Surroundings> {
        let roster = Roster::read(tables)?;
        let waiting = tables.list(Listing {
            section: Section::Unfinished,
            profiles: None,
            whole_matches: true,
            first: None,
        })?;
        let player = roster.id(game.record.seats()[0].profile);
        Ok(Surroundings {
            own_choices: game.record.stop().map(|_| habits::of(tables, player)).transpose()?,
            settings: Settings::read(tables)?,
            unfinished: waiting.iter().filter(|&&key| key != game.filing.key).count() as u32,
            suggestion: streak::suggestion(tables, &roster, game)?,
            match_goes_on: matches::is_waiting(&matches::latest_game(tables, game)?.record),
            is_newcomer: !tables.has_finished_game()?,
            tournament: TournamentStatus::of(tables, game.filing.key, &game.record, &roster)?,
            waiting_tournament: WaitingTournament::of(tables)?,
            roster,
        })
    }

    /// False once another instance has changed a profile or a setting.
    pub fn is_current(&self, tables: &Tables) -> store::Result<bool> {
        Ok(self.roster == Roster::read(tables)? && self.settings == Settings::read(tables)?)
    }
}

impl App {
    pub fn state(&self) -> GameState {
        let record = self.table.record();
        let setup = record.game().setup();
        GameState {
            revision: self.revision,
            game: self.table.turn().game,
            setup: Setup::of(record),
            seats: self.around.roster.shown(&Seat::all_of(record)),
            practice: record.is_practice(),
            start: Start::on(setup.shape(), &setup.variant().drawn),
            moves: view::moves(record.game()),
            status: self.status(),
        }
    }

    pub(crate) fn status(&self) -> GameStatus {
        let (table, around) = (&self.table, &self.around);
        let (record, move_count) = (table.record(), table.turn().move_count);
        let (position, standing) = (record.game().position(), Standing::of(record));
        let honoured = match &standing {
            Some(Standing { winners, .. }) if !winners.is_empty() => winners.clone(),
            _ => position.winners(),
        };
        let only_winner = if let [winner] = honoured[..] { Some(winner) } else { None };
        GameStatus {
            move_count,
            scores: position.scores().to_vec(),
            turn: position.turn(),
            winners: position.winners(),
            leader: position.turn().or(only_winner),
            honoured,
            go_again: table.goes_again(),
            last_turn_start: move_count - table.last_turn_length() as u32,
            take_backs: record.take_backs(),
            help: table.help(),
            can_undo: table.can_undo(),
            can_redo: table.can_redo(),
            can_finish: table.can_finish(),
            clock: table.clock(),
            match_goes_on: standing.is_some() && around.match_goes_on,
            standing,
            suggested_level: around.suggestion.and_then(|it| it.level),
            suggested_character: around.suggestion.map(|it| it.character),
            suggests_harder: around.suggestion.is_some_and(|it| it.is_harder),
            player: self.player(),
            file: table.game().filing.source.as_ref().map(|source| file_name(&source.path)),
            autosave_error: self.storage.unsaved().cloned().map(FileError::from),
            data_is_newer: self.storage.unsaved() == Some(&Fault::Newer),
            unfinished: around.unfinished,
            is_newcomer: around.is_newcomer,
            stop: StopStatus::of(record),
            tournament: around.tournament.clone(),
            waiting_tournament: around.waiting_tournament.clone(),
            study_to_show: self.study_to_show.clone(),
            problem: self.problem.as_ref().or(self.storage.notice()).cloned(),
        }
    }
}
