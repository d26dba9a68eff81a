//! One frozen sample of each stored format. A release must open all of them; add a sample, never change one.

use crate::*;

#[test]
fn a_version_1_record_opens_whole() {
    let path = fixture("record-1.tavola");
    assert_eq!(stdout(&["convert", &path, "--to", "tavola"]), text(&path));
}

#[test]
fn a_version_1_net_judges_as_it_did() {
    let hint = json(&["hint", OPENING, "--player", &fixture("net-1.safetensors"), "--cubeless"]);
    assert!((number(&hint["moves"][0]["equity"]) + 0.0138).abs() < 0.001, "{hint}");
}

#[test]
fn a_version_1_formula_scores_as_it_did() {
    assert_eq!(json(&["hint", OPENING, "--player", &fixture("formula-1.formula")])["moves"][0]["equity"], 220.0);
}

#[test]
fn version_1_checkpoints_resume() {
    let scratch = Scratch::new();
    let resumable = |name: &str| {
        scratch.file(&format!("{name}.checkpoint"), std::fs::read(fixture(&format!("{name}.checkpoint"))).unwrap());
        scratch.path(name)
    };
    assert_eq!(json(&["train", "--resume", "--out", &resumable("training-1")])["games"], 8);
    let rollout = [
        "rollout",
        OPENING,
        "--play",
        "24/20",
        "--trials",
        "600",
        "--player",
        &fixture("net-1.safetensors"),
        "--resume",
    ];
    assert_eq!(json(&[&rollout[..], &["--out", &resumable("rollout-1")]].concat())["trials"], 600);
    assert_eq!(json(&["train", "--resume", "--out", &resumable("classic-1")])["games"], 2000);
    let contest = ["compete", "random", "random", "--matches", "2000", "--length", "1", "--no-luck", "--resume"];
    assert_eq!(json(&[&contest[..], &["--out", &resumable("tournament-1.json")]].concat())["played"], 2000);
    scratch.file("best.formula.checkpoint", std::fs::read(fixture("evolution-1.checkpoint")).unwrap());
    let evolution =
        ["evolve", "--generations", "30", "--matches", "10", "--length", "1", "--resume", "--out", &scratch.path("")];
    assert_eq!(json(&evolution)["generations"], 30);
}

#[test]
fn version_1_files_of_the_other_games_open() {
    let record = fixture("checkers-1.tavola");
    assert_eq!(stdout(&["convert", &record, "--to", "tavola"]), text(&record));
    let best = |words: &[&str]| json(&[&["hint", "--top", "1", "--game"], words].concat())["moves"][0].clone();
    for (file, score) in [("samuel-1.safetensors", 0.03), ("blondie-1.safetensors", -0.05)] {
        let hint = best(&["checkers", "--moves", "11-15", "--player", &format!("{},depth=1", fixture(file))]);
        assert!((number(&hint["score"]) - score).abs() < 1e-6, "{file}: {hint}");
    }
    assert_eq!(best(&["hex", "--player", &format!("{},nodes=200", fixture("weights-1.safetensors"))])["move"], "e7");
    assert_eq!(json(&["endgames", "verify", &fixture("three-1.endgames")])["verified"], 199_520);
    let (scratch, book) = (Scratch::new(), fixture("small-1.book"));
    stdout(&["book", "build", "--from", &book, "--positions", "0", "--out", &scratch.path("copy")]);
    assert_eq!(std::fs::read(scratch.path("copy")).unwrap(), std::fs::read(book).unwrap());
}

#[test]
fn version_1_checkpoints_of_the_other_games_resume() {
    let jobs = [
        ("weights", "train --game hex", "", "games", 1),
        ("samuel", "train --game checkers", "", "games", 200),
        ("book", "book build --positions 300 --nodes 200", "", "positions", 300),
        (
            "blondie",
            "evolve --game checkers --net plain --generations 4 --population 2 --depth 1",
            "best.safetensors",
            "generations",
            4,
        ),
    ];
    for (name, job, within, field, count) in jobs {
        let (scratch, file) = (Scratch::new(), if within.is_empty() { name } else { within });
        scratch.file(&format!("{file}.checkpoint"), std::fs::read(fixture(&format!("{name}-1.checkpoint"))).unwrap());
        let out = scratch.path(if within.is_empty() { name } else { "" });
        assert_eq!(
            json(&job.split(' ').chain(["--resume", "--out", &out]).collect::<Vec<_>>())[field],
            count,
            "{name}"
        );
    }
}
