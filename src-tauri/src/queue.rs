//! The one thread that owns the session, and so puts all changes in order.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use app::session::Session;

type Job = Box<dyn FnOnce(&mut Session) + Send>;

const AUTOSAVE_RETRY: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub struct Queue(Sender<Job>);

/// The far end of a [`Queue`], where jobs wait until there is a session.
pub struct Jobs(mpsc::Receiver<Job>);

pub fn new() -> (Queue, Jobs) {
    let (sender, receiver) = mpsc::channel();
    (Queue(sender), Jobs(receiver))
}

impl Queue {
    pub fn push(&self, job: impl FnOnce(&mut Session) + Send + 'static) {
        // The thread outlives every sender.
        let _ = self.0.send(Box::new(job));
    }
}

impl Jobs {
    pub fn serve(self, start: impl FnOnce() -> Session + Send + 'static) {
        thread::spawn(move || {
            let mut session = start();
            let mut retry_at = Instant::now() + AUTOSAVE_RETRY;
            loop {
                match self.0.recv_timeout(retry_at.saturating_duration_since(Instant::now())) {
                    // A bug in one job fails that job, and leaves the game playable.
                    Ok(job) => drop(catch_unwind(AssertUnwindSafe(|| job(&mut session)))),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return,
                }
                if Instant::now() >= retry_at {
                    session.retry_autosave();
                    retry_at = Instant::now() + AUTOSAVE_RETRY;
                }
            }
        });
    }
}
