//! Setting out a new game, and who sits at it.

use record::{Character, ProfileId, Record, Series};
use rules::Line;
use store::{Claim, Filing, Game, Place};

use crate::App;
use crate::error::{AppError, Result};
use crate::family::fairness;
use crate::family::habits::{self, Habits};
use crate::library::{board, matches};
use crate::seat::Seat;
use crate::settings::{OPPONENT, PROFILE};
use crate::table::{Plan, SeatEdit, Ways, most_head_start, seating};
use crate::view::{Change, GameId, SatDown, Setup};

/// A game that was left longer ago than this waits under Continue, and is not offered unasked.
const GAMES_REMEMBERED: u32 = 20;

impl App {
    /// What New game opens with: the game on the board, with its players as they are now.
    pub fn plan(&self) -> Plan {
        let mut plan = self.plan_of_board();
        plan.recognise(&self.around.roster);
        plan
    }

    pub fn edit_plan(&mut self, mut plan: Plan, edit: SeatEdit) -> Result<Plan> {
        let sole_profile = |plan: &Plan| {
            let (seat, character) = seating::duel(&plan.players)?;
            Some((plan.players[usize::from(seat)].profile, character))
        };
        let was_toggle = matches!(edit, SeatEdit::Toggle { .. });
        plan.edit(edit, &self.around.roster)?;
        // Someone who takes over another's game against the computer brings their own choices.
        let board = self.plan_of_board();
        if let (Some((newcomer @ Some(_), opponent)), Some((before, opponent_before))) =
            (sole_profile(&plan), sole_profile(&board))
            && was_toggle
            && newcomer != before
            && (opponent, &plan.ways) == (opponent_before, &board.ways)
        {
            let habits = Habits { boxes: None, ..self.habits(newcomer)? };
            plan = plan.against_computer(self.around.roster.find(newcomer), habits);
        }
        Ok(plan)
    }

    /// The head starts that the records of these players suggest for this board.
    pub fn fair_head_starts(&mut self, mut plan: Plan) -> Result<Vec<u32>> {
        plan.recognise(&self.around.roster);
        let (seats, most) = (self.around.roster.shown(&plan.players), most_head_start(&plan.boxes));
        let boxes =
            Plan { ways: Ways::PLAIN, ..plan }.into_record()?.game().position().boxes_left();
        let proposed = self.storage.read(|tables| fairness::propose(tables, &seats, boxes))?;
        Ok(proposed.into_iter().map(|boxes| boxes.min(most)).collect())
    }

    pub fn start_game(&mut self, mut plan: Plan) -> Result<()> {
        plan.recognise(&self.around.roster);
        plan.players = self.around.roster.shown(&plan.players);
        self.begin(&plan.clone().into_record()?)?;
        let player = self.player();
        self.storage.write(|tables| habits::learn(tables, player, &plan))
    }

    /// Starts a game exactly as it is given; with no set-up, a rematch.
    pub fn reset(&mut self, setup: Option<Setup>) -> Result<()> {
        let Some(setup) = setup else { return self.rematch(self.table.turn().game) };
        self.begin(&setup.checked()?)?;
        let (player, plan) = (self.player(), self.plan_of_board());
        if player.is_some() && seating::is_seated(&plan.players, player) {
            self.storage.write(|tables| habits::learn(tables, player, &plan))?;
        }
        Ok(())
    }

    /// The next game of the match that this one is in, or else a new one for the same players.
    pub fn rematch(&mut self, game: GameId) -> Result<()> {
        if game != self.table.turn().game {
            return Err(AppError::Stale);
        }
        if let Some((profile, stop)) = self.stop_on_board() {
            return self.start_stop(profile, stop.id);
        }
        let latest = self.storage.read(|tables| matches::latest_game(tables, self.table.game()))?;
        if latest.filing.id != game && latest.record.game().position().turn().is_some() {
            return self.resume(latest.filing.id);
        }
        self.begin_after(&latest)
    }

    /// A game between whoever is playing and a computer: their own opponent, unless one is given.
    pub fn play_computer(&mut self, character: Option<Character>) -> Result<()> {
        let (player, board) = (self.player(), self.plan_of_board());
        let mut habits = self.habits(player)?;
        if board.players.iter().all(|seat| seat.profile.is_none()) && player.is_none() {
            (habits.boxes, habits.ways) = (None, board.ways_of_duel());
        }
        let opponent = character.unwrap_or(habits.opponent);
        habits.opponent = opponent;
        habits.ways = Ways { best_of: None, ..habits.ways };
        let plan = board.against_computer(self.around.roster.find(player), habits);
        let record = self.evened(plan)?;
        self.begin(&record)?;
        self.storage.write(|tables| {
            tables.set_setting(OPPONENT, &opponent.level())?;
            habits::set_opponent(tables, player, opponent)
        })?;
        self.around.settings.opponent = opponent.level();
        Ok(())
    }

    /// Makes a profile, or a guest, the one who is playing. Someone with no seat at this game gets
    /// back their own unfinished one, or else a new board.
    pub fn sit_down(&mut self, profile: Option<ProfileId>) -> Result<SatDown> {
        if self.around.roster.id(profile) != profile {
            return Err(AppError::Stale);
        }
        let (leaving, board) = (self.player(), self.plan_of_board());
        let has_seat = seating::is_seated(&board.players, profile);
        let Game { filing, record } = self.table.game();
        let left_unfinished =
            !has_seat && filing.place == Place::Kept && matches::is_waiting(record);
        if !has_seat && !self.resume_own_game(profile)? {
            let habits = self.habits(profile)?;
            let plan = board.for_newcomer(leaving, self.around.roster.find(profile), habits);
            let record = self.evened(plan)?;
            self.reseat(&record)?;
        }
        self.storage.write(|tables| tables.set_setting(PROFILE, &profile))?;
        self.refresh(Change::Status);
        Ok(SatDown { left_unfinished })
    }

    /// Starts a new game from a position. It is practice, so it counts for no record or match.
    pub fn play_on(&mut self, setup: Setup, lines: &[Line]) -> Result<()> {
        let mut record = setup.checked()?.for_practice();
        for &line in lines {
            record.play(line)?;
        }
        self.begin(&record)
    }

    pub(super) fn plan_of_board(&self) -> Plan {
        let record = self.table.record();
        // A stop's board and head start were nobody's choice, nor is a tournament's head start.
        let plan = match &self.around.own_choices {
            Some(Habits { boxes, ways, .. }) => {
                let boxes = boxes.clone().unwrap_or(Plan::first().boxes);
                Plan { boxes, ways: ways.clone(), ..Plan::first() }
            }
            None if self.around.tournament.is_some() => {
                Plan { ways: Ways::PLAIN, ..Plan::of(record) }
            }
            None => Plan::of(record),
        };
        Plan { players: self.around.roster.shown(&Seat::all_of(record)), ..plan }
    }

    /// A board on which no person has moved stays the same game, with other people at it.
    pub(super) fn reseat(&mut self, record: &Record) -> Result<()> {
        let Filing { key, id, place: Place::Blank, .. } = self.table.game().filing else {
            return self.begin(record);
        };
        let mut game = self.storage.read(|tables| board::new_game(tables, record))?;
        let match_key = game.filing.match_key.and(Some(key));
        game.filing = Filing { key, id, origin: key, match_key, ..game.filing };
        self.set_out(game, Claim::NONE)
    }

    pub(super) fn begin_after(&mut self, last: &Game) -> Result<()> {
        let mut setup = Setup::of(&last.record.rematch());
        setup.players = self.around.roster.shown(&setup.players);
        if setup.fair && last.record.game().position().turn().is_none() {
            let mut ways = Plan::of(&last.record).ways;
            ways.head_starts = fairness::adjust(&ways.head_starts, &last.record);
            setup.variant.handicap = ways.handicap(setup.players.len(), &setup.boxes);
        }
        let goes_on =
            setup.series.as_ref().is_some_and(|Series { results, .. }| !results.is_empty());
        let record = setup.checked()?;
        let mut game = self.storage.read(|tables| board::new_game(tables, &record))?;
        if goes_on {
            game.filing.match_key = last.filing.match_key;
        }
        self.set_out_new(game)
    }

    pub(super) fn set_out_new(&mut self, game: Game) -> Result<()> {
        let claim = self.storage.claim(game.filing.key)?;
        self.set_out(game, claim)
    }

    /// Head starts that were fair for other players are worked out afresh.
    fn evened(&mut self, mut plan: Plan) -> Result<Record> {
        if plan.ways.fair {
            plan.ways.head_starts = self.fair_head_starts(plan.clone())?;
        }
        plan.into_record()
    }

    pub(super) fn begin(&mut self, record: &Record) -> Result<()> {
        let game = self.storage.read(|tables| board::new_game(tables, record))?;
        self.set_out_new(game)
    }

    pub(super) fn habits(&mut self, profile: Option<ProfileId>) -> Result<Habits> {
        self.storage.read(|tables| habits::of(tables, profile))
    }

    /// The last game that a profile played alone, if it can be continued.
    fn resume_own_game(&mut self, profile: Option<ProfileId>) -> Result<bool> {
        self.resume_latest(profile, |record| {
            seating::people(&Seat::all_of(record)).count() == 1 && !record.is_practice()
        })
    }

    /// Puts a profile's latest game of some kind on the board, unless that one is over.
    pub(super) fn resume_latest(
        &mut self,
        profile: Option<ProfileId>,
        is_of_kind: impl Fn(&Record) -> bool,
    ) -> Result<bool> {
        let Some(profile) = profile else { return Ok(false) };
        let ids = self.around.roster.ids_of(profile);
        let games = self.storage.read(|tables| tables.latest_games(&ids, GAMES_REMEMBERED))?;
        let mut readable = games.into_iter().filter_map(|game| game.readable().ok());
        let Some(last) = readable.find(|game| is_of_kind(&game.record)) else { return Ok(false) };
        Ok(matches::is_waiting(&last.record) && self.open_entry(last.filing.id).is_ok())
    }
}
