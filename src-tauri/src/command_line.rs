//! What the app's own command line asks for, before any window is made.

use std::ffi::OsStr;

pub const FORGET_PIN: &str = "--forget-pin";

const HELP: &str = "Dots and Boxes, the pencil-and-paper game.

Usage: dots-and-boxes [OPTIONS] [FILE]...

Arguments:
  [FILE]...  Games or studies to open

Options:
      --forget-pin  Remove the PIN that guards Classroom rules
  -h, --help        Print help
  -V, --version     Print version

For use in a terminal, see `dab --help`.";

/// The text that the arguments ask for in place of a window.
pub fn answer(arguments: &[impl AsRef<OsStr>]) -> Option<String> {
    arguments.iter().find_map(|argument| match argument.as_ref().to_str()? {
        "-h" | "--help" => Some(HELP.into()),
        "-V" | "--version" => Some(format!("dots-and-boxes {}", env!("CARGO_PKG_VERSION"))),
        _ => None,
    })
}

/// The window library panics without one.
pub fn check_display() -> Result<(), &'static str> {
    #[cfg(target_os = "linux")]
    gtk::init().map_err(|_| {
        "there is no screen to open a window on: neither DISPLAY nor WAYLAND_DISPLAY names one. \
        For use in a terminal, see `dab --help`."
    })?;
    Ok(())
}
