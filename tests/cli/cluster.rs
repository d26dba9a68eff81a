//! Jobs on a real nats-server, which each test starts on loopback: `cargo test --test cli -- --ignored cluster::`.
#![cfg(unix)]

mod access;

use std::io::{BufRead, BufReader, Lines};
use std::process::{Child, ChildStderr};
use std::time::Duration;

use tavola_cluster::{Access, Commission, Dispatcher};
use tavola_jobs::{Executor, Round};

use crate::*;

/// A process that ends with the test, and what it says.
struct Running(Child, Lines<BufReader<ChildStderr>>);

impl Running {
    fn of(mut child: Child) -> Running {
        let said = BufReader::new(child.stderr.take().unwrap()).lines();
        Running(child, said)
    }

    /// What follows these words, in the first line that has them.
    fn says(&mut self, words: &str) -> String {
        self.1.find_map(|line| Some(line.unwrap().split_once(words)?.1.to_owned())).expect(words)
    }

    fn signal(&self, name: &str) {
        Command::new("kill").args([name, &self.0.id().to_string()]).assert().success();
    }

    fn json(&mut self) -> Value {
        serde_json::from_reader(self.0.stdout.take().unwrap()).unwrap()
    }

    /// What a worker did.
    fn retire(&mut self) -> Value {
        self.signal("-INT");
        self.json()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

struct Nats {
    server: Running,
    scratch: Scratch,
    address: String,
    url: String,
}

fn server(scratch: &Scratch, port: &str, options: &[&str]) -> (Running, String) {
    let mut command = std::process::Command::new("nats-server");
    command.env("PATH", format!("{}:/usr/sbin", std::env::var("PATH").unwrap()));
    command.args(["-a", "127.0.0.1", "-p", port, "-sd", &scratch.path("nats")]).args(options);
    let mut server = Running::of(command.stderr(Stdio::piped()).spawn().unwrap());
    let address = server.says("Listening for client connections on ");
    server.says("Server is ready");
    (server, address)
}

impl Nats {
    fn start() -> Nats {
        Nats::with(&["-js"])
    }

    fn with(options: &[&str]) -> Nats {
        let scratch = Scratch::new();
        let (server, address) = server(&scratch, "-1", options);
        Nats { server, scratch, url: format!("nats://{address}"), address }
    }

    /// It runs in a folder of its own, so that it cannot find the job's files by their relative names. With its version.
    fn worker(&self) -> (Running, String) {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_tavola"));
        command
            .args(["worker", "--nats", &self.url, "--threads", "1", "--json"])
            .current_dir(self.scratch.path("nats"));
        let mut worker = Running::of(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap());
        let version = worker.says("version ").split(' ').next().unwrap().to_owned();
        (worker, version)
    }

    fn on<'a>(&'a self, words: &[&'a str]) -> Vec<&'a str> {
        [words, &["--nats", &self.url]].concat()
    }

    /// A job that has waited so long that it saves after its first round.
    fn begin(&self, job: &[&str]) -> Running {
        let mut coordinator = Running::of(spawn(&self.on(job)));
        coordinator.says("waiting for a worker");
        coordinator
    }

    fn dispatcher(&self, version: &str, brief: &str) -> Dispatcher {
        let access = Access { urls: self.url.clone(), ..Access::default() };
        let commission = Commission { brief: brief.into(), files: Vec::new() };
        Dispatcher::connect(&access, version, commission, Default::default(), |line| eprintln!("{line}")).unwrap()
    }
}

fn wait_for(mut condition: impl FnMut() -> bool) {
    while !condition() {
        std::thread::sleep(Duration::from_millis(5));
    }
}

fn bytes(path: &str) -> Vec<u8> {
    std::fs::read(path).unwrap()
}

fn checkpoint(out: &str) -> Vec<u8> {
    bytes(&format!("{out}.checkpoint"))
}

const NET: &str = "tests/fixtures/net-1.safetensors";
const TOURNAMENT: [&str; 11] =
    ["tournament", "origin", "champion", NET, "--matches", "400", "--length", "3", "--no-luck", "--seed", "5"];
const TRAINING: [&str; 9] = ["train", "--games", "2048", "--hidden", "32", "--pruner", "8", "--seed", "5"];

#[test]
#[ignore = "needs nats-server"]
fn three_workers_with_one_killed_give_the_local_bytes() {
    for job in [&TOURNAMENT[..], &TRAINING] {
        let nats = Nats::start();
        let [local, remote] = ["local.json", "remote.json"].map(|name| nats.scratch.path(name));
        stdout(&[job, &["--out", &local]].concat());
        let mut coordinator = nats.begin(&[job, &["--out", &remote]].concat());
        let (first, doomed) = (checkpoint(&remote), nats.worker());
        wait_for(|| checkpoint(&remote) != first);
        let mut others = [nats.worker().0, nats.worker().0];
        drop(doomed);
        assert!(coordinator.0.wait().unwrap().success());
        assert_eq!(bytes(&remote), bytes(&local));
        for worked in others.iter_mut().map(Running::retire) {
            assert!(number(&worked["batches"]) > 0.0 && number(&worked["files_fetched"]) <= 1.0, "{worked}");
        }
    }
}

#[test]
#[ignore = "needs nats-server"]
fn a_killed_coordinator_resumes_and_a_restarted_server_is_outlasted() {
    let mut nats = Nats::start();
    let [local, remote] = ["local.json", "remote.json"].map(|name| nats.scratch.path(name));
    stdout(&[&TOURNAMENT[..], &["--out", &local]].concat());
    let job = [&TOURNAMENT[..], &["--out", &remote]].concat();
    let coordinator = nats.begin(&job);
    let (first, (mut worker, _)) = (checkpoint(&remote), nats.worker());
    wait_for(|| checkpoint(&remote) != first);
    drop(coordinator);

    nats.server.signal("-INT");
    nats.server.0.wait().unwrap();
    nats.server = server(&nats.scratch, nats.address.rsplit(':').next().unwrap(), &["-js"]).0;
    stdout(&nats.on(&[&job[..], &["--resume"]].concat()));
    assert_eq!(bytes(&remote), bytes(&local));
    assert_eq!(worker.retire()["files_fetched"], 1);
}

#[test]
#[ignore = "needs nats-server"]
fn every_kind_of_job_gives_the_local_result() {
    // A small limit sends results through the object store too.
    let settings = Scratch::new();
    let nats = Nats::with(&["-js", "-c", &settings.file("nats.conf", "max_payload: 140000")]);
    let (mut worker, _) = nats.worker();
    let game = nats.scratch.file("game.txt", "f5d6c3d3c4f4f6f3e6e7");
    let printed = [
        format!("rollout --moves 43 --trials 72 --player {NET}"),
        "compete --game hex --size 5 level1 level4 --matches 6".into(),
        format!("review tests/fixtures/record-1.tavola --player {NET} --kibitz beginner"),
        format!("review {game} --player level4"),
    ];
    for job in printed {
        let words: Vec<&str> = job.split(' ').chain(["--seed", "1", "--json"]).collect();
        assert_eq!(stdout(&nats.on(&words)), stdout(&words), "{job}");
    }
    let written = [
        ("train --recipe classic --games 100", ""),
        ("train --game breakthrough --games 64 --depth 1", ""),
        ("train --game checkers --recipe samuel --games 16 --depth 2", ""),
        ("book build --positions 200 --nodes 200", ""),
        ("evolve --generations 3 --matches 10 --length 1", "/best.formula"),
        (&format!("evolve --generations 3 --matches 10 --length 1 --against origin {NET}"), "/best.formula"),
        ("evolve --game checkers --net plain --generations 2 --population 4 --depth 1", "/best.safetensors"),
    ];
    for (number, (job, file)) in written.into_iter().enumerate() {
        let [local, remote] = ["local", "remote"].map(|name| nats.scratch.path(&format!("{name}{number}")));
        let words = |out| job.split(' ').chain(["--seed", "1", "--out", out]).collect::<Vec<_>>();
        stdout(&words(&local));
        stdout(&nats.on(&words(&remote)));
        assert_eq!(bytes(&format!("{remote}{file}")), bytes(&format!("{local}{file}")), "{job}");
    }
    let records = nats.scratch.path("records");
    stdout(&nats.on(&["compete", "origin", "random", "--matches", "3", "--length", "1", "--records", &records]));
    assert_eq!(json(&["info", &format!("{records}/match-3.tavola")])["games"], 1);
    assert!(number(&worker.retire()["rounds"]) >= 11.0);
}

#[test]
#[ignore = "needs nats-server"]
fn a_worker_starts_no_program_and_opens_no_file() {
    let nats = Nats::start();
    let ((mut worker, version), trace) = (nats.worker(), nats.scratch.path("trace"));
    let outsider = format!("engine,cmd=touch {trace}");
    assert!(refusal(&nats.on(&["compete", "expert", &outsider])).contains("workers do not run"));

    let sport =
        serde_json::json!({ "start": { "swap": false }, "no_openings": false, "no_duplicate": false, "length": 1 });
    let field =
        serde_json::json!({ "game": "hex", "players": [outsider, "random"], "sport": sport, "keeps_records": false });
    let refused = [
        (serde_json::json!({ "games": field }), "workers do not run"),
        (serde_json::json!({ "rollout": { "player": fixture("net-1.safetensors") } }), "no such file"),
        (serde_json::json!({ "shell": "true" }), "no job of Tavola's"),
        (serde_json::json!("samuel"), "damaged"),
    ];
    for (brief, cause) in refused {
        let mut dispatcher = nats.dispatcher(&version, &brief.to_string());
        dispatcher.send(Round { snapshot: Vec::new(), batches: 0..1 }).unwrap();
        let error = dispatcher.collect().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    assert!(!Path::new(&trace).exists());
    assert_eq!(worker.retire()["batches"], 0);
}

#[test]
#[ignore = "needs nats-server"]
fn a_worker_of_another_version_is_turned_away() {
    let nats = Nats::start();
    let (mut worker, _) = nats.worker();
    let mut dispatcher = nats.dispatcher("9.9.9", "\"samuel\"");
    dispatcher.send(Round { snapshot: Vec::new(), batches: 0..1 }).unwrap();
    assert!(worker.says("turned away from a job of version ").starts_with("9.9.9"));
    assert_eq!(worker.retire()["rounds"], 0);
}

#[test]
#[ignore = "needs nats-server"]
fn a_server_that_cannot_serve_is_an_error_that_leaves_nothing_behind() {
    let mut nats = Nats::with(&[]);
    let out = nats.scratch.path("net");
    assert!(refusal(&nats.on(&["train", "--out", &out])).contains("start it with -js"));
    nats.server.0.kill().and_then(|()| nats.server.0.wait()).unwrap();
    let message = refusal(&nats.on(&["train", "--out", &out]));
    assert!(message.contains(&format!("cannot connect to NATS at {}", nats.address)), "{message}");
    assert!(!Path::new(&format!("{out}.checkpoint")).exists());
}
