//! Backgammon's speed: beside GNU Backgammon, on two threads, and in the page.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use super::heading;
use super::measure::{TAVOLA, gnubg, measure, number, tavola};

const OPENING: &str = "XGID=-b----E-C---eE---c-e----B-:0:0:1:43:0:0:0:0:10";

pub fn review(shared: &Path) -> Result<()> {
    heading(&["Match", "Tavola, CPU s", "gnubg, CPU s", "Ratio"]);
    for name in ["gv-7pt.mat", "studio-13pt.txt"] {
        let path = shared.join("records/backgammon").join(name).display().to_string();
        let ours = tavola(&["review", &path, "--threads", "1"])?.cpu;
        let theirs = gnubg(&format!("import mat \"{path}\"\nanalyse match"))?.cpu;
        println!("| `{name}` | {ours:.2} | {theirs:.1} | {:.0} |", theirs / ours);
    }
    Ok(())
}

/// The time to reach a given standard error is the time taken × the squared error reached.
pub fn rollouts() -> Result<()> {
    const TRIALS: u32 = 1296;
    heading(&[
        "Position",
        "Tavola: games a second, deviation",
        "gnubg: the same",
        "Ratio of times to one standard error",
    ]);
    for (name, xgid) in [
        ("Opening 43", OPENING),
        ("Middle game, cube turned", "XGID=--AC--CbC----E----bcbbbb--:1:1:-1:64:0:0:0:0:10"),
        ("Holding game at 6-away 5-away", "XGID=---B--DbB----F--abcdcA----:1:1:1:21:1:2:0:7:10"),
    ] {
        let trials = 8 * TRIALS;
        let ours = tavola(&["rollout", xgid, "--top", "1", "--trials", &trials.to_string(), "--threads", "1"])?;
        let our_error = number(&ours.json()?["moves"][0]["stderr"]);
        // Its default rolls out the cube at 2-ply, which is five times slower.
        let settings = format!(
            "set rollout trials {TRIALS}\nset rollout seed 1\nset rollout cubedecision plies 0\nset output mwc off\nset output digits 4"
        );
        let theirs = gnubg(&format!(
            "{settings}\nset xgid {xgid}\nn\nhint 1\ncmark move set rollout 1\nanalyse rollout move\nhint 1"
        ))?;
        let errors = theirs
            .output
            .lines()
            .rfind(|line| line.trim_start().starts_with('[') && line.contains("CF"))
            .context("gnubg gave no rollout")?;
        let their_error: f64 = errors.rsplit("CF").next().unwrap_or("").trim_matches([' ', ']']).parse()?;
        let shown = |trials: u32, cpu: f64, error: f64| {
            format!("{:.0}, {:.2}", f64::from(trials) / cpu, error * f64::from(trials).sqrt())
        };
        let ratio = theirs.cpu * their_error.powi(2) / (ours.cpu * our_error.powi(2));
        println!(
            "| {name} | {} | {} | {ratio:.0} |",
            shown(trials, ours.cpu, our_error),
            shown(TRIALS, theirs.cpu, their_error)
        );
    }
    Ok(())
}

pub fn threads() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let net = folder.path().join("net").display().to_string();
    heading(&["Job", "One thread, s", "Two, s", "Ratio"]);
    for (job, words) in [
        ("Rollout, 3 plays × 2,592 games", &["rollout", OPENING, "--trials", "2592"][..]),
        ("Training, 5,120 games", &["train", "--from", "expert", "--games", "5120", "--out", &net, "--force"]),
        ("Contest, 2,000 matches to 7", &["compete", "expert", "expert", "--matches", "2000", "--no-luck"]),
    ] {
        let [one, two] = ["1", "2"].map(|threads| tavola(&[words, &["--threads", threads]].concat()));
        let (one, two) = (one?.wall, two?.wall);
        println!("| {job} | {one:.1} | {two:.1} | {:.2} |", one / two);
    }
    Ok(())
}

fn browser(words: &[&str]) -> Result<String> {
    let mut browser = Command::new("npx");
    browser.args(["playwright", "test"]).args(words).env("TAVOLA", format!("../{TAVOLA}")).current_dir("web");
    Ok(measure(&mut browser, "")?.output)
}

pub fn page_actions() -> Result<()> {
    let output = browser(&["--project", "bench"])?;
    heading(&["In the page", "ms"]);
    output.lines().filter(|line| line.starts_with('|')).for_each(|row| println!("{row}"));
    Ok(())
}

pub fn page() -> Result<()> {
    let output = browser(&["--grep", "native"])?;
    let page: serde_json::Value =
        serde_json::from_str(output.lines().find(|line| line.starts_with('{')).context("the test printed no timing")?)?;
    let (page, native) = (number(&page["seconds"]), number(&tavola(&["bench"])?.json()?["seconds"]));
    heading(&["`tavola bench`, s", "The page, s", "Ratio"]);
    println!("| {native:.2} | {page:.2} | {:.1} |", page / native);
    Ok(())
}
