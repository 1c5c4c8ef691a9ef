//! Studies: what is worked out on the analysis board, with its variations and comments.
//!
//! A place in a study is the lines that lead to it from its start, so no edit can renumber it.

mod file;
mod history;
pub(crate) mod shelf;
mod source;
mod tree;
mod view;

pub(crate) use self::history::{History, Version};
pub use self::source::StudySource;
pub use self::tree::{MAX_COMMENT_LENGTH, Study, StudyEdit};
pub use self::view::{StudyCard, StudyView};
