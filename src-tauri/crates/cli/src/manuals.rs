//! Man pages and shell completions, made from the same definitions as `--help`.
//!
//! This is a test so that `dab` need not carry the generators or a command to run them.
//! `npm run package` keeps the files by naming a folder in `DAB_MANUALS`.

use std::path::PathBuf;
use std::{env, fs};

use clap::CommandFactory;
use clap_complete::Shell;

#[test]
fn the_man_pages_and_completions_cover_every_option() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = env::var_os("DAB_MANUALS").map_or(scratch.path().to_owned(), PathBuf::from);
    let dab = crate::Command::command;
    clap_mangen::generate_to(dab(), &folder).unwrap();
    let completions = [Shell::Bash, Shell::Zsh, Shell::Fish].map(|shell| {
        let file = clap_complete::generate_to(shell, &mut dab(), "dab", &folder).unwrap();
        fs::read_to_string(file).unwrap()
    });

    for command in dab().get_subcommands() {
        let page = fs::read_to_string(folder.join(format!("dab-{}.1", command.get_name())));
        let page = page.unwrap().replace("\\-", "-");
        for option in command.get_arguments().filter(|option| !option.is_hide_set()) {
            let Some(long) = option.get_long() else { continue };
            assert!(page.contains(&format!("--{long}")), "dab-{command}(1) lacks --{long}");
            assert!(completions.iter().all(|script| script.contains(long)), "--{long}");
        }
    }
}
