//! The commands that show a native file dialog. Their paths never come from the web view.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use specta::Type;
use tauri::{Manager, State, WebviewWindow, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, MessageDialogButtons, MessageDialogKind};

use super::jobs::{aside, ask};
use crate::queue::Queue;
use app::error::{Result, file_name};

pub(super) const EXTENSION: &str = "dab";
/// What the games of other programs come as.
const FOREIGN_EXTENSIONS: [&str; 3] = ["txt", "json", "pgn"];

/// What a dialog lists: its filter's name for people, and the extension without a dot.
#[derive(Clone, Copy)]
pub(super) struct FileKind<'a> {
    pub name: &'a str,
    pub extension: &'a str,
    /// Those that it lists besides.
    pub others: &'a [&'a str],
}

/// The words for the native dialogs, from the UI's catalogue.
#[derive(Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct DialogText {
    title: String,
    /// What the files on offer are called.
    kind_name: String,
    all_files: String,
    suggested_name: String,
    replace_question: String,
    replace: String,
    cancel: String,
}

impl DialogText {
    pub(super) fn kind(&self, extension: &'static str) -> FileKind<'_> {
        FileKind { name: &self.kind_name, extension, others: &[] }
    }

    pub(super) fn suggestion(&self, kind: FileKind) -> String {
        safe_file_name(&self.suggested_name, kind.extension)
    }
}

/// Returns false if the user cancelled.
#[tauri::command]
#[specta::specta]
pub async fn open_game(
    window: WebviewWindow,
    queue: State<'_, Queue>,
    text: DialogText,
) -> Result<bool> {
    let folder = ask(&queue, |app| Ok(app.last_folder())).await?;
    let chosen = wait(move || {
        let kind = FileKind { others: &FOREIGN_EXTENSIONS, ..text.kind(EXTENSION) };
        choose_file(&window, &text, kind, folder.as_deref())
    });
    let Some(path) = chosen.await? else { return Ok(false) };
    ask(&queue, move |app| app.open(&path).map(|()| true)).await
}

/// Saves to the game's own file, or asks for one. Returns its name, or null if the user cancelled.
#[tauri::command]
#[specta::specta]
pub async fn save_game(
    window: WebviewWindow,
    queue: State<'_, Queue>,
    save_as: bool,
    text: DialogText,
) -> Result<Option<String>> {
    let ((game, record), source, folder) =
        ask(&queue, |app| Ok((app.snapshot(), app.source(), app.last_folder()))).await?;
    let chosen = wait(move || match source {
        Some(source) if !save_as && source.is_unchanged() => Some(source.path),
        source => {
            let name = source
                .map_or_else(|| text.suggestion(text.kind(EXTENSION)), |old| file_name(&old.path));
            choose_save_path(&window, &text, text.kind(EXTENSION), folder, name)
        }
    });
    let Some(path) = chosen.await? else { return Ok(None) };
    ask(&queue, move |app| app.save(game, &record, &path).map(|()| Some(file_name(&path)))).await
}

pub(super) async fn wait(
    dialog: impl FnOnce() -> Option<PathBuf> + Send + 'static,
) -> Result<Option<PathBuf>> {
    aside(|| Ok(dialog())).await
}

pub(super) fn file_dialog(
    window: &WebviewWindow,
    text: &DialogText,
    kind: FileKind,
    folder: Option<&Path>,
) -> FileDialogBuilder<Wry> {
    let dialog = window.dialog().file().set_parent(window).set_title(&text.title);
    let dialog = dialog.add_filter(kind.name, &[&[kind.extension], kind.others].concat());
    let usual = [window.path().document_dir(), window.path().home_dir()].into_iter().flatten();
    match folder.map(Path::to_owned).into_iter().chain(usual).find(|folder| folder.is_dir()) {
        Some(folder) => dialog.set_directory(folder),
        None => dialog,
    }
}

pub(super) fn choose_file(
    window: &WebviewWindow,
    text: &DialogText,
    kind: FileKind,
    folder: Option<&Path>,
) -> Option<PathBuf> {
    let dialog = file_dialog(window, text, kind, folder).add_filter(&text.all_files, &["*"]);
    dialog.blocking_pick_file()?.into_path().ok()
}

pub(super) fn choose_save_path(
    window: &WebviewWindow,
    text: &DialogText,
    kind: FileKind,
    mut folder: Option<PathBuf>,
    mut name: String,
) -> Option<PathBuf> {
    loop {
        let dialog = file_dialog(window, text, kind, folder.as_deref()).set_file_name(name);
        let typed = dialog.blocking_save_file()?.into_path().ok()?;
        // GTK adds no extension, so it has not asked about replacing the file that has one.
        let path = with_extension(&typed, kind.extension);
        if path == typed || !path.exists() || confirm_replace(window, text, &path) {
            return Some(path);
        }
        (folder, name) = (path.parent().map(Path::to_owned), file_name(&path));
    }
}

pub(super) fn confirm_replace(window: &WebviewWindow, text: &DialogText, path: &Path) -> bool {
    (window.dialog().message(format!("{}\n\n{}", file_name(path), text.replace_question)))
        .parent(window)
        .title(&text.title)
        .kind(MessageDialogKind::Warning)
        .buttons(MessageDialogButtons::OkCancelCustom(text.replace.clone(), text.cancel.clone()))
        .blocking_show()
}

fn with_extension(path: &Path, wanted: &str) -> PathBuf {
    match path.extension() {
        Some(extension) if extension.eq_ignore_ascii_case(wanted) => path.to_owned(),
        _ => path.with_added_extension(wanted),
    }
}

/// The suggestion holds players' names, so it may have anything in it, at any length.
fn safe_file_name(suggestion: &str, extension: &str) -> String {
    let allowed = |c: &char| !c.is_control() && !r#"/\:*?"<>|"#.contains(*c);
    let name: String = suggestion.chars().filter(allowed).take(60).collect();
    format!("{}.{extension}", name.trim_matches([' ', '.']))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_extension_is_added_but_never_swapped() {
        for (typed, saved) in
            [("game", "game.dab"), ("game.DAB", "game.DAB"), ("Dec. 25", "Dec. 25.dab")]
        {
            assert_eq!(with_extension(Path::new(typed), "dab"), Path::new(saved));
        }
    }

    #[test]
    fn names_cannot_steer_the_suggested_file() {
        assert_eq!(safe_file_name("../<h1>Ava</h1> and Zoë\0", "dab"), "h1Avah1 and Zoë.dab");
        assert!(safe_file_name(&"👧".repeat(400), "dab").len() <= 255);
    }
}
