//! What NATS costs, with the server, the coordinator and one worker of one thread on this machine.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};
use serde_json::Value;

use super::measure::{TAVOLA, children_cpu_seconds, number, tavola};
use super::{heading, inputs};

const JOBS: [(&str, &str); 9] = [
    ("Tournament of nets", "tournament reference relu tanh expert --matches 600"),
    ("Tournament of `level4`s", "compete --game othello level4 level4 --matches 200"),
    ("Rollout", "rollout --moves 62 --trials 2592"),
    ("Review", "review @/matches"),
    ("Training", "train --from expert --games 1024 --out @/net --force"),
    ("Classic training", "train --recipe classic --games 5000 --out @/net --force"),
    ("Othello's weights", "train --game othello --games 4096 --out @/net --force"),
    ("Formula evolution", "evolve --generations 20 --out @/formulas --force"),
    ("Blondie24", "evolve --game checkers --generations 3 --out @/blondie --force"),
];

/// With what follows `words` in the first line that has them.
fn start(command: &mut Command, words: &str) -> Result<(Child, String)> {
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let mut lines = BufReader::new(child.stderr.as_mut().expect("it is piped")).lines().map_while(Result::ok);
    let rest = lines.find_map(|line| Some(line.split_once(words)?.1.to_owned())).context("it did not start")?;
    Ok((child, rest))
}

/// Its CPU seconds and its output.
fn stop(child: Child) -> Result<(f64, Vec<u8>)> {
    Command::new("kill").args(["-INT", &child.id().to_string()]).status()?;
    let (before, output) = (children_cpu_seconds()?, child.wait_with_output()?);
    Ok((children_cpu_seconds()? - before, output.stdout))
}

pub fn overhead() -> Result<()> {
    let folder = tempfile::tempdir()?;
    inputs::records(&folder.path().join("matches"), "casual advanced --no-luck", 10)?;
    heading(&["Job", "A batch, ms", "Overhead, ms", "Coordinator's share", "Batches a round", "Threads"]);
    for (name, job) in JOBS {
        let job = job.replace('@', &folder.path().display().to_string());
        let words: Vec<&str> = job.split(' ').chain(["--threads", "1"]).collect();
        let local = tavola(&words)?.cpu;

        let (mut server, store) = (Command::new("nats-server"), tempfile::tempdir()?);
        server.env("PATH", format!("{}:/usr/sbin", std::env::var("PATH")?));
        server.args(["-js", "-a", "127.0.0.1", "-p", "-1", "-sd"]).arg(store.path());
        let (server, address) = start(&mut server, "Listening for client connections on ")?;
        let mut worker = Command::new(TAVOLA);
        let (worker, _) = start(worker.args(["worker", "--json", "--threads", "1", "--nats", &address]), "is ready")?;
        let remote = tavola(&[&words[..], &["--nats", &address]].concat());
        let ((worker, worked), (server, _), coordinator) = (stop(worker)?, stop(server)?, remote?.cpu);

        let worked: Value = serde_json::from_slice(&worked)?;
        let (batches, all) = (number(&worked["batches"]), coordinator + worker + server);
        let round = batches / number(&worked["rounds"]);
        println!(
            "| {name} | {:.1} | {:.2} | {:.1}% | {round:.0} | {:.0} |",
            1000.0 * number(&worked["seconds"]) / batches,
            1000.0 * (all - local) / batches,
            100.0 * coordinator / all,
            round.min(worker / coordinator.max(server)).max(1.0),
        );
    }
    Ok(())
}
