//! The list of commands and events, from which the TypeScript bindings are generated.

use record::{Colour, Level, MAX_NAME_LENGTH};
use rules::{Grid, Setup};
use serde_json::json;
use tauri_specta::{Builder, collect_commands, collect_events};

use super::{coaching, commands, dialogs, family, library, text_size};
use crate::storage::Settings;
use crate::view::StateChanged;

pub fn api() -> Builder<tauri::Wry> {
    Builder::new()
        .commands(collect_commands![
            commands::query_game,
            commands::make_move,
            commands::reset_game,
            commands::allow_take_backs,
            commands::undo_move,
            commands::redo_move,
            commands::skip_ahead,
            commands::time_up,
            commands::finish_game,
            commands::start_lines,
            commands::list_recent,
            commands::open_recent,
            commands::game_text,
            commands::paste_game,
            commands::dismiss_problem,
            commands::query_settings,
            commands::set_settings,
            commands::system_languages,
            coaching::replay_sketch,
            coaching::parse_position,
            coaching::play_on,
            coaching::query_overview,
            coaching::ask_hint,
            coaching::review_game,
            coaching::try_again,
            coaching::best_play,
            coaching::analyse,
            coaching::cancel_coach,
            coaching::list_exercises,
            coaching::open_exercise,
            coaching::attempt_exercise,
            coaching::exercise_hint,
            dialogs::open_game,
            dialogs::save_game,
            library::list_games,
            library::read_game,
            library::resume_game,
            library::discard_game,
            library::recover_game,
            library::erase_deleted,
            library::back_up,
            library::restore_backup,
            family::list_profiles,
            family::save_profile,
            family::delete_profile,
            family::query_career,
            text_size::zoom_text,
        ])
        .events(collect_events![StateChanged])
        .constant("COLOURS", Colour::ALL)
        .constant("DEFAULT_SETTINGS", Settings::default())
        .constant("LEVELS", Level::ALL)
        .constant(
            "LIMITS",
            json!({
                "minBoxes": Grid::BOXES_PER_SIDE.start(),
                "maxBoxes": Grid::BOXES_PER_SIDE.end(),
                "minPlayers": Setup::PLAYERS.start(),
                "maxPlayers": Setup::PLAYERS.end(),
                "nameLength": MAX_NAME_LENGTH,
            }),
        )
        .disable_serde_phases()
}

#[cfg(test)]
mod tests {
    use std::path::Path;
    use std::{env, fs};

    #[test]
    fn the_typescript_bindings_are_current() {
        let committed = Path::new(env!("CARGO_MANIFEST_DIR")).join("../ui/backend/bindings.ts");
        let folder = tempfile::tempdir().unwrap();
        let fresh = folder.path().join("bindings.ts");
        super::api().export(specta_typescript::Typescript::default(), &fresh).unwrap();
        if env::var_os("UPDATE_BINDINGS").is_some() {
            fs::copy(&fresh, &committed).unwrap();
        }
        let read = |path| fs::read_to_string(path).unwrap().replace("\r\n", "\n");
        assert!(read(&fresh) == read(&committed), "the bindings are stale: run `npm run bindings`");
    }
}
