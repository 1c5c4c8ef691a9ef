use store::Millis;

use crate::thinking::Question;
use crate::view::StateChanged;

/// What the app needs from the program around it.
pub trait Host {
    fn now(&self) -> Millis;

    fn announce(&self, event: StateChanged);

    /// Asks for the computer's move. The answer comes later, through `App::computer_moved`.
    fn think(&self, question: Question);

    /// A game has ended or left the board, so what the computer and the coach have learnt is of
    /// no more use.
    fn forget_searches(&self);

    /// Runs a job that waits for the disk where it holds up no move.
    fn in_background(&self, job: Box<dyn FnOnce() + Send>);
}
