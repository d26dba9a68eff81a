//! Backgammon's strength: on the yardstick, against GNU Backgammon, and of each weak level.

use std::path::Path;
use std::process::Command;

use anyhow::Result;
use serde_json::Value;
use tavola_backgammon::engine::LEVELS;

use super::heading;
use super::measure::{measure, number, tavola};

pub fn yardstick(shared: &Path) -> Result<()> {
    let levels = ["expert", "world-class", "grandmaster"].map(|level| format!("tavola:--player {level}"));
    heading(&["Set", "Engine", "Millipoints lost", "CPU ms a decision"]);
    for set in ["plays", "cubes", "scores"] {
        let mut grade = Command::new("python3");
        grade.arg(shared.join("yardstick/grade")).arg(set).args(&levels).args(["gnubg:1", "gnubg:3", "--json"]);
        for line in measure(&mut grade, "")?.output.lines() {
            let row: Value = serde_json::from_str(line)?;
            let engine =
                row["engine"].as_str().unwrap_or("").replace("tavola:--player ", "").replace("gnubg:", "gnubg,depth=");
            println!(
                "| {set} | `{engine}` | {:.2} ± {:.2} | {:.4} |",
                number(&row["loss"]),
                number(&row["ci95"]),
                number(&row["ms"])
            );
        }
    }
    Ok(())
}

pub fn head_to_head() -> Result<()> {
    heading(&["Player", "Opponent", "Played", "Result", "Luck-adjusted"]);
    for (player, opponent, length, count) in [
        ("expert", "gnubg,depth=1", "0", "6000"),
        ("world-class", "gnubg,depth=3", "0", "300"),
        ("world-class", "gnubg,depth=3", "7", "40"),
    ] {
        let result = tavola(&["compete", player, opponent, "--length", length, "--matches", count])?.json()?;
        let shown = |mean: &Value, interval: &Value| {
            let [mean, low, high] = [mean, &interval[0], &interval[1]].map(number);
            if length == "0" {
                format!("{mean:+.3} ({low:+.3} to {high:+.3})")
            } else {
                format!("{:.1}% ({:.1} to {:.1})", 100.0 * mean, 100.0 * low, 100.0 * high)
            }
        };
        let (what, plain) = match length {
            "0" => {
                ("money games".into(), shown(&result["points_per_game"]["mean"], &result["points_per_game"]["ci95"]))
            }
            _ => (format!("matches to {length}"), shown(&result["score"], &result["ci95"])),
        };
        println!(
            "| `{player}` | `{opponent}` | {count} {what} | {plain} | {} |",
            shown(&result["luck_adjusted"]["mean"], &result["luck_adjusted"]["ci95"])
        );
    }
    Ok(())
}

/// Each weak level plays itself, and the default judge rates it. The strong ones are rated by the yardstick, since a
/// judge with their own net would flatter them.
pub fn levels() -> Result<()> {
    heading(&["Level", "PR", "95% interval", "Decisions"]);
    for level in LEVELS.iter().filter(|level| level.temperament.is_some()) {
        let folder = tempfile::tempdir()?;
        let folder = folder.path().display().to_string();
        tavola(&["compete", level.name, level.name, "--matches", "60", "--no-luck", "--records", &folder])?;
        let player = &tavola(&["review", &folder])?.json()?["players"][0];
        let [pr, low, high] = [&player["pr"], &player["ci95"]["pr"][0], &player["ci95"]["pr"][1]].map(number);
        println!("| `{}` | {pr:.1} | {low:.1} to {high:.1} | {} |", level.name, player["decisions"]["pr"]);
    }
    Ok(())
}
