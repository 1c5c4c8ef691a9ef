//! The window closes only once the app has agreed, having saved what it can.

use std::sync::atomic::{AtomicBool, Ordering};

use tauri::{Manager, Window, WindowEvent};

use crate::queue::Queue;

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
            let _ = closing.close();
        }
    });
    if is_asked {
        api.prevent_close();
    }
}
