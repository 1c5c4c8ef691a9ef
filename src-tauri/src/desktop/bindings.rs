//! The list of commands and events. The TypeScript bindings are generated from it, and so is what
//! the window may call (`build.rs`).

use record::{Character, Colour, Level, MAX_NAME_LENGTH};
use rules::{Grid, Setup};
use serde_json::json;
use tauri_specta::{Builder, collect_commands, collect_events};

use super::{
    class, coaching, commands, copies, dialogs, family, host, journey, learning, library, menu_bar,
    old_orca, printing, reading, speech, starting, studies, tournaments,
};
use app::settings::Settings;

pub fn api() -> Builder<tauri::Wry> {
    Builder::new()
        .commands(collect_commands![
            commands::query_game,
            commands::make_move,
            commands::allow_take_backs,
            commands::undo_move,
            commands::redo_move,
            commands::skip_ahead,
            commands::time_up,
            commands::tick_clock,
            commands::finish_game,
            commands::list_recent,
            commands::open_recent,
            commands::game_text,
            commands::paste_game,
            reading::preview_text,
            reading::offered_text,
            commands::dismiss_problem,
            commands::query_settings,
            commands::set_settings,
            commands::change_settings,
            commands::system_languages,
            starting::reset_game,
            starting::rematch,
            starting::plan_game,
            starting::edit_plan,
            starting::fair_head_starts,
            starting::start_game,
            starting::most_head_start,
            starting::start_lines,
            starting::play_computer,
            starting::sit_down,
            starting::list_shapes,
            starting::keep_shape,
            starting::forget_shape,
            journey::query_journey,
            journey::start_stop,
            journey::wear_sticker,
            coaching::replay_sketch,
            coaching::parse_position,
            coaching::play_on,
            coaching::query_overview,
            coaching::ask_hint,
            coaching::review_game,
            coaching::try_again,
            coaching::best_play,
            coaching::analyse,
            coaching::sketch_text,
            coaching::study_game,
            coaching::judge_retry,
            coaching::evaluate,
            coaching::cancel_coach,
            coaching::explain_line,
            coaching::retry_hint,
            learning::list_exercises,
            learning::exercise_pictures,
            learning::open_exercise,
            learning::attempt_exercise,
            learning::count_chains,
            learning::exercise_hint,
            learning::query_practice,
            studies::open_study,
            studies::edit_study,
            studies::note_study_place,
            studies::list_studies,
            studies::delete_study,
            dialogs::open_game,
            dialogs::save_game,
            copies::save_copy,
            copies::save_study,
            copies::save_picture,
            library::list_games,
            library::read_game,
            library::resume_game,
            library::discard_game,
            library::recover_game,
            library::erase_deleted,
            library::back_up,
            library::restore_backup,
            library::restore_offered_backup,
            library::list_entries,
            library::open_entry,
            library::discard_entry,
            library::recover_entry,
            family::list_profiles,
            family::save_profile,
            family::delete_profile,
            family::query_career,
            family::add_profile,
            family::list_deleted_profiles,
            family::recover_profile,
            family::erase_profile,
            family::merge_profiles,
            family::reset_progress,
            class::preview_class,
            class::add_class,
            class::move_pupil,
            class::list_classes,
            class::query_report,
            class::has_pin,
            class::set_pin,
            class::unlock,
            copies::save_spreadsheet,
            tournaments::list_tournaments,
            tournaments::create_tournament,
            tournaments::query_tournament,
            tournaments::edit_tournament,
            tournaments::preview_attendance,
            tournaments::delete_tournament,
            tournaments::play_in_tournament,
            speech::list_read_to,
            speech::set_read_to,
            speech::has_voice,
            speech::speak,
            old_orca::has_old_orca,
            old_orca::announce,
            menu_bar::set_menu_bar,
            menu_bar::mark_menu_items,
            printing::preview_sheets,
            printing::export_sheets,
            printing::print_window,
            printing::usual_paper,
        ])
        .events(collect_events![host::StateChangedEvent, menu_bar::MenuPicked])
        .constant("VERSION", env!("CARGO_PKG_VERSION"))
        .constant("CHARACTERS", Character::ALL)
        .constant("COLOURS", Colour::ALL)
        .constant("DEFAULT_SETTINGS", Settings::default())
        .constant("LEVELS", Level::ALL)
        .constant("SKILLS", coach::Skill::ALL)
        .constant("STRENGTHS", app::family::strengths())
        .constant(
            "LIMITS",
            json!({
                "minBoxes": Grid::BOXES_PER_SIDE.start(),
                "maxBoxes": Grid::BOXES_PER_SIDE.end(),
                "minPlayers": Setup::PLAYERS.start(),
                "maxPlayers": Setup::PLAYERS.end(),
                "nameLength": MAX_NAME_LENGTH,
                "swissRounds": app::tournament::MOST_SWISS_ROUNDS,
                "commentLength": app::study::notebook::MAX_COMMENT_LENGTH,
            }),
        )
        .disable_serde_phases()
}

#[cfg(test)]
mod tests {
    use std::path::Path;
    use std::{env, fs};

    fn typescript() -> String {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("bindings.ts");
        super::api().export(specta_typescript::Typescript::default(), &file).unwrap();
        read(&file)
    }

    fn read(path: &Path) -> String {
        fs::read_to_string(path).unwrap().replace("\r\n", "\n")
    }

    #[test]
    fn the_typescript_bindings_are_current() {
        let committed = Path::new(env!("CARGO_MANIFEST_DIR")).join("../ui/backend/bindings.ts");
        let fresh = typescript();
        if env::var_os("UPDATE_BINDINGS").is_some() {
            fs::write(&committed, &fresh).unwrap();
        }
        assert!(fresh == read(&committed), "the bindings are stale: run `npm run bindings`");
    }

    #[test]
    fn the_window_is_granted_exactly_the_commands_in_the_bindings() {
        let typescript = typescript();
        let calls = typescript.split("__TAURI_INVOKE").skip(2);
        let names: Vec<_> = calls.filter_map(|call| call.split('"').nth(1)).collect();
        let permission = include_str!(concat!(env!("OUT_DIR"), "/api.toml"));
        assert!(permission.contains(&format!("{names:?}")), "{names:?} is not in {permission}");
    }
}
