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
