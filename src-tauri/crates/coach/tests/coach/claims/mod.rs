//! Each claim of the coach, restated from the rules alone. The quick tests and the audit share it.

pub mod chances;
pub mod facts;
pub mod games;
pub mod ideas;
pub mod naive;
pub mod oracle;
pub mod overviews;
pub mod walkthroughs;

/// Fails a check with the condition's own text.
macro_rules! ensure {
    ($($condition:expr),+ $(,)?) => {{
        $(if !$condition {
            return Err(stringify!($condition).to_owned());
        })+
    }};
}
pub(crate) use ensure;

pub type Check = Result<(), String>;
