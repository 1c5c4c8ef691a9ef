//! The one thread that owns the app, and so puts all changes in order.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use app::App;

type Job = Box<dyn FnOnce(&mut App) + Send>;

const TEND_EVERY: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub struct Queue(Sender<Job>);

/// The far end of a [`Queue`], where jobs wait until the app has started.
pub struct Jobs(mpsc::Receiver<Job>);

pub fn new() -> (Queue, Jobs) {
    let (sender, receiver) = mpsc::channel();
    (Queue(sender), Jobs(receiver))
}

impl Queue {
    /// False if the app has failed to start.
    pub fn push(&self, job: impl FnOnce(&mut App) + Send + 'static) -> bool {
        self.0.send(Box::new(job)).is_ok()
    }
}

impl Jobs {
    pub fn serve(self, start: impl FnOnce() -> App + Send + 'static) {
        thread::spawn(move || {
            let mut app = start();
            let mut tend_at = Instant::now() + TEND_EVERY;
            loop {
                match self.0.recv_timeout(tend_at.saturating_duration_since(Instant::now())) {
                    Ok(job) => run(&mut app, job),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return,
                }
                if Instant::now() >= tend_at {
                    run(&mut app, App::tend);
                    tend_at = Instant::now() + TEND_EVERY;
                }
            }
        });
    }
}

/// A bug in one job fails that job, and leaves the game playable.
fn run(app: &mut App, job: impl FnOnce(&mut App)) {
    let _ = catch_unwind(AssertUnwindSafe(|| {
        job(app);
        app.settle();
    }));
}
