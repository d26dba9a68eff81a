//! `tavola play` in tmux: from a key until the screen shows its result.

use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};

use super::heading;
use super::measure::{TAVOLA, measure};

pub fn actions() -> Result<()> {
    heading(&["Terminal, ms", "Start", "Hint", "Move"]);
    let firsts = ["", "11-15", "f5", "f6", "b2-c3", "a1"];
    for (game, first) in ["backgammon"].into_iter().chain(super::boards::games()).zip(firsts) {
        let folder = tempfile::tempdir()?;
        let tmux =
            |words: &[&str]| measure(Command::new("tmux").arg("-uS").arg(folder.path().join("s")).args(words), "");
        let timed = |keys: &[&str], result: &str| {
            tmux(&[&["send-keys"], keys].concat())?;
            let started = Instant::now();
            while !tmux(&["capture-pane", "-p"])?.output.contains(result) {
                ensure!(started.elapsed().as_secs() < 30, "{game} never showed {result:?}");
            }
            Ok(format!("{:.0}", 1000.0 * started.elapsed().as_secs_f64()))
        };
        tmux(&["-f", "/dev/null", "new-session", "-d", "-x", "80", "-y", "24", "sh"])?;
        let (opponent, data) = (if first.is_empty() { "beginner" } else { "level1" }, folder.path().display());
        let line = format!("{TAVOLA} play --game {game} --against {opponent} --seed 3 --data '{data}'");
        let start = timed(&[&line, "Enter"], "Your turn");
        let hint = timed(&["h"], "Hint: ");
        let step = match first {
            "" => timed(&["Enter", "Enter"], "Esc undo"),
            _ => timed(&[&format!("/{first}"), "Enter"], &format!("● {first}")),
        };
        tmux(&["kill-server"])?;
        println!("| {game} | {} | {} | {} |", start?, hint?, step?);
    }
    Ok(())
}
