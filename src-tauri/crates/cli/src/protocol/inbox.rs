//! The commands, read ahead on a thread of their own so that `stop` is heard during a search.

use std::collections::VecDeque;
use std::io;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use engine::Cancel;

use super::say;
use crate::input::{self, TextLine};

/// How many commands are read ahead. It bounds the memory that a flood of them takes.
const READ_AHEAD: usize = 1024;

pub struct Command {
    pub line: TextLine,
    /// Set by the next `stop`, as soon as that is read.
    pub stop: Cancel,
}

pub struct Inbox {
    incoming: Receiver<io::Result<Command>>,
    /// Those that came during `go infinite`.
    held: VecDeque<Command>,
}

impl Command {
    pub fn is(&self, name: &str) -> bool {
        matches!(&self.line, TextLine::Text(text) if text.split_whitespace().next() == Some(name))
    }
}

impl Inbox {
    pub fn of_stdin() -> Inbox {
        let (sender, incoming) = mpsc::sync_channel(READ_AHEAD);
        thread::spawn(move || {
            let (mut stdin, mut stop) = (io::stdin().lock(), Cancel::default());
            while let Some(line) = input::read_line(&mut stdin).transpose() {
                let command = line.map(|line| Command { line, stop: stop.clone() });
                if command.as_ref().is_ok_and(|command| command.is("stop")) {
                    std::mem::take(&mut stop).cancel();
                }
                if sender.send(command).is_err() {
                    break;
                }
            }
        });
        Inbox { incoming, held: VecDeque::new() }
    }

    /// None at the end of the input.
    pub fn next(&mut self) -> io::Result<Option<Command>> {
        self.held.pop_front().map(Ok).or_else(|| self.incoming.recv().ok()).transpose()
    }

    /// Returns at `stop`, `quit` or the end of the input, since nothing else would end the search.
    /// It answers `isready` meanwhile, and keeps the other commands for afterwards.
    pub fn wait_for_stop(&mut self) -> io::Result<()> {
        let mut later = VecDeque::new();
        while let Some(command) = self.next()? {
            if command.is("isready") {
                say("readyok")?;
                continue;
            }
            let is_last = command.is("stop") || command.is("quit");
            later.push_back(command);
            if is_last {
                break;
            }
        }
        later.append(&mut self.held);
        self.held = later;
        Ok(())
    }
}
