//! Warns once before the window closes on moves that the autosave could not write.

use std::sync::atomic::{AtomicBool, Ordering};

use tauri::{Manager, Window, WindowEvent};

use crate::queue::Queue;
use app::error::AppError;
use app::view::{Change, StateChanged};

#[derive(Default)]
pub struct CloseGuard {
    unsaved_moves: AtomicBool,
}

impl CloseGuard {
    pub fn watch(&self, event: &StateChanged) {
        let failing = event.status.autosave_error.is_some();
        if !failing || matches!(event.change, Change::Played { .. }) {
            self.unsaved_moves.store(failing, Ordering::Relaxed);
        }
    }
}

pub fn on_window_event(window: &Window, event: &WindowEvent) {
    if let WindowEvent::CloseRequested { api, .. } = event
        && window.state::<CloseGuard>().unsaved_moves.swap(false, Ordering::Relaxed)
    {
        api.prevent_close();
        window.state::<Queue>().push(|session| session.set_problem(Some(AppError::ClosingUnsaved)));
    }
}
