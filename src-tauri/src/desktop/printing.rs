//! The commands that lay out sheets, save them and print them.

use std::sync::{Mutex, PoisonError};

use rules::Start;
use serde::{Deserialize, Serialize};
use sheets::{
    Certificate, Diagram, Document, Fonts, Format, Grids, Owner, Paper, Puzzles, Table, Words,
};
use specta::Type;
use tauri::{State, WebviewWindow};

use super::copies::write;
use super::dialogs::{DialogText, choose_save_path, confirm_replace};
use super::jobs::{aside, ask};
use crate::queue::Queue;
use app::error::{AppError, Result, file_name};
use app::study::Sketch;
use app::view::{GameId, Size};

/// Found when they are first needed, so that the app starts no slower.
static FONTS: Mutex<Option<Fonts>> = Mutex::new(None);

const LETTER_REGIONS: [&str; 14] =
    ["US", "CA", "MX", "PH", "PR", "CL", "CO", "CR", "GT", "NI", "PA", "SV", "VE", "BZ"];

#[derive(Deserialize, Type)]
pub struct PrintJob {
    subject: PrintSubject,
    paper: Paper,
    words: Words,
    /// More sheets, to follow these.
    #[serde(default)]
    then: Vec<(PrintSubject, Words)>,
}

#[derive(Deserialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum PrintSubject {
    Grids { boxes: Size, start: Start, players: u8, per_page: Option<u8>, seed: u32 },
    Position { game: GameId, owners: Vec<Owner> },
    Sketch { sketch: Sketch, owners: Vec<Owner> },
    Puzzles { puzzles: Puzzles },
    Table { table: Table },
    Certificates { certificates: Vec<Certificate> },
}

/// Each page as the text of an SVG file.
#[tauri::command]
#[specta::specta]
pub async fn preview_sheets(queue: State<'_, Queue>, job: PrintJob) -> Result<Vec<String>> {
    let document = lay_out(&queue, job).await?;
    aside(move || Ok(document.svg_pages())).await
}

#[derive(Serialize, Type)]
pub struct Exported {
    /// The names of the files, the chosen one first.
    files: Vec<String>,
    /// The characters that they cannot show for want of a font.
    missing: String,
}

/// Asks where to save the pages. Returns null if the user cancelled.
#[tauri::command]
#[specta::specta]
pub async fn export_sheets(
    window: WebviewWindow,
    queue: State<'_, Queue>,
    job: PrintJob,
    format: Format,
    text: DialogText,
) -> Result<Option<Exported>> {
    let document = lay_out(&queue, job).await?;
    let folder = ask(&queue, |app| Ok(app.last_folder())).await?;
    aside(move || {
        let kind = text.kind(format.extension());
        let Some(path) = choose_save_path(&window, &text, kind, folder, text.suggestion(kind))
        else {
            return Ok(None);
        };
        let files = document.files(&path, format);
        // The dialog has asked only about the first.
        let mut others = files.iter().skip(1).filter(|(path, _)| path.exists());
        if !others.all(|(path, _)| confirm_replace(&window, &text, path)) {
            return Ok(None);
        }
        for (path, bytes) in &files {
            write(path, bytes)?;
        }
        Ok(Some(Exported {
            files: files.iter().map(|(path, _)| file_name(path)).collect(),
            missing: match format {
                Format::Pdf => document.missing_characters(),
                Format::Svg => String::new(),
            },
        }))
    })
    .await
}

/// Opens the system's print dialog on what the web view shows to a printer.
#[tauri::command]
#[specta::specta]
pub async fn print_window(window: WebviewWindow) -> Result<()> {
    window.print().map_err(|_| AppError::Internal)
}

async fn lay_out(
    queue: &Queue,
    PrintJob { subject, paper, words, then }: PrintJob,
) -> Result<Document> {
    let (on_board, record) = ask(queue, |app| Ok(app.snapshot())).await?;
    aside(move || {
        let fonts = &mut *FONTS.lock().unwrap_or_else(PoisonError::into_inner);
        let fonts = match fonts {
            Some(fonts) => fonts,
            None => fonts.insert(Fonts::of_system()?),
        };
        let mut sheets = |subject, words: Words| {
            Ok(match subject {
                PrintSubject::Grids { boxes, start, players, per_page, seed } => {
                    let shape = boxes.checked()?;
                    let grids = Grids { grid: shape.grid(), start, players, per_page, seed };
                    grids.lay_out_shape(&shape, fonts, paper, &words)?
                }
                PrintSubject::Position { game, .. } if game != on_board => {
                    return Err(AppError::Stale);
                }
                PrintSubject::Position { owners, .. } => {
                    Diagram { game: record.game(), owners: &owners }.lay_out(fonts, paper, &words)
                }
                PrintSubject::Sketch { sketch, owners } => {
                    Diagram { game: &sketch.game()?, owners: &owners }.lay_out(fonts, paper, &words)
                }
                PrintSubject::Puzzles { puzzles } => puzzles.lay_out(fonts, paper, &words)?,
                PrintSubject::Table { table } => table.lay_out(fonts, paper, &words),
                PrintSubject::Certificates { certificates } => {
                    Certificate::lay_out(&certificates, fonts, paper, &words)
                }
            })
        };
        let first = sheets(subject, words)?;
        then.into_iter()
            .try_fold(first, |all, (subject, words)| Ok(all.followed_by(sheets(subject, words)?)))
    })
    .await
}

/// The paper of the region that the system's formats are set to.
#[tauri::command]
#[specta::specta]
pub fn usual_paper() -> Paper {
    let from_variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_PAPER", "LANG"]
        .into_iter()
        .find_map(from_variable)
        .or_else(sys_locale::get_locale);
    let is_letter = |locale: String| {
        locale.split(['-', '_', '.', '@']).any(|part| LETTER_REGIONS.contains(&part))
    };
    if locale.is_some_and(is_letter) { Paper::Letter } else { Paper::A4 }
}
