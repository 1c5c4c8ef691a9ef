use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::ValueHint;
use record::notation::write_game;

use crate::game_file::GameFile;

/// Write a game from any format as a .dab file, or as one line
#[derive(clap::Args)]
#[command(after_help = "Examples:
  dab convert record.txt -o game.dab
  dab convert forum.txt --flip --to line")]
pub struct Convert {
    #[command(flatten)]
    game: GameFile,
    /// What to write
    #[arg(long, value_name = "FORMAT", default_value = "dab", ignore_case = true)]
    to: Format,
    /// Write to this file instead of stdout
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
    /// Replace the file if it is already there
    #[arg(long, requires = "output")]
    force: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// A saved game, with its players
    Dab,
    /// The size, the rules and the moves
    Line,
}

impl Convert {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let (record, study) = self.game.open_with_study()?;
        let text = match self.to {
            Format::Dab => study.unwrap_or_else(|| record.to_json()),
            Format::Line => write_game(record.game()) + "\n",
        };
        let Some(path) = self.output.filter(|path| path != "-") else {
            return Ok(out.write_all(text.as_bytes())?);
        };
        let name = path.display();
        ensure!(self.force || !path.exists(), "{name} is already there; add --force to replace it");
        record::write_atomically(&path, text.as_bytes())
            .with_context(|| format!("can't write {name}"))
    }
}
