//! The released engine, through its text protocol.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use engine::Limits;
use rules::{Game, Line};

use crate::Result;

pub struct Program {
    child: Child,
    commands: ChildStdin,
    replies: BufReader<ChildStdout>,
}

impl Program {
    pub fn start(dab: &Path, seed: u64) -> Result<Program> {
        let mut child = Command::new(dab)
            .args(["engine", "--memory", "128", "--seed", &seed.to_string()])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(|error| format!("can't start {}: {error}", dab.display()))?;
        let commands = child.stdin.take().ok_or("no stdin")?;
        let replies = BufReader::new(child.stdout.take().ok_or("no stdout")?);
        Ok(Program { child, commands, replies })
    }

    pub fn ask(&mut self, game: &Game, limits: &Limits) -> Result<Line> {
        let moves: String = game.moves().iter().map(|it| format!(" {}", it.line())).collect();
        let limit = match limits.nodes {
            Some(nodes) => format!("nodes {nodes}"),
            None => format!("movetime {}", limits.time.unwrap_or_default().as_millis()),
        };
        let question = format!("position {}{moves}\ngo {limit}\n", game.position().grid());
        self.commands.write_all(question.as_bytes())?;
        let mut reply = String::new();
        while self.replies.read_line(&mut reply)? > 0 && reply.starts_with("info") {
            reply.clear();
        }
        let line = reply.strip_prefix("bestmove ").ok_or(format!("dab answered {reply:?}"))?;
        Ok(line.trim().parse()?)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
