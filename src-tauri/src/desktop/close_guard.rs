//! The window closes only once the app has agreed, having saved what it can.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use tauri::{AppHandle, Manager, Window, WindowEvent};

use crate::queue::Queue;

/// A window manager resizes when it pleases, and says nothing if the size stays the same.
const TIME_TO_RESIZE: Duration = Duration::from_millis(400);
const TIME_TO_SAVE: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct CloseGuard {
    has_agreed: AtomicBool,
}

pub fn on_window_event(window: &Window, event: &WindowEvent) {
    let WindowEvent::CloseRequested { api, .. } = event else { return };
    if window.state::<CloseGuard>().has_agreed.load(Ordering::Relaxed) {
        return;
    }
    let closing = window.clone();
    let is_asked = window.state::<Queue>().push(move |app| {
        if app.close() {
            closing.state::<CloseGuard>().has_agreed.store(true, Ordering::Relaxed);
            return_to_plain_size(&closing);
            let _ = closing.close();
        }
    });
    if is_asked {
        api.prevent_close();
    }
}

/// macOS quits from the Dock without asking the window.
pub fn on_exit(app: &AppHandle) {
    if !app.state::<CloseGuard>().has_agreed.load(Ordering::Relaxed) {
        let (report, closed) = mpsc::channel();
        app.state::<Queue>().push(move |app| {
            let _ = report.send(app.close());
        });
        let _ = closed.recv_timeout(TIME_TO_SAVE);
    }
}

/// The size at closing is kept for the next launch, which starts with no menu bar.
fn return_to_plain_size(window: &Window) {
    if cfg!(windows) {
        let _ = window.app_handle().remove_menu();
    }
    // macOS remembers the size beneath a full screen by itself.
    if !cfg!(target_os = "macos") && window.is_fullscreen().unwrap_or(false) {
        let _ = window.set_fullscreen(false);
        thread::sleep(TIME_TO_RESIZE);
    }
}
