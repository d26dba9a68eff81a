//! Runs a program and takes its times.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

pub const TAVOLA: &str = "target/release/tavola";

pub struct Measured {
    pub output: String,
    /// Both in seconds.
    pub cpu: f64,
    pub wall: f64,
}

impl Measured {
    pub fn json(&self) -> Result<Value> {
        Ok(serde_json::from_str(&self.output)?)
    }
}

pub fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or(f64::NAN)
}

#[cfg(unix)]
pub fn children_cpu_seconds() -> Result<f64> {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    Ok((usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6)
}

#[cfg(not(unix))]
pub fn children_cpu_seconds() -> Result<f64> {
    anyhow::bail!("the benchmarks need Unix")
}

pub fn measure(command: &mut Command, input: &str) -> Result<Measured> {
    let (cpu, started) = (children_cpu_seconds()?, Instant::now());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().with_context(|| format!("cannot start {command:?}"))?;
    child.stdin.take().expect("its input is piped").write_all(input.as_bytes())?;
    let output = child.wait_with_output()?;
    ensure!(output.status.success(), "{command:?} failed: {}", String::from_utf8_lossy(&output.stderr));
    let text = String::from_utf8_lossy(&output.stdout).into();
    Ok(Measured { output: text, cpu: children_cpu_seconds()? - cpu, wall: started.elapsed().as_secs_f64() })
}

pub fn tavola(words: &[&str]) -> Result<Measured> {
    measure(Command::new(TAVOLA).args(words).args(["--json", "--seed", "1"]), "")
}

/// On one thread, less its start-up.
pub fn gnubg(script: &str) -> Result<Measured> {
    let path = format!("{}:/usr/games", std::env::var("PATH")?);
    let run = |script: &str| {
        measure(
            Command::new("gnubg").env("PATH", &path).args(["--tty", "--quiet", "--no-rc"]),
            &format!("set threads 1\n{script}\n"),
        )
    };
    let (idle, busy) = (run("")?, run(script)?);
    Ok(Measured { cpu: busy.cpu - idle.cpu, ..busy })
}
