//! The Tauri side: the window, its commands and the files that the desktop hands over.

mod bindings;
mod class;
mod close_guard;
mod coaching;
mod commands;
mod copies;
mod dialogs;
mod family;
mod host;
mod jobs;
mod journey;
mod learning;
mod library;
mod menu_bar;
mod old_orca;
mod printing;
mod reading;
mod speech;
mod starting;
mod studies;
mod tournaments;

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use tauri::{AppHandle, DragDropEvent, Manager, RunEvent, Url, WindowEvent};

use self::close_guard::CloseGuard;
use crate::command_line::FORGET_PIN;
use crate::queue::{self, Queue};
use crate::thinker;
use crate::voice::Voice;
use app::App;
use app::study::Adviser;

pub fn run() -> tauri::Result<()> {
    let api = bindings::api();
    let (queue, jobs) = queue::new();
    let app = tauri::Builder::default()
        .plugin(tauri_plugin_single_instance::init(|app, arguments, folder| {
            follow(app, arguments.into_iter().map(OsString::from).collect(), Path::new(&folder));
            if let Some(window) = app.get_webview_window("main") {
                let _ = window.unminimize().and_then(|()| window.set_focus());
            }
        }))
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_window_state::Builder::new().build())
        .manage(queue)
        .manage(CloseGuard::default())
        .on_window_event(close_guard::on_window_event)
        .on_menu_event(menu_bar::on_menu_event)
        .manage(Adviser::default())
        .manage(Voice::default())
        .invoke_handler(api.invoke_handler())
        .build(tauri::generate_context!())?;

    // Before the window exists, so that reading the game and starting the web view overlap.
    api.mount_events(&app);
    let folder = app.path().app_data_dir()?;
    let thinker = thinker::spawn(app.state::<Queue>().inner().clone());
    let host = host::Desktop { tauri: app.handle().clone(), thinker };
    jobs.serve(move || App::start(&folder, host));
    follow(app.handle(), env::args_os().collect(), Path::new(""));

    app.run(|app, event| match event {
        RunEvent::WindowEvent {
            event: WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }),
            ..
        } => {
            open_files(app, paths);
        }
        #[cfg(target_os = "macos")]
        RunEvent::Opened { urls } => {
            open_files(app, urls.iter().filter_map(|url| url.to_file_path().ok()).collect());
        }
        RunEvent::Exit => close_guard::on_exit(app),
        _ => {}
    });
    Ok(())
}

/// Does what a launch asks for, whether it is this one or a later one.
fn follow(app: &AppHandle, command_line: Vec<OsString>, folder: &Path) {
    if command_line.iter().any(|argument| argument == FORGET_PIN) {
        app.state::<Queue>().push(|app| {
            let problem = app.forget_pin().err();
            app.set_problem(problem);
        });
    }
    open_files(app, file_arguments(command_line.into_iter(), folder));
}

/// The last file ends up on the board, and the others in the library.
fn open_files(app: &AppHandle, paths: Vec<PathBuf>) {
    for path in paths {
        app.state::<Queue>().push(move |app| app.open_or_report(&path));
    }
}

/// The files on a command line. Some file managers pass `file:` URLs.
fn file_arguments(command_line: impl Iterator<Item = OsString>, folder: &Path) -> Vec<PathBuf> {
    let from_url = |argument: &OsString| {
        let url = Url::parse(argument.to_str()?).ok().filter(|url| url.scheme() == "file")?;
        url.to_file_path().ok()
    };
    (command_line.skip(1))
        .filter(|argument| !argument.as_encoded_bytes().starts_with(b"--"))
        .map(|argument| from_url(&argument).unwrap_or_else(|| folder.join(argument)))
        .collect()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn arguments_are_paths_or_file_urls_relative_to_their_launch() {
        let arguments =
            ["app", "--flag", "Zoë game.dab", "/games/a.dab", "file:///games/Zo%C3%AB%20b.dab"];
        assert_eq!(
            file_arguments(arguments.into_iter().map(OsString::from), Path::new("/home")),
            ["/home/Zoë game.dab", "/games/a.dab", "/games/Zoë b.dab"].map(PathBuf::from)
        );
    }
}
