//! The journey: a row of lands, each with a character and a path of short stops.

mod map;
mod route;
mod stars;

pub use self::map::{Journey, StopStatus, StopTask};
pub(crate) use self::route::{Stop, Task, find, of_game, stops};
pub use self::stars::Reward;
pub(crate) use self::stars::{extra_boxes, gain_from, stars_after};
