//! The desktop host of the app: its window, commands, dialogs, menus and threads.

mod desktop;
mod queue;
mod thinker;

pub use desktop::run;
