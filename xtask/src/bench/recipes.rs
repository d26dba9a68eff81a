//! Short training runs of about equal CPU time, judged on positions that the shipped net's own search has labelled.

use std::process::Command;

use anyhow::{Context, Result};
use serde_json::Value;

use super::heading;
use super::measure::{TAVOLA, measure, number, tavola};

const RUNS: [&str; 6] = [
    "--games 18000",
    "--games 19500 --raw-inputs",
    "--games 25000 --hidden 256,128,64",
    "--games 12500 --hidden 768,384,128",
    "--games 18000 --ranking 0",
    "--games 1800 --target-depth 3",
];

pub fn compare() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let path = |name: &str| folder.path().join(name).display().to_string();
    tavola(&["compete", "advanced", "advanced", "--matches", "40", "--no-luck", "--records", &path("")])?;
    let mut positions = String::new();
    // The second match of each pair repeats the first.
    for number in (1..40).step_by(2) {
        let review = tavola(&["review", &path(&format!("match-{number:02}.tavola")), "--player", "expert"])?.json()?;
        let plays = review["decisions"]
            .as_array()
            .into_iter()
            .flatten()
            .filter(|found| found["kind"] == "play" && found["counts"]["pr"] == true);
        positions.extend(plays.filter_map(|found| found["position"].as_str()).flat_map(|xgid| [xgid, "\n"]));
    }
    std::fs::write(path("positions"), positions)?;
    let hints = |player: &str, top: &str| -> Result<Vec<Value>> {
        let words = ["hint", "--batch", &path("positions"), "--json", "--cubeless", "--player", player, "--top", top];
        measure(Command::new(TAVOLA).args(words), "")?
            .output
            .lines()
            .map(|line| Ok(serde_json::from_str(line)?))
            .collect()
    };
    let labels = hints("world-class", "10000")?;

    heading(&["`tavola train`", "CPU s", &format!("Millipoints lost on {} plays", labels.len())]);
    for run in RUNS {
        let net = path("net");
        let cpu = tavola(
            &[&["train", "--threads", "1", "--force", "--out", &net], &run.split(' ').collect::<Vec<_>>()[..]].concat(),
        )?
        .cpu;
        let mut lost = 0.0;
        for (answer, label) in hints(&net, "1")?.iter().zip(&labels) {
            let mut plays = label["moves"].as_array().into_iter().flatten();
            let chosen =
                plays.find(|play| play["result"] == answer["moves"][0]["result"]).context("an illegal play")?;
            lost += (number(&label["moves"][0]["equity"]) - number(&chosen["equity"])).max(0.0);
        }
        println!("| `{run}` | {cpu:.0} | {:.1} |", 1000.0 * lost / labels.len() as f64);
    }
    Ok(())
}
