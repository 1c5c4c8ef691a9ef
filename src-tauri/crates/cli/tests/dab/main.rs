mod bench;
mod contest;
mod formats;
mod nimstring;
mod print;
mod protocol;
mod review;
mod shapes;
mod show;
mod solve;
mod variants;

use std::io::Write;
use std::process::{Command, Output, Stdio};

use serde_json::Value;

const DAB: &str = env!("CARGO_BIN_EXE_dab");

fn run(arguments: &[&str]) -> Output {
    Command::new(DAB).args(arguments).output().unwrap()
}

fn run_on(input: impl AsRef<[u8]>, arguments: &[&str]) -> Output {
    let mut command = Command::new(DAB);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut dab = command.spawn().unwrap();
    dab.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    dab.wait_with_output().unwrap()
}

fn printed(arguments: &[&str]) -> String {
    let output = run(arguments);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn answer(arguments: &[&str]) -> Value {
    serde_json::from_str(&printed(&[arguments, &["--json"]].concat())).unwrap()
}

fn assert_refused(arguments: &[&str], cause: &str) {
    let output = run(arguments);
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && output.stdout.is_empty(), "{arguments:?}");
    assert!(message.contains(cause), "{arguments:?}: {message}");
}

fn file(text: &str) -> tempfile::TempPath {
    let path = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    std::fs::write(&path, text).unwrap();
    path
}
