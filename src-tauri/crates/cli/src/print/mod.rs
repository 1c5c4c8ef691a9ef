//! `dab print`: the sheets that the app prints, in English.

mod words;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Subcommand, ValueHint, value_parser};
use coach::{Difficulty, Theme};
use record::Seat;
use rules::Shape;
use sheets::{Diagram, Document, Fonts, Format, Grids, Owner, Paper, Puzzles};

use self::words::{DIFFICULTIES, PAPERS, THEMES};
use crate::game_file::GameFile;
use crate::variant::StartName;
use crate::{input, options, show};

/// Write blank grids, a position or puzzle sheets as PDF or SVG
#[derive(clap::Args)]
pub struct Print {
    #[command(subcommand)]
    sheet: Sheet,
}

#[derive(Subcommand)]
enum Sheet {
    /// A page of blank grids to play on
    Grids {
        /// Boxes across and down, or a shape, such as heart
        #[arg(long, value_name = "WxH", default_value = "5x5", value_parser = input::parse_board)]
        boxes: Shape,
        /// Lines that are drawn already
        #[arg(long, value_name = "NAME", default_value = "empty", ignore_case = true)]
        start: StartName,
        /// Grids on the page [default: as many as are comfortable to play on]
        #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..))]
        per_page: Option<u8>,
        /// Name and score lines under each grid
        #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u8).range(0..=4))]
        players: u8,
        /// Repeats the random starts
        #[arg(long, value_name = "N")]
        seed: Option<u32>,
        #[command(flatten)]
        output: Output,
    },
    /// A game as it stands
    Position {
        #[command(flatten)]
        game: GameFile,
        #[command(flatten)]
        output: Output,
    },
    /// Puzzles, with their answers on pages of their own
    Puzzles {
        /// The idea that wins them [default: any]
        #[arg(long, value_parser = one_of(&THEMES))]
        theme: Option<Theme>,
        /// How hard they are [default: any]
        #[arg(long, value_parser = one_of(&DIFFICULTIES))]
        difficulty: Option<Difficulty>,
        /// How many; six go on a page
        #[arg(long, value_name = "N", default_value_t = 6, value_parser = value_parser!(u16).range(1..))]
        count: u16,
        /// Another number picks other puzzles
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..))]
        set: u16,
        #[command(flatten)]
        output: Output,
    },
}

#[derive(clap::Args)]
struct Output {
    /// A .pdf or .svg file; further SVG pages go beside it, as NAME-2.svg and on
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath, value_parser = parse_target)]
    output: (PathBuf, Format),
    /// The size of the pages
    #[arg(long, default_value = "a4", value_parser = one_of(&PAPERS))]
    paper: Paper,
    /// A heading of your own
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Replace files that are already there
    #[arg(long)]
    force: bool,
}

impl Print {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let fonts = &mut Fonts::of_system()?;
        match self.sheet {
            Sheet::Grids { boxes, start, per_page, players, seed, output } => {
                let grid = boxes.grid();
                let seed = seed.unwrap_or_else(|| options::fresh_seed() as u32);
                let grids = Grids { grid, start: start.into(), players, per_page, seed };
                let words = words::for_board(&boxes, output.title.as_deref());
                output.write(&grids.lay_out_shape(&boxes, fonts, output.paper, &words)?, out)
            }
            Sheet::Position { game, output } => {
                let record = game.open()?;
                let owners: Vec<Owner> = record.seats().iter().map(owner).collect();
                let diagram = Diagram { game: record.game(), owners: &owners };
                let words =
                    words::for_board(record.game().setup().shape(), output.title.as_deref());
                output.write(&diagram.lay_out(fonts, output.paper, &words), out)
            }
            Sheet::Puzzles { theme, difficulty, count, set, output } => {
                let puzzles = Puzzles { theme, difficulty, count, set };
                let words = words::for_puzzles(&puzzles, output.title.as_deref());
                output.write(&puzzles.lay_out(fonts, output.paper, &words)?, out)?;
                match puzzles.chosen().len() {
                    found if found < count.into() => warn(&format!("only {found} puzzles match")),
                    _ => Ok(()),
                }
            }
        }
    }
}

impl Output {
    fn write(&self, document: &Document, out: &mut impl Write) -> Result<()> {
        let (path, format) = &self.output;
        let files = document.files(path, *format);
        if let Some((taken, _)) = files.iter().find(|(path, _)| !self.force && path.exists()) {
            bail!("{} is already there; add --force to replace it", taken.display());
        }
        for (path, bytes) in &files {
            record::write_atomically(path, bytes)
                .with_context(|| format!("can't write {}", path.display()))?;
        }
        files.iter().try_for_each(|(path, _)| writeln!(out, "{}", path.display()))?;
        match document.missing_characters() {
            missing if missing.is_empty() || *format == Format::Svg => Ok(()),
            missing => warn(&format!("no font here can draw {}", input::quoted(&missing))),
        }
    }
}

fn warn(note: &str) -> Result<()> {
    Ok(writeln!(io::stderr(), "dab: {note}")?)
}

fn owner(seat: &Seat) -> Owner {
    let name = if seat.name.trim().is_empty() { show::name(seat) } else { seat.name.clone() };
    Owner { name, mark: seat.symbol.clone(), colour: seat.colour }
}

fn parse_target(text: &str) -> Result<(PathBuf, Format), &'static str> {
    let path = PathBuf::from(text);
    let extension = path.extension().unwrap_or_default();
    let format = [Format::Pdf, Format::Svg]
        .into_iter()
        .find(|format| extension.eq_ignore_ascii_case(format.extension()));
    Ok((path, format.ok_or("the name must end in .pdf or .svg")?))
}

fn one_of<T: Copy + Send + Sync>(
    choices: &'static [(&'static str, T)],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|&(name, _)| name)).try_map(|typed| {
        choices.iter().find(|(name, _)| *name == typed).map(|&(_, value)| value).ok_or("unknown")
    })
}
