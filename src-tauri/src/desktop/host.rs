use std::sync::mpsc::Sender;
use std::time::{SystemTime, UNIX_EPOCH};

use app::study::Adviser;
use app::thinking::Question;
use app::view::StateChanged;
use app::{Host, Millis};
use serde::Serialize;
use specta::Type;
use tauri::async_runtime::spawn_blocking;
use tauri::{AppHandle, Manager};
use tauri_specta::Event;

use crate::thinker::Task;

#[derive(Clone, Serialize, Type, Event)]
#[serde(transparent)]
#[tauri_specta(event_name = "state-changed")]
pub struct StateChangedEvent(StateChanged);

pub struct Desktop {
    pub tauri: AppHandle,
    pub thinker: Sender<Task>,
}

impl Host for Desktop {
    fn now(&self) -> Millis {
        SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_millis() as Millis)
    }

    fn announce(&self, event: StateChanged) {
        let _ = StateChangedEvent(event).emit(&self.tauri);
    }

    fn think(&self, question: Question) {
        let _ = self.thinker.send(Task::Think(question));
    }

    fn forget_searches(&self) {
        let _ = self.thinker.send(Task::Forget);
        let tauri = self.tauri.clone();
        spawn_blocking(move || tauri.state::<Adviser>().forget_searches());
    }

    fn in_background(&self, job: Box<dyn FnOnce() + Send>) {
        spawn_blocking(job);
    }
}
