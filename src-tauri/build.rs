//! Gives Tauri an app manifest. Without one, any web view may call any of the app's commands.

use std::path::Path;
use std::{env, fs};

use tauri_build::{AppManifest, Attributes};

const API: &str = "src/desktop/bindings.rs";

fn main() {
    println!("cargo:rerun-if-changed={API}");
    let api = fs::read_to_string(API).expect("the list of commands can be read");
    // `capabilities/main.json` grants this to the window.
    let permission = format!(
        "[[permission]]\nidentifier = \"allow-api\"\ncommands.allow = {:?}\n",
        command_names(&api)
    );
    let file = Path::new(&env::var("OUT_DIR").expect("Cargo sets OUT_DIR")).join("api.toml");
    fs::write(&file, permission).expect("OUT_DIR can be written");

    let pattern = glob::Pattern::escape(&file.to_string_lossy());
    let manifest = AppManifest::new().permissions_path_pattern(pattern.leak());
    if let Err(error) = tauri_build::try_build(Attributes::new().app_manifest(manifest)) {
        panic!("{error:#}");
    }
}

fn command_names(api: &str) -> Vec<&str> {
    let (list, _) =
        (api.split_once("collect_commands![").and_then(|(_, rest)| rest.split_once(']')))
            .expect("the commands are listed in collect_commands![…]");
    list.lines()
        .filter_map(|line| Some(line.trim().strip_suffix(',')?.rsplit_once("::")?.1))
        .collect()
}
