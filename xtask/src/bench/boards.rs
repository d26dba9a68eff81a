//! The five games without dice, beside their peers.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::Args;
use serde_json::Value;

use super::heading;
use super::measure::{measure, number, tavola};

pub fn games() -> impl Iterator<Item = &'static str> {
    tavola_catalog::KITS.into_iter().map(|kit| kit.name)
}

/// A row whose peer is not given is left out.
#[derive(Args)]
pub struct Peers {
    /// A Python with open_spiel and samuel, the latter mended as xtask/peers/guicheckers.py says
    #[arg(long, value_name = "PROGRAM")]
    python: Option<String>,
    /// Edax on one thread, to which a file of positions is added
    #[arg(long, value_name = "COMMAND")]
    edax: Option<String>,
    /// MoHex over GTP, at a second a move
    #[arg(long, value_name = "COMMAND")]
    mohex: Option<String>,
    /// GuiNN, taking `gtp SECONDS` and `perft DEPTH`
    #[arg(long, value_name = "PROGRAM")]
    guinn: Option<PathBuf>,
}

pub fn share(result: &Value) -> String {
    let [score, low, high] =
        [&result["score"], &result["ci95"][0], &result["ci95"][1]].map(|share| 100.0 * number(share));
    format!("{score:.1}% ({low:.1} to {high:.1})")
}

pub fn duel(game: &str, player: &str, opponent: &str, games: &str) -> Result<Value> {
    let result =
        tavola(&["compete", "--game", game, player, opponent, "--matches", games, "--threads", "1"])?.json()?;
    ensure!(result["forfeited"] == 0, "a game was forfeited: {}", result["forfeits"]);
    Ok(result)
}

pub fn ladders() -> Result<()> {
    heading(&["Game", "2 against 1", "3 against 2", "4 against 3", "5 against 4"]);
    for game in games() {
        let step = |level: u8| Ok(share(&duel(game, &format!("level{}", level + 1), &format!("level{level}"), "200")?));
        println!("| {game} | {} |", (1..5).map(step).collect::<Result<Vec<_>>>()?.join(" | "));
    }
    Ok(())
}

pub fn against_peers(Peers { python, mohex, guinn, .. }: &Peers) -> Result<()> {
    let engine = |command: String| format!("engine,cmd={command}");
    let script = |words: &str| python.as_ref().map(|python| engine(format!("{python} xtask/peers/{words} 0.1")));
    let contests = [
        ("checkers", "0.1", "GuiCheckers", script("guicheckers.py"), "200"),
        ("checkers", "0.1", "GuiNN", guinn.as_ref().map(|guinn| engine(format!("{} gtp 0.1", guinn.display()))), "100"),
        ("othello", "0.02", "GRhino", Some(engine("/usr/games/gtp-rhino -m 6 -w 14 -e 14".into())), "200"),
        ("hex", "0.1", "OpenSpiel", script("openspiel.py mcts hex"), "200"),
        ("hex", "1", "MoHex", mohex.clone().map(engine), "200"),
        ("breakthrough", "0.1", "OpenSpiel", script("openspiel.py mcts breakthrough"), "200"),
        ("konane", "0.01", "`plain` at 0.1 s", Some("plain,time=0.1".into()), "400"),
    ];
    heading(&["Game", "Seconds a move", "Opponent", "Won, drawn, lost", "Score"]);
    for (game, seconds, name, opponent, games) in contests {
        let Some(opponent) = opponent else { continue };
        let result = duel(game, &format!("level5,time={seconds}"), &opponent, games)?;
        println!(
            "| {game} | {seconds} | {name} | {}, {}, {} | {} |",
            result["wins"][0],
            result["draws"],
            result["wins"][1],
            share(&result)
        );
    }
    Ok(())
}

pub fn speeds(Peers { python, guinn, .. }: &Peers) -> Result<()> {
    heading(&["On one thread", "A second"]);
    for game in games() {
        let bench = tavola(&["bench", "--game", game])?.json()?;
        println!("| {game}: nodes of `level5` | {:.0} |", number(&bench["nodes_per_second"]));
        bench
            .get("plain_playouts_per_second")
            .into_iter()
            .for_each(|pace| println!("| hex: plain playouts | {:.0} |", number(pace)));
    }
    if let Some(python) = python {
        println!(
            "| hex: OpenSpiel's | {} |",
            measure(Command::new(python).args(["xtask/peers/openspiel.py", "rate", "hex"]), "")?.output.trim()
        );
    }
    let perft = tavola(&["perft", "--game", "checkers", "--depth", "12", "--threads", "1"])?;
    let leaves = number(&perft.json()?["leaves"]);
    println!("| checkers: perft leaves | {:.0} |", leaves / perft.cpu);
    if let Some(guinn) = guinn {
        println!("| checkers: GuiNN's | {:.0} |", leaves / measure(Command::new(guinn).args(["perft", "12"]), "")?.cpu);
    }
    Ok(())
}

/// Fails on a wrong answer.
pub fn solve(shared: &Path, peers: &Peers) -> Result<()> {
    let read = |name: &str| std::fs::read_to_string(shared.join("truth").join(name)).context(name.to_owned());
    let rows = |name: &str| {
        Ok::<Vec<Vec<String>>, anyhow::Error>(
            read(name)?.lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect(),
        )
    };
    let othello: Vec<String> = read("fforum-40-59.obf")?.lines().map(String::from).collect();
    let known = |line: &String| {
        (vec![line.clone()], line.split([':', ';']).nth(2).and_then(|value| value.parse().ok()).unwrap_or(i64::MAX))
    };
    let sized = |size: String, moves: String, wins: bool| {
        (vec!["--size".into(), size, "--moves".into(), moves], if wins { 1 } else { -1 })
    };
    let openings = |row: &Vec<String>| {
        let (row, side) = (row.clone(), row[0].parse::<u8>().unwrap_or(0));
        let cells = (0..side * side).map(move |cell| format!("{}{}", char::from(b'a' + cell % side), cell / side + 1));
        cells.map(move |cell| sized(row[0].clone(), cell.clone(), !row[2].split(' ').any(|winning| winning == cell)))
    };
    let sets: [(_, _, Vec<_>); 5] = [
        ("othello", "positions 40 to 44", othello[..5].iter().map(known).collect()),
        ("othello", "positions 45 to 49", othello[5..10].iter().map(known).collect()),
        ("hex", "every first move up to 6×6", rows("hex-openings.tsv")?[..4].iter().flat_map(openings).collect()),
        (
            "breakthrough",
            "nine small boards",
            rows("breakthrough-solved.tsv")?
                .iter()
                .map(|row| sized(format!("{}x{}", row[0], row[1]), String::new(), row[2] == "first"))
                .collect(),
        ),
        (
            "konane",
            "every opening up to 6×6",
            rows("konane-solved.tsv")?
                .iter()
                .map(|row| sized(row[0].clone(), format!("{} {}", row[1], row[2]), row[3] == "black"))
                .collect(),
        ),
    ];
    heading(&["Solved on one thread", "Million nodes", "CPU seconds"]);
    for (game, name, cases) in sets {
        let (mut nodes, mut cpu) = (0.0, 0.0);
        for (words, value) in cases {
            let run = tavola(
                &["solve", "--game", game, "--threads", "1"]
                    .into_iter()
                    .chain(words.iter().map(String::as_str))
                    .collect::<Vec<_>>(),
            )?;
            ensure!(run.json()?["value"] == value, "{game} {words:?} is {value}, not {}", run.output);
            (nodes, cpu) = (nodes + number(&run.json()?["nodes"]), cpu + run.cpu);
        }
        println!("| {game}: {name} | {:.2} | {cpu:.1} |", nodes / 1e6);
    }
    if let Some(edax) = &peers.edax {
        let file = tempfile::NamedTempFile::new()?;
        std::fs::write(&file, othello[..5].join("\n") + "\n")?;
        let run = measure(Command::new("sh").args(["-c", &format!("{edax} {}", file.path().display())]), "")?;
        println!("| Edax: positions 40 to 44 | {} | {:.1} |", run.output.lines().last().unwrap_or_default(), run.cpu);
    }
    Ok(())
}
