//! Man pages and shell completions, made from the same definitions as `--help`.
//!
//! This is a test so that `dab` need not carry the generators or a command to run them.
//! `npm run package` keeps the files by naming a folder in `DAB_MANUALS`.

use std::path::{Path, PathBuf};
use std::{env, fs};

use clap::{Command, CommandFactory};
use clap_complete::Shell;

#[test]
fn the_man_pages_and_completions_cover_every_option() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = env::var_os("DAB_MANUALS").map_or(scratch.path().to_owned(), PathBuf::from);
    let dab = crate::Command::command;
    clap_mangen::generate_to(dab(), &folder).unwrap();
    let completions = [Shell::Bash, Shell::Zsh, Shell::Fish].map(|shell| {
        let file = clap_complete::generate_to(shell, &mut dab(), "dab", &folder).unwrap();
        (shell, fs::read_to_string(file).unwrap())
    });
    assert_covered(&dab(), "dab", &folder, &completions);
}

fn assert_covered(command: &Command, name: &str, folder: &Path, completions: &[(Shell, String)]) {
    let page = fs::read_to_string(folder.join(format!("{name}.1"))).unwrap().replace("\\-", "-");
    for option in command.get_arguments().filter(|option| !option.is_hide_set()) {
        let Some(long) = option.get_long() else { continue };
        assert!(mentions(&page, &format!("--{long}")), "{name}(1) lacks --{long}");
        for (shell, script) in completions {
            let prefix = if *shell == Shell::Fish { "-l " } else { "--" };
            assert!(mentions(script, &format!("{prefix}{long}")), "{shell} lacks --{long}");
        }
    }
    for inner in command.get_subcommands() {
        assert_covered(inner, &format!("{name}-{}", inner.get_name()), folder, completions);
    }
}

/// Not as the start of a longer option.
fn mentions(text: &str, option: &str) -> bool {
    let goes_on = |rest: &str| rest.starts_with(|c: char| c.is_alphanumeric() || c == '-');
    text.split(option).skip(1).any(|rest| !goes_on(rest))
}
