//! What the analysis board can be opened on.

use record::notation::parse_pasted_on;
use record::{Colour, Record};
use rules::{Game, Grid, Line, Player, Square};
use serde::Deserialize;
use specta::Type;

use super::Study;
use crate::error::{AppError, Result};
use crate::seat::{self, Seat};
use crate::study::Sketch;
use crate::view::Size;

#[derive(Debug, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum StudySource {
    /// The one that was last open, or a first empty board.
    Last,
    Kept {
        id: String,
    },
    /// A game, shown after `at` of its moves. If it has been studied before, that study opens.
    Game {
        sketch: Sketch,
        seats: Vec<Seat>,
        at: u32,
    },
    /// A game or a study in any form that can be pasted. `boxes` is its size if the text gives none.
    Text {
        text: String,
        boxes: Size,
    },
    /// A new study of a position. The sketch gives its board and rules, and no lines.
    SetUp {
        sketch: Sketch,
        seats: Vec<Seat>,
        drawn: Vec<Line>,
        owners: Vec<(Square, Player)>,
        turn: Player,
    },
}

impl Study {
    pub(crate) fn first() -> Result<Study> {
        let seats = vec![Seat::unnamed(Colour::Blue), Seat::unnamed(Colour::Orange)];
        let grid = Grid::new(3, 3).map_err(|_| AppError::Internal)?;
        Study::new(&seat::new_record(grid.into(), seats, 0).map_err(|_| AppError::Internal)?, 0)
    }

    pub(crate) fn pasted(text: &str, boxes: &Size) -> Result<Study> {
        let refuse = |cause| AppError::BadPaste { cause };
        if let Some(study) = Study::from_text(text).map_err(refuse)? {
            return Ok(study);
        }
        Study::new(
            &boxes.to_shape().and_then(|board| parse_pasted_on(text, &board)).map_err(refuse)?,
            0,
        )
    }

    pub(crate) fn set_up(
        rules: &Record,
        drawn: &[Line],
        owners: &[(Square, Player)],
        turn: Player,
    ) -> Result<Study> {
        let game = Game::reaching(rules.game().setup(), drawn, owners, turn)
            .map_err(|cause| AppError::BadSetup { cause: cause.into() })?;
        Study::new(&Sketch::of(&game).record(Seat::all_of(rules))?, game.moves().len())
    }
}
