use store::Millis;

use crate::thinking::Question;
use crate::view::StateChanged;

/// What the app needs from the program around it.
pub trait Host {
    fn now(&self) -> Millis;

    fn announce(&self, event: StateChanged);

    /// Asks for the computer's move. The answer comes later, through `App::computer_moved`.
    fn think(&self, question: Question);

    /// A game has ended, or one has come on the board or back into play. What the computer and
    /// the coach have learnt is then not worth its memory.
    fn forget_searches(&self);

    /// Runs a job that waits for the disk where it holds up no move.
    fn in_background(&self, job: Box<dyn FnOnce() + Send>);
}
