//! The desktop host of the app: its window, commands, dialogs, menus and threads.

pub mod command_line;
mod desktop;
mod queue;
mod thinker;
mod voice;

pub use desktop::run;
