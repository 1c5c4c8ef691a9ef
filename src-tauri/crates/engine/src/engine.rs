use std::time::Duration;

use rules::{Line, MoveError, Position};

use crate::board::Board;
use crate::budget::{Budget, Stopped};
use crate::play::{Turn, ponder};
use crate::solver::Solver;
use crate::variant::{self, Study};
use crate::{
    Analysis, Level, Limits, LineValue, Nimstring, Solution, SolveError, Watch, analysis, nimstring,
};

/// How long [`Level::Expert`] thinks when it is given neither a time nor a node limit.
const DEFAULT_MOVE_TIME: Duration = Duration::from_secs(1);

/// Chooses moves and solves positions. What one call proves speeds up the next, on any board.
pub struct Engine {
    solver: Solver,
    nimbers: nimstring::Table,
    variant_table: variant::Table,
    watch: Option<Watch>,
}

impl Engine {
    /// An engine whose table may grow to `memory_bytes`, with an eighth as much again for
    /// nimbers. It takes none until a search needs it.
    pub fn new(memory_bytes: usize) -> Engine {
        Engine {
            solver: Solver::new(memory_bytes),
            nimbers: nimstring::Table::new(memory_bytes),
            variant_table: variant::Table::new(memory_bytes),
            watch: None,
        }
    }

    /// A way for another thread to follow every later call. It takes the place of any earlier one.
    pub fn watch(&mut self) -> Watch {
        self.watch.insert(Watch::new()).clone()
    }

    /// The line that `level` draws next, or `None` if the game is over.
    ///
    /// With neither a time nor a node limit, the expert takes up to a second. The same calls to a
    /// new engine give the same lines, if they have one thread and a node limit alone.
    pub fn choose(
        &mut self,
        position: &Position,
        level: Level,
        limits: &Limits,
        seed: u64,
    ) -> Option<Line> {
        let time = limits.time.or(limits.nodes.is_none().then_some(DEFAULT_MOVE_TIME));
        let budget = self.budget(&Limits { time, ..limits.clone() });
        if let Some(mut study) = self.study(position, &budget) {
            return study.choose(level, seed);
        }
        let board = Board::new(position);
        let turn = Turn::new(position, &board, &budget, seed)?;
        turn.play(level, &mut self.solver, &mut self.nimbers).map(|edge| board.line(edge))
    }

    /// Works on the expert's replies while its opponent is to move, for a later
    /// [`choose`](Engine::choose) to use. It returns at once if there is nothing to prepare.
    pub fn ponder(&mut self, position: &Position, limits: &Limits) {
        let (board, budget) = (Board::new(position), self.budget(limits));
        if let Some(turn) = standard_turn(position, &board, &budget) {
            ponder::prepare_replies(turn, &mut self.solver, &mut self.nimbers);
        }
    }

    /// Whether the game hangs on the expert's next line, so that it is worth all of `limits`: a
    /// tenth of them does not show who wins or gets control, and the whole might.
    pub fn is_critical(&mut self, position: &Position, limits: &Limits) -> bool {
        let (board, budget) = (Board::new(position), self.budget(limits));
        standard_turn(position, &board, &budget)
            .is_some_and(|turn| ponder::is_critical(&turn, &mut self.solver, &mut self.nimbers))
    }

    /// The value of a two-player position, and a best line.
    pub fn solve(&mut self, position: &Position, limits: &Limits) -> Result<Solution, SolveError> {
        let budget = self.budget(limits);
        let board = two_player_board(position)?;
        if let Some(mut study) = self.study(position, &budget) {
            return Ok(study.solve());
        }
        Ok(analysis::solve(&mut self.solver, &board, &budget))
    }

    /// The value of every legal line of a two-player position.
    pub fn analyse(
        &mut self,
        position: &Position,
        limits: &Limits,
    ) -> Result<Analysis, SolveError> {
        let budget = self.budget(limits);
        let (board, lines) = (two_player_board(position)?, position.free_lines().collect());
        if let Some(mut study) = self.study(position, &budget) {
            return Ok(study.analyse());
        }
        Ok(analysis::analyse(&mut self.solver, &board, lines, &budget))
    }

    /// The value of one legal line of a two-player position.
    pub fn value_of(
        &mut self,
        position: &Position,
        line: Line,
        limits: &Limits,
    ) -> Result<LineValue, SolveError> {
        let budget = self.budget(limits);
        let board = two_player_board(position)?;
        position.clone().play(line).map_err(|fault: MoveError| SolveError::Line(line, fault))?;
        if let Some(mut study) = self.study(position, &budget) {
            return Ok(study.value_of(line));
        }
        Ok(analysis::value_of(&mut self.solver, &board, line, &budget))
    }

    /// Who wins the fight for control, and by which lines, for two players under the standard rules.
    ///
    /// It searches on one thread, and never estimates: at a limit, or if a region has more than 62
    /// joints, it fails with [`SolveError::OutOfReach`].
    pub fn nimstring(
        &mut self,
        position: &Position,
        limits: &Limits,
    ) -> Result<Nimstring, SolveError> {
        let board = two_player_board(position)?;
        if position.must_take() || position.is_misere() {
            return Err(SolveError::Variant);
        }
        let budget = self.budget(limits);
        let mut search = nimstring::Search { table: &mut self.nimbers, budget: &budget };
        nimstring::report(&board, |line| position.grid().line_index(line), &mut search)
            .map_err(|Stopped| SolveError::OutOfReach)
    }

    fn budget(&self, limits: &Limits) -> Budget {
        Budget::new(limits).watched_by(self.watch.clone())
    }

    /// `None` under the standard rules. The table that these rules don't use is freed, so that the
    /// two never count against the memory limit together.
    fn study<'a>(&'a mut self, position: &'a Position, budget: &'a Budget) -> Option<Study<'a>> {
        let memory_bytes = self.variant_table.memory_bytes();
        Study::new(position, &mut self.variant_table, budget)
            .inspect(|_| self.solver = Solver::new(memory_bytes))
    }
}

/// `None` unless two players are still playing, under the standard rules.
fn standard_turn<'a>(
    position: &Position,
    board: &'a Board,
    budget: &'a Budget,
) -> Option<Turn<'a>> {
    if position.scores().len() != 2 || position.must_take() || position.is_misere() {
        return None;
    }
    Turn::new(position, board, budget, 0)
}

fn two_player_board(position: &Position) -> Result<Board, SolveError> {
    match position.scores().len() {
        2 => Ok(Board::new(position)),
        players => Err(SolveError::Players(players)),
    }
}
