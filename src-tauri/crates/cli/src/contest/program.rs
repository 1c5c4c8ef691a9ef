//! Another program that speaks the protocol. Its pipes are served by threads, so that nothing it
//! does or fails to do can hang the match.

use std::io::{self, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use rules::{Game, Line};

use super::process_tree::ProcessTree;
use crate::input::{self, TextLine, quoted};

/// How long a program gets to obey `quit` before it is killed.
const QUITTING_TIME: Duration = Duration::from_millis(200);

pub struct Program {
    processes: ProcessTree,
    commands: Sender<String>,
    replies: Receiver<TextLine>,
}

impl Program {
    pub fn start(path: &str, arguments: &[String]) -> io::Result<Program> {
        let mut command = Command::new(path);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut processes = ProcessTree::start(&mut command)?;
        let child = &mut processes.root;
        let mut stdin = child.stdin.take().expect("stdin is piped");
        let mut stdout = BufReader::new(child.stdout.take().expect("stdout is piped"));
        let (commands, to_write) = mpsc::channel::<String>();
        let (read, replies) = mpsc::sync_channel(16);
        thread::spawn(move || to_write.iter().try_for_each(|it| stdin.write_all(it.as_bytes())));
        thread::spawn(move || {
            while let Ok(Some(line)) = input::read_line(&mut stdout)
                && read.send(line).is_ok()
            {}
        });
        Ok(Program { processes, commands, replies })
    }

    pub fn ask(&self, game: &Game, move_time: Duration, grace: Duration) -> Result<Line> {
        let position = format!("position {} {}", game.position().grid(), move_list(game));
        self.send(format!("{}\ngo movetime {}\n", position.trim_end(), move_time.as_millis()));
        let deadline = Instant::now() + move_time + grace;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            let reply = match self.replies.recv_timeout(left) {
                Ok(TextLine::Text(reply)) => reply,
                Ok(TextLine::TooLong) | Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => bail!("it stopped without answering"),
            };
            let mut words = reply.split_whitespace();
            match (words.next(), words.next().unwrap_or_default()) {
                (Some("bestmove"), name) => {
                    return name.parse().with_context(|| format!("illegal move {}", quoted(name)));
                }
                (Some("error"), _) => bail!("it answered {}", quoted(&reply)),
                _ => {}
            }
        }
        bail!("no move within {} ms", (move_time + grace).as_millis())
    }

    /// A program that has stopped reading shows it by not answering.
    fn send(&self, text: String) {
        let _ = self.commands.send(text);
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.send("quit\n".into());
        let asked = Instant::now();
        while matches!(self.processes.root.try_wait(), Ok(None)) && asked.elapsed() < QUITTING_TIME
        {
            thread::sleep(Duration::from_millis(2));
        }
    }
}

pub fn move_list(game: &Game) -> String {
    game.moves().iter().map(|played| played.line().to_string()).collect::<Vec<_>>().join(" ")
}
