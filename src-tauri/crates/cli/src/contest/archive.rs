//! The games of a match as `.dab` files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use record::{Colour, MAX_NAME_LENGTH, Record, Seat};
use rules::Game;

pub struct Archive {
    folder: PathBuf,
    /// Of the last game's number, so that the names sort in the order of play.
    digits: usize,
}

impl Archive {
    /// It fails now, and not after hours of play, if the games would mix with another match's.
    pub fn create(folder: &Path, games: u32) -> Result<Archive> {
        let list = || fs::create_dir_all(folder).and_then(|()| fs::read_dir(folder));
        let entries =
            list().with_context(|| format!("can't keep games in {}", folder.display()))?;
        let is_a_game = |name: &str| name.starts_with("game-") && name.ends_with(".dab");
        for entry in entries.flatten() {
            if entry.file_name().to_str().is_some_and(is_a_game) {
                bail!("{} is already there; name another folder", entry.path().display());
            }
        }
        Ok(Archive { folder: folder.into(), digits: games.to_string().len() })
    }

    /// `names` are in playing order.
    pub fn keep(&self, number: u32, game: &Game, names: [String; 2]) -> Result<()> {
        let seat = |(name, colour): (&String, Colour)| Seat {
            name: name.chars().take(MAX_NAME_LENGTH as usize).collect(),
            ..Seat::unnamed(colour)
        };
        let (setup, seats) = (game.setup(), names.iter().zip(Colour::ALL).map(seat).collect());
        let mut record = Record::new(setup.grid(), seats, setup.starter())?
            .with_shape(setup.shape().clone())?
            .with_variant(setup.variant().clone())?;
        for played in game.moves() {
            record.play(played.line())?;
        }
        let path = self.folder.join(format!("game-{number:0width$}.dab", width = self.digits));
        record::write_atomically(&path, record.to_json().as_bytes())
            .with_context(|| format!("can't write {}", path.display()))
    }
}
