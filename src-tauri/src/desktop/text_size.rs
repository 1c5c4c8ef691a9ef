use tauri::{LogicalSize, Manager, WebviewWindow};

use crate::error::{AppError, Result};
use crate::storage::TextSize;

/// Enlarges the page, and keeps the window wide enough for it. Returns the zoom in percent.
#[tauri::command]
#[specta::specta]
pub fn zoom_text(window: WebviewWindow, size: TextSize) -> Result<u32> {
    let zoom = size.zoom();
    let narrowest =
        window.config().app.windows.first().and_then(|config| {
            Some(LogicalSize::new(config.min_width? * zoom, config.min_height?))
        });
    let zoomed = window.set_zoom(zoom).and_then(|()| window.set_min_size(narrowest));
    zoomed.map(|()| (zoom * 100.0) as u32).map_err(|_| AppError::Internal)
}
