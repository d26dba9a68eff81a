//! Every command on one thread, from a cold start, at one size of input and at ten times that.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use super::measure::{TAVOLA, measure};
use super::{heading, inputs};

const POSITION: &str = "XGID=-a--BBC-B---cC--b-bcb-b-C-:0:0:1:52:0:0:0:0:10";
const ROSTER: &str = "origin evolved-1 evolved-2 evolved-3 evolved-4 evolved-5 evolved-6 evolved-7 champion reference \
                      twice-the-games width-160 leaky-relu relu three-layers tanh arctan lambda-1 identity";
const REPEATS: usize = 9;

/// Makes the input of a size at a path.
type Maker<'a> = &'a dyn Fn(&Path, usize) -> Result<()>;

/// Seconds on the clock, and peak megabytes by GNU time.
fn run(words: &str, folder: &Path) -> Result<(f64, f64)> {
    let (mut command, memory) = (Command::new("sh"), folder.join("memory"));
    let line = format!("exec time -f %M -o memory \"$0\" {words} --threads 1 --seed {} >/dev/null", inputs::SEED);
    let wall = measure(command.args(["-c", &line]).arg(fs::canonicalize(TAVOLA)?).current_dir(folder), "")?.wall;
    Ok((wall, fs::read_to_string(memory)?.trim().parse::<f64>()? / 1024.0))
}

/// The median, in milliseconds.
fn typical(words: &str) -> Result<f64> {
    let folder = tempfile::tempdir()?;
    let mut times = (0..REPEATS).map(|_| Ok(run(words, folder.path())?.0)).collect::<Result<Vec<_>>>()?;
    times.sort_by(f64::total_cmp);
    Ok(1000.0 * times[REPEATS / 2])
}

pub fn cold(shared: &Path) -> Result<()> {
    let record = |name: &str| Ok::<_, anyhow::Error>(fs::canonicalize(shared.join("records/backgammon").join(name))?);
    let mut commands = vec![("`players`".to_owned(), "players".to_owned())];
    for level in ["beginner", "expert", "world-class", "grandmaster"] {
        commands.push((format!("`hint` by `{level}`"), format!("hint {POSITION} --player {level}")));
    }
    for name in ["gv-7pt.mat", "gv-7pt.xg", "analysed-3pt.sgf"] {
        commands.push((format!("`convert {name}`"), format!("convert '{}' --to tavola", record(name)?.display())));
    }
    heading(&["From a cold start", "ms"]);
    for (name, words) in commands {
        println!("| {name} | {:.0} |", typical(&words)?);
    }
    println!();
    heading(&["`hint`, ms", "`level1`", "`level2`", "`level3`", "`level4`", "`level5`"]);
    for (game, moves) in super::boards::games().zip(["9-13 22-18", "f5 f6 e6", "c9 f6 g4", "b2-c3 g7-f6", "e5 e4"]) {
        let hint = |level| format!("hint --game {game} --moves '{moves}' --player level{level}");
        let times = (1..=5).map(|level| Ok(format!("{:.0}", typical(&hint(level))?))).collect::<Result<Vec<_>>>()?;
        println!("| {game} | {} |", times.join(" | "));
    }
    Ok(())
}

/// In `words`, `N` stands for the size, and `input` is what `make` made.
fn row(name: &str, size: usize, words: &str, make: Maker) -> Result<()> {
    let at = |size: usize| {
        let folder = tempfile::tempdir()?;
        make(&folder.path().join("input"), size)?;
        run(&words.replace('N', &size.to_string()), folder.path())
    };
    let [(small, small_memory), (large, large_memory)] = [at(size)?, at(10 * size)?];
    println!("| {name} | {size} | {small:.2} | {large:.2} | {small_memory:.0} | {large_memory:.0} |");
    Ok(())
}

pub fn growth() -> Result<()> {
    heading(&["Job", "Size", "Seconds", "At 10×", "MB", "At 10×"]);
    row("`hint --batch` by `expert`: lines", 100_000, "hint --batch input --player expert --json", &inputs::positions)?;
    let matches = |path: &Path, count| inputs::records(path, "casual advanced --no-luck", count);
    let reports = "--html a.html --xlsx a.xlsx --csv a.csv";
    row("`review` with three reports: matches to 7", 1, &format!("review input {reports}"), &matches)?;
    row("The same by `expert`", 100, &format!("review input --player expert {reports}"), &matches)?;
    let formats = [("checkers", "pdn"), ("othello", "transcript"), ("othello", "pgn"), ("othello", "ggf")];
    for (game, format) in formats.into_iter().chain([("othello", "wtb"), ("hex", "sgf"), ("konane", "tavola")]) {
        let make = |path: &Path, count| inputs::collection(path, game, format, count);
        row(&format!("`info` on {game} `{format}`: games"), 300, "info input", &make)?;
    }
    let games = |path: &Path, count| inputs::collection(path, "checkers", "pdn", count);
    row("`convert` of `pdn`: games", 300, "convert input --to tavola", &games)?;
    row("`review` of `pdn` by `level4`: games", 10, &format!("review input --player level4 {reports}"), &games)?;
    let jobs = [
        ("`rollout` of three plays: trials", 216, "rollout --moves 62 --trials N"),
        ("`compete expert advanced`: matches", 100, "compete expert advanced --matches N"),
        ("`tournament` of 19: matches a pair", 4, &format!("tournament {ROSTER} --matches N --no-luck")),
        ("`train`: games", 256, "train --games N --out net"),
        ("`train --recipe classic`: games", 2000, "train --recipe classic --games N --out net"),
        ("`train --game othello`: games", 500, "train --game othello --games N --out net"),
        ("`train --recipe samuel`: games", 32, "train --game checkers --recipe samuel --games N --out net"),
        ("`evolve`: generations", 3, "evolve --generations N --out evolved"),
        ("`book build --nodes 10000`: positions", 500, "book build --nodes 10000 --positions N --out book"),
    ];
    jobs.into_iter().try_for_each(|(name, size, words)| row(name, size, words, &|_, _| Ok(())))
}
