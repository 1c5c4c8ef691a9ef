//! Speech on Linux, whose web view has none, through Speech Dispatcher's `spd-say`.

use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, PoisonError};

#[derive(Default)]
pub struct Voice {
    /// The `spd-say` that was started last.
    latest: Mutex<Option<Child>>,
}

impl Voice {
    /// False also where `spd-say` is not installed.
    pub fn speaks(language: &str) -> bool {
        let listing = spd_say().args(["--list-synthesis-voices"]).stdout(Stdio::piped()).output();
        listing.is_ok_and(|it| lists(&String::from_utf8_lossy(&it.stdout), language))
    }

    /// Cuts short whatever this app was saying. With no text, that is all.
    pub fn say(&self, text: &str, language: &str) {
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(mut earlier) = latest.take() {
            let _ = earlier.kill().and_then(|()| earlier.wait());
        }
        // Each message of the priority "text" ends the one before, and spares a screen reader's.
        let options = ["--priority", "text", "--rate", "-15", "--language", code_of(language)];
        *latest = spd_say().args(options).args(["--", &format!("{text} ")]).spawn().ok();
    }
}

fn spd_say() -> Command {
    let mut command = Command::new("spd-say");
    command.args(["--application-name", "dots-and-boxes"]);
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

/// eSpeak NG, the usual synthesiser, calls Mandarin by its own code.
fn code_of(language: &str) -> &str {
    if language == "zh" { "cmn" } else { language }
}

/// After a heading, each row is a voice's name, its language and its variant.
fn lists(listing: &str, language: &str) -> bool {
    let tags = listing.lines().skip(1).filter_map(|row| row.split_whitespace().nth_back(1));
    tags.filter_map(|tag| tag.split(['-', '_']).next()).any(|tag| tag == code_of(language))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_is_found_by_its_tag_and_not_by_a_voices_name() {
        let listing = "  NAME  LANGUAGE  VARIANT\n  English (America)  en-US  none\n  \
                       Chinese (Mandarin, latin as English)  cmn  none\n  de Vries  nl  Alex\n";
        let spoken = ["en", "zh", "de", "fr"].map(|language| lists(listing, language));
        assert_eq!(spoken, [true, true, false, false]);
    }
}
