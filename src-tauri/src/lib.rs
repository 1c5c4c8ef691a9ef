//! The desktop host of the app: its window, commands, dialogs, menus and threads.

mod desktop;
mod queue;
mod thinker;
mod voice;

pub use desktop::run;
