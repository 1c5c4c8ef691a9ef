//! The native menu bar. The UI describes and words it, and runs what is picked.
//!
//! Shortcuts are only shown here. The web view hears every key first and knows whether a text
//! field or a dialog has a use for it.

use serde::{Deserialize, Serialize};
use specta::Type;
use tauri::menu::{
    AboutMetadata, CheckMenuItem, HELP_SUBMENU_ID, Menu, MenuEvent, MenuItem, MenuItemKind,
    PredefinedMenuItem, Submenu, WINDOW_SUBMENU_ID,
};
use tauri::{AppHandle, Wry};
use tauri_specta::Event;

use app::error::{AppError, Result};

#[derive(Deserialize, Type)]
pub struct NativeMenu {
    id: String,
    title: String,
    /// A rule is drawn between groups.
    groups: Vec<Vec<NativeItem>>,
}

#[derive(Deserialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum NativeItem {
    Command { id: String, label: String, shortcut: Option<Shortcut> },
    Switch { id: String, label: String },
    Standard { role: StandardRole, label: String },
}

#[derive(Deserialize, Type)]
pub struct Shortcut {
    /// Such as `CmdOrCtrl+Shift+S`.
    keys: String,
    /// The same in the user's language, for Windows, which does not word it.
    text: String,
}

/// What macOS does by itself.
#[derive(Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum StandardRole {
    About,
    Services,
    Hide,
    HideOthers,
    ShowAll,
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    SelectAll,
    FullScreen,
    Minimize,
    Zoom,
    Close,
}

#[derive(Deserialize, Type)]
pub struct ItemState {
    id: String,
    enabled: bool,
    ticked: bool,
}

/// The id of the item that was picked.
#[derive(Clone, Serialize, Deserialize, Type, Event)]
pub struct MenuPicked(String);

/// Replaces the menu bar, or with no menus takes it away. `open` moves the keyboard into it.
#[tauri::command]
#[specta::specta]
#[cfg_attr(target_os = "macos", expect(unused_variables))]
pub fn set_menu_bar(app: AppHandle, menus: Vec<NativeMenu>, open: bool) -> Result<()> {
    let outcome = if menus.is_empty() { app.remove_menu().map(drop) } else { show(&app, menus) };
    #[cfg(target_os = "linux")]
    let outcome = outcome.and_then(|()| gtk_bar::finish(&app, open));
    #[cfg(windows)]
    let outcome = outcome.and_then(|()| if open { windows_bar::enter(&app) } else { Ok(()) });
    outcome.map_err(|_| AppError::Internal)
}

/// Greys and ticks items in place, so that a menu which is open stays open.
#[tauri::command]
#[specta::specta]
pub fn mark_menu_items(app: AppHandle, states: Vec<ItemState>) -> Result<()> {
    app.menu().map_or(Ok(()), |bar| mark(&bar, &states)).map_err(|_| AppError::Internal)
}

pub fn on_menu_event(app: &AppHandle, event: MenuEvent) {
    let _ = MenuPicked(event.id.0).emit(app);
}

fn show(app: &AppHandle, menus: Vec<NativeMenu>) -> tauri::Result<()> {
    let bar = Menu::new(app)?;
    for NativeMenu { id, title, groups } in menus {
        // By these ids, macOS adds its list of windows and its search field.
        let id = match id.as_str() {
            "window" => WINDOW_SUBMENU_ID,
            "help" => HELP_SUBMENU_ID,
            other => other,
        };
        let menu = Submenu::with_id(app, id, title, true)?;
        for (index, group) in groups.into_iter().enumerate() {
            if index > 0 {
                menu.append(&PredefinedMenuItem::separator(app)?)?;
            }
            for item in group {
                menu.append(&build(app, item)?)?;
            }
        }
        bar.append(&menu)?;
    }
    app.set_menu(bar).map(drop)
}

fn build(app: &AppHandle, item: NativeItem) -> tauri::Result<MenuItemKind<Wry>> {
    Ok(match item {
        NativeItem::Command { id, label, shortcut } => {
            // Windows shows what follows a tab as a shortcut, without acting on it.
            let (label, keys) = match shortcut {
                Some(Shortcut { text, .. }) if cfg!(windows) => (format!("{label}\t{text}"), None),
                shortcut => (label, shortcut.map(|shortcut| shortcut.keys)),
            };
            MenuItemKind::MenuItem(MenuItem::with_id(app, id, label, true, keys)?)
        }
        NativeItem::Switch { id, label } => {
            MenuItemKind::Check(CheckMenuItem::with_id(app, id, label, true, false, None::<&str>)?)
        }
        NativeItem::Standard { role, label } => {
            MenuItemKind::Predefined(standard_item(app, role, Some(&label))?)
        }
    })
}

fn standard_item(
    app: &AppHandle,
    role: StandardRole,
    label: Option<&str>,
) -> tauri::Result<PredefinedMenuItem<Wry>> {
    use PredefinedMenuItem as Item;
    match role {
        // macOS fills in the rest from the bundle.
        StandardRole::About => Item::about(app, label, Some(AboutMetadata::default())),
        StandardRole::Services => Item::services(app, label),
        StandardRole::Hide => Item::hide(app, label),
        StandardRole::HideOthers => Item::hide_others(app, label),
        StandardRole::ShowAll => Item::show_all(app, label),
        StandardRole::Undo => Item::undo(app, label),
        StandardRole::Redo => Item::redo(app, label),
        StandardRole::Cut => Item::cut(app, label),
        StandardRole::Copy => Item::copy(app, label),
        StandardRole::Paste => Item::paste(app, label),
        StandardRole::SelectAll => Item::select_all(app, label),
        StandardRole::FullScreen => Item::fullscreen(app, label),
        StandardRole::Minimize => Item::minimize(app, label),
        StandardRole::Zoom => Item::zoom(app, label),
        StandardRole::Close => Item::close_window(app, label),
    }
}

fn mark(bar: &Menu<Wry>, states: &[ItemState]) -> tauri::Result<()> {
    for menu in bar.items()?.iter().filter_map(MenuItemKind::as_submenu) {
        for item in menu.items()? {
            let Some(state) = states.iter().find(|state| item.id().0 == state.id) else { continue };
            match item {
                MenuItemKind::MenuItem(item) => item.set_enabled(state.enabled)?,
                MenuItemKind::Check(item) => {
                    item.set_enabled(state.enabled)?;
                    item.set_checked(state.ticked)?;
                }
                _ => {}
            }
        }
    }
    Ok(())
}

#[cfg(target_os = "linux")]
mod gtk_bar {
    use gtk::prelude::*;
    use tauri::{AppHandle, Manager};

    pub fn finish(app: &AppHandle, open: bool) -> tauri::Result<()> {
        let Some(window) = app.get_webview_window("main") else { return Ok(()) };
        // GTK would take Ctrl+C before a text field could. The items still show their shortcuts.
        let frame = window.gtk_window()?;
        for group in gtk::accel_groups_from_object(&frame) {
            frame.remove_accel_group(&group);
        }
        let children = window.default_vbox()?.children();
        if let Some(bar) = children.iter().find_map(|child| child.downcast_ref::<gtk::MenuBar>()) {
            // Else the window's own dark colour shows through, under the theme's dark text.
            bar.style_context().add_class("background");
            if open {
                bar.select_first(false);
            }
        }
        Ok(())
    }
}

#[cfg(windows)]
mod windows_bar {
    use tauri::{AppHandle, Manager};
    use windows_sys::Win32::UI::WindowsAndMessaging::{PostMessageW, SC_KEYMENU, WM_SYSCOMMAND};

    /// As F10 would, if the web view had not taken it.
    pub fn enter(app: &AppHandle) -> tauri::Result<()> {
        let Some(window) = app.get_webview_window("main") else { return Ok(()) };
        // SAFETY: the handle is of a live window, and the message holds no pointer.
        unsafe { PostMessageW(window.hwnd()?.0, WM_SYSCOMMAND, SC_KEYMENU as usize, 0) };
        Ok(())
    }
}
