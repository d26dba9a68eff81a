//! The command line, as users and scripts call it.

mod boards;
mod checkers;
mod cluster;
mod compete;
mod gnubg;
mod hint;
mod lab;
mod oracles;
mod outside;
mod page;
mod review;
mod shared;
mod stored;
mod train;
mod truth;

use std::path::Path;
use std::process::Stdio;

use assert_cmd::Command;
use serde_json::Value;

const OPENING: &str = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10";

fn tavola(words: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tavola"));
    command.args(words);
    command
}

fn stdout(words: &[&str]) -> String {
    String::from_utf8(tavola(words).assert().success().get_output().stdout.clone()).unwrap()
}

fn json(words: &[&str]) -> Value {
    serde_json::from_str(&stdout(&[words, &["--json"]].concat())).unwrap()
}

/// The message of a command that must fail without a panic.
fn refusal(words: &[&str]) -> String {
    let message = String::from_utf8(tavola(words).assert().failure().get_output().stderr.clone()).unwrap();
    assert!(!message.contains("panicked"), "{message}");
    message
}

fn spawn(words: &[&str]) -> std::process::Child {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_tavola"));
    command.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Starts a job and presses Ctrl-C once its checkpoint exists.
#[cfg(unix)]
fn interrupt(words: &[&str], checkpoint: &str) -> std::process::Output {
    let mut child = spawn(words);
    while !Path::new(checkpoint).exists() {
        assert!(child.try_wait().unwrap().is_none(), "it ended before it could be stopped");
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    Command::new("kill").args(["-INT", &child.id().to_string()]).assert().success();
    child.wait_with_output().unwrap()
}

fn fixture(name: &str) -> String {
    format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))
}

struct Scratch(tempfile::TempDir);

impl Scratch {
    fn new() -> Scratch {
        Scratch(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).display().to_string()
    }

    fn file(&self, name: &str, bytes: impl AsRef<[u8]>) -> String {
        std::fs::write(self.path(name), bytes).unwrap();
        self.path(name)
    }
}

fn text(path: impl AsRef<Path>) -> String {
    std::fs::read_to_string(path).unwrap()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}
