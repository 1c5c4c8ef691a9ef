//! The journey: a row of lands, each with a character and a path of short stops.

mod map;
mod route;
mod stars;

pub(crate) use self::map::is_reached;
pub use self::map::{Journey, StopStatus};
pub(crate) use self::route::{Stop, Task, find, stops};
pub use self::stars::Reward;
pub(crate) use self::stars::{extra_boxes, note_game, stars_after};
