//! A game for a position that has owners and a turn, but no history.

mod any_order;
mod must_take;
mod pairs;
mod rewind;

use self::rewind::Rewind;
use crate::{Dot, Game, Line, Player, Setup, Square, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReachError {
    #[error("{0} is off the board")]
    OffBoard(Line),
    #[error("an owner or the player to move is not in the game")]
    NoSuchPlayer,
    #[error("the box at {} is closed, but has no owner", corner(.0))]
    Unowned(Square),
    #[error("the box at {} has an owner, but is not closed", corner(.0))]
    NotClosed(Square),
    #[error("no order of moves gives these owners and this turn")]
    Unreachable,
    /// Only under must-take, where the order has to be searched for.
    #[error("no order of moves was found that gives these owners and this turn")]
    GaveUp,
}

impl Game {
    /// A game that arrives at these lines and owners, with `turn` to move unless it is over.
    ///
    /// It has the board, players and rules of `setup`, but a starter and start lines of its own.
    /// Its moves are made up, so they are few: the captures, and the lines that pass the turn
    /// between them. Every other line is there from the start.
    ///
    /// ```
    /// use rules::{Game, Grid, Setup, Square};
    ///
    /// let (setup, left) = (Setup::two_players(Grid::new(2, 1)?), Square { column: 0, row: 0 });
    /// let game = Game::reaching(&setup, &left.sides(), &[(left, 1)], 1)?;
    /// assert_eq!((game.position().scores(), game.position().turn()), (&[0, 1][..], Some(1)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn reaching(
        setup: &Setup,
        drawn: &[Line],
        owners: &[(Square, Player)],
        turn: Player,
    ) -> Result<Game, ReachError> {
        let end = Rewind::new(setup, drawn, owners)?;
        let is_over = end.drawn_lines().count() == setup.shape().line_count();
        if !is_over && turn >= setup.players() {
            return Err(ReachError::NoSuchPlayer);
        }
        let mut failure = ReachError::Unreachable;
        for last_mover in (0..setup.players()).filter(|&player| is_over || player == turn) {
            let mut rewind = end.with_mover(last_mover);
            match open_every_box(&mut rewind, setup) {
                Ok(()) => return Ok(replay(&rewind, setup)),
                Err(ReachError::Unreachable) => {}
                Err(error) => failure = error,
            }
        }
        Err(failure)
    }
}

fn corner(&Square { column, row }: &Square) -> Dot {
    Dot { column, row }
}

fn open_every_box(rewind: &mut Rewind, setup: &Setup) -> Result<(), ReachError> {
    if setup.variant().must_take {
        // What the looser rules can't reach needs no search.
        any_order::open_every_box(&mut rewind.clone())?;
        must_take::back_to_first_turn(rewind)?;
    }
    any_order::open_every_box(rewind)
}

fn replay(rewind: &Rewind, like: &Setup) -> Game {
    let variant = Variant { drawn: rewind.drawn_lines().collect(), ..like.variant().clone() };
    let setup = Setup::new(like.grid(), like.players().into(), rewind.mover())
        .and_then(|plain| plain.with_shape(like.shape().clone()).with_variant(variant));
    let mut game = Game::new(setup.expect("the lines that are left close no box"));
    for line in rewind.moves() {
        game.play(line).expect("only a legal move is taken back");
    }
    game
}
