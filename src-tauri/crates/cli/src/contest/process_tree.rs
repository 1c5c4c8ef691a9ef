//! A program with all that it starts, such as the engine behind a script. Dropping it ends them.

use std::io;
use std::process::{Child, Command, Stdio};

pub struct ProcessTree {
    pub root: Child,
    #[cfg(unix)]
    _group: Group,
}

/// A process group of its own no longer hears Ctrl+C. So its leader waits for a pipe from this
/// process to close, as it does however this one ends, and then kills the group.
#[cfg(unix)]
struct Group(Child);

#[cfg(unix)]
impl ProcessTree {
    pub fn start(command: &mut Command) -> io::Result<ProcessTree> {
        use std::os::unix::process::CommandExt;

        let mut leader = Command::new("/bin/sh");
        leader.args(["-c", "trap '' HUP INT TERM; read line; kill -s KILL 0"]).process_group(0);
        let group = Group(leader.stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?);
        let root = command.process_group(group.0.id() as i32).spawn()?;
        Ok(ProcessTree { root, _group: group })
    }
}

#[cfg(unix)]
impl Drop for Group {
    fn drop(&mut self) {
        // This closes its stdin first.
        let _ = self.0.wait();
    }
}

#[cfg(not(unix))]
impl ProcessTree {
    pub fn start(command: &mut Command) -> io::Result<ProcessTree> {
        Ok(ProcessTree { root: command.spawn()? })
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        if cfg!(windows) && matches!(self.root.try_wait(), Ok(None)) {
            let mut taskkill = Command::new("taskkill");
            taskkill.args(["/F", "/T", "/PID", &self.root.id().to_string()]);
            let _ = taskkill.stdout(Stdio::null()).stderr(Stdio::null()).status();
        }
        let _ = self.root.kill();
        let _ = self.root.wait();
    }
}
