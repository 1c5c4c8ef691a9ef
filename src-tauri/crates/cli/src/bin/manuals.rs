//! Writes `dab`'s man pages and shell completions into a folder, for `npm run package`.

use std::path::{Path, PathBuf};
use std::{env, io};

use clap_complete::Shell;

fn main() -> io::Result<()> {
    write_into(Path::new(&env::args_os().nth(1).unwrap_or(".".into()))).map(drop)
}

/// Returns each shell's file.
fn write_into(folder: &Path) -> io::Result<Vec<(Shell, PathBuf)>> {
    clap_mangen::generate_to(cli::definition(), folder)?;
    let write = |shell| {
        Ok((shell, clap_complete::generate_to(shell, &mut cli::definition(), "dab", folder)?))
    };
    [Shell::Bash, Shell::Zsh, Shell::Fish].into_iter().map(write).collect()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use clap::Command;

    use super::*;

    #[test]
    fn the_man_pages_and_completions_cover_every_option() {
        let folder = tempfile::tempdir().unwrap();
        let files = write_into(folder.path()).unwrap().into_iter();
        let completions: Vec<_> =
            files.map(|(shell, file)| (shell, fs::read_to_string(file).unwrap())).collect();
        assert_covered(&cli::definition(), "dab", folder.path(), &completions);
    }

    fn assert_covered(
        command: &Command,
        name: &str,
        folder: &Path,
        completions: &[(Shell, String)],
    ) {
        let page =
            fs::read_to_string(folder.join(format!("{name}.1"))).unwrap().replace("\\-", "-");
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
}
