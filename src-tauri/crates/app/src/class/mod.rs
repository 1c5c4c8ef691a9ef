//! A class of pupils: adding them from a list, and seeing how each is getting on.

mod list;
pub(crate) mod members;
mod pupils;
mod report;
mod spreadsheet;

pub use self::list::{ListChoices, MOST_NAMES, NameList};
pub use self::members::Class;
pub use self::pupils::ClassPreview;
pub(crate) use self::pupils::{add, preview};
pub use self::report::Report;
pub(crate) use self::report::slip;
pub use self::spreadsheet::{Cell, to_csv};
