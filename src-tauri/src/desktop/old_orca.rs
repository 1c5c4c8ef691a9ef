//! Before version 47, Orca ignores the live regions of a WebKit page. It does speak each new
//! accessible name of the window, which is not its title, so the page's news goes there.

use std::process::Command;

use app::error::Result;
use tauri::WebviewWindow;

use super::jobs::aside;

const FIRST_WITH_LIVE_REGIONS: u32 = 47;

/// Whether the Orca that is installed needs `announce`.
#[tauri::command]
#[specta::specta]
pub async fn has_old_orca() -> Result<bool> {
    let answer = aside(|| Ok(Command::new("orca").arg("--version").output())).await?;
    Ok(answer.is_ok_and(|it| is_old(&String::from_utf8_lossy(&it.stdout))))
}

#[tauri::command]
#[specta::specta]
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
pub fn announce(window: WebviewWindow, text: String) {
    #[cfg(target_os = "linux")]
    if let Ok(frame) = window.gtk_window() {
        gtk_frame::announce(&frame, &text);
    }
}

fn is_old(version: &str) -> bool {
    let major = version.split('.').next().and_then(|number| number.trim().parse::<u32>().ok());
    major.is_some_and(|major| major < FIRST_WITH_LIVE_REGIONS)
}

#[cfg(target_os = "linux")]
mod gtk_frame {
    use std::sync::Once;

    use gtk::ApplicationWindow;
    use gtk::prelude::*;

    pub fn announce(frame: &ApplicationWindow, text: &str) {
        // Coming back to the window, a listener should hear its title.
        static WATCH: Once = Once::new();
        WATCH.call_once(|| {
            frame.connect_is_active_notify(|frame| {
                if !frame.is_active() {
                    rename(frame, &frame.title().unwrap_or_default());
                }
            });
        });
        if frame.is_active() {
            rename(frame, &text.replace('\0', ""));
        }
    }

    fn rename(frame: &ApplicationWindow, name: &str) {
        let Some(accessible) = frame.accessible() else { return };
        // Orca passes over a name that has not changed.
        let is_same = accessible.name().is_some_and(|old| old == name);
        accessible.set_name(&format!("{name}{}", if is_same { " " } else { "" }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_version_before_47_is_old() {
        let answers = ["43.1\n", "3.38.2\n", "46.alpha\n", "47.0\n", "Orca version 49.1", ""];
        assert_eq!(answers.map(is_old), [true, true, true, false, false, false]);
    }
}
