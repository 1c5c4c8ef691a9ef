use record::{LoadError, Record, notation};
use rules::{Game, Line, Setup, Variant};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::error::{AppError, Result};
use crate::seat::{self, Seat};
use crate::view::{self, Move, Size};

/// Any position, as the lines that lead to it.
#[derive(Clone, Debug, Deserialize, Type)]
pub struct Sketch {
    boxes: Size,
    players: u8,
    starter: u8,
    #[serde(default)]
    variant: Variant,
    lines: Vec<Line>,
}

/// A sketch with the rules applied to it.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Replay {
    boxes: Size,
    players: u8,
    starter: u8,
    variant: Variant,
    moves: Vec<Move>,
    /// After the last move; null at the end.
    turn: Option<u8>,
    /// Empty unless the last move ends the game.
    winners: Vec<u8>,
}

impl Sketch {
    pub fn of(game: &Game) -> Sketch {
        let Replay { boxes, players, starter, variant, moves, .. } = Replay::of(game);
        Sketch { boxes, players, starter, variant, lines: moves.iter().map(|it| it.line).collect() }
    }

    pub fn game(&self) -> Result<Game> {
        let setup = || -> std::result::Result<_, LoadError> {
            let shape = self.boxes.to_shape()?;
            let plain = Setup::new(shape.grid(), self.players.into(), self.starter)?;
            Ok(plain.with_shape(shape).with_variant(self.variant.clone())?)
        };
        let mut game = Game::new(setup().map_err(|cause| AppError::BadSetup { cause })?);
        for &line in &self.lines {
            game.play(line)?;
        }
        Ok(game)
    }

    pub fn text(&self) -> Result<String> {
        Ok(notation::write_game(&self.game()?))
    }

    /// As a game to save. It is practice, so finishing it counts for nobody.
    pub fn record(&self, seats: Vec<Seat>) -> Result<Record> {
        let empty = || -> std::result::Result<_, LoadError> {
            seat::new_record(self.boxes.to_shape()?, seats, self.starter)?
                .with_variant(self.variant.clone())
        };
        let mut record = empty().map_err(|cause| AppError::BadSetup { cause })?.for_practice();
        for &line in &self.lines {
            record.play(line)?;
        }
        Ok(record)
    }
}

impl Replay {
    pub fn of(game: &Game) -> Replay {
        let setup = game.setup();
        Replay {
            boxes: setup.shape().into(),
            players: setup.players(),
            starter: setup.starter(),
            variant: setup.variant().clone(),
            moves: view::moves(game),
            turn: game.position().turn(),
            winners: game.position().winners(),
        }
    }
}
