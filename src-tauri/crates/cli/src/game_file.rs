//! A game from a file or from stdin, in any format that the reader knows.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use record::reader::{self, Answers, Questions, Reading};
use record::{FileError, LoadError, MAX_FILE_BYTES, MoveFault, Record};
use rules::{Player, Shape};
use serde_json::Value;

use crate::input::{self, quoted};

pub const HELP: &str = "A .dab file, a Little Golem or CCGC record, a list of moves or a diagram; \
                        - reads stdin";

#[derive(clap::Args)]
pub struct GameFile {
    #[arg(help = HELP)]
    file: PathBuf,
    /// The board for a list of moves that gives no size [default: 5x5]
    #[arg(long, value_name = "WxH", value_parser = input::parse_board)]
    boxes: Option<Shape>,
    #[command(flatten)]
    reading: ReadingOptions,
}

/// What the text of a game may leave open, apart from its size.
#[derive(clap::Args, Default)]
#[group(id = "reading")]
pub struct ReadingOptions {
    /// A list of moves counts its rows from the bottom, as on forums
    #[arg(long)]
    flip: bool,
    /// Who is to move in a diagram: the mark in their boxes, or their number from 1
    #[arg(long, value_name = "PLAYER")]
    turn: Option<String>,
}

impl GameFile {
    pub fn open(&self) -> Result<Record> {
        self.reading.open(&self.file, self.boxes.as_ref())
    }

    /// Also gives the text of a `.dab` file that holds a study, which is more than its game.
    pub fn open_with_study(&self) -> Result<(Record, Option<String>)> {
        let has_study = |save: &&str| {
            serde_json::from_str::<Value>(save).is_ok_and(|it| it.get("study").is_some())
        };
        let opened = read_text(&self.file).and_then(|text| {
            let study =
                Reading::of(&text)?.save().filter(has_study).map(|it| format!("{}\n", it.trim()));
            Ok((self.reading.read(&text, self.boxes.as_ref())?, study))
        });
        opened.with_context(|| cannot_open(&self.file))
    }
}

impl ReadingOptions {
    pub fn open(&self, path: &Path, board: Option<&Shape>) -> Result<Record> {
        let record = read_text(path).and_then(|text| self.read(&text, board));
        record.with_context(|| cannot_open(path))
    }

    pub fn read(&self, text: &str, board: Option<&Shape>) -> Result<Record> {
        let reading = Reading::of(text)?;
        let questions = reading.questions();
        let mut answers = Answers::default();
        (answers.board, answers.flip) = (board.cloned(), self.flip);
        answers.turn = self.mover(&questions)?;
        let is_size_assumed = questions.size && board.is_none();
        let record = reading.record(&answers).map_err(|error| match error {
            LoadError::WhoseTurn => anyhow!("{error}; add --turn {}", choices(&questions)),
            LoadError::Move { fault: MoveFault::OffBoard, .. } if is_size_assumed => {
                anyhow!("{error}; the text gives no size, so add --boxes WxH")
            }
            _ => error.into(),
        })?;
        if is_size_assumed {
            let grid = record.game().setup().grid();
            writeln!(io::stderr(), "dab: no size is given, so it is {grid}; --boxes sets another")?;
        }
        Ok(record)
    }

    fn mover(&self, questions: &Questions) -> Result<Option<Player>> {
        let players = &questions.players;
        let Some(turn) = self.turn.as_ref().filter(|_| !players.is_empty()) else {
            return Ok(None);
        };
        let is_named = |name: &String| name.to_lowercase() == turn.to_lowercase();
        let by_number = || turn.parse::<usize>().ok()?.checked_sub(1);
        match players.iter().position(is_named).or_else(by_number) {
            Some(seat) if seat < players.len() => Ok(Some(seat as Player)),
            _ => bail!("it has no player {}; use --turn {}", quoted(turn), choices(questions)),
        }
    }
}

fn choices(questions: &Questions) -> String {
    let choice = |(number, name): (u8, &String)| match name.chars().count() {
        1 if name.chars().all(char::is_alphanumeric) => name.clone(),
        _ => number.to_string(),
    };
    (1..).zip(&questions.players).map(choice).collect::<Vec<_>>().join(" or ")
}

pub fn is_stdin(path: &Path) -> bool {
    path == "-"
}

pub fn cannot_open(path: &Path) -> String {
    if is_stdin(path) {
        "can't read stdin".into()
    } else {
        format!("can't open {}", path.display())
    }
}

pub fn read_text(path: &Path) -> Result<String> {
    let bytes = if is_stdin(path) { read_stdin()? } else { record::read_bytes(path)? };
    Ok(reader::decode(&bytes)?)
}

fn read_stdin() -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    io::stdin().take(u64::from(MAX_FILE_BYTES) + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_FILE_BYTES as usize {
        return Err(FileError::TooLarge { megabytes: MAX_FILE_BYTES >> 20 });
    }
    Ok(bytes)
}
