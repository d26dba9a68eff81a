//! Inputs of any size for the timings, made afresh from a seed that nothing was tuned on.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use tavola_backgammon::engine::RandomPlayer;
use tavola_backgammon::notation::write_xgid;
use tavola_backgammon::rules::{Action, Backgammon, Phase, Roll, Rules};
use tavola_core::{Game, Player, Random, Turn};
use tavola_strategy::records::GameRecord;

use super::measure::{TAVOLA, measure};

pub const SEED: &str = "20270102";

/// A folder of `count` records. `contest` is the rest of a `compete` command.
pub fn records(folder: &Path, contest: &str, count: usize) -> Result<()> {
    let mut command = Command::new(TAVOLA);
    command.arg("compete").args(contest.split(' ')).args([
        "--seed",
        SEED,
        "--matches",
        &count.to_string(),
        "--records",
    ]);
    measure(command.arg(folder), "").map(drop)
}

/// One a line, from cubeless games between random players.
pub fn positions(path: &Path, count: usize) -> Result<()> {
    let start = Backgammon::new(Rules { cube_limit: 1, ..Rules::MONEY })?;
    let (mut game, mut random, mut lines) = (start.clone(), Random::new(SEED.parse()?, "positions", 0), Vec::new());
    while lines.len() < count {
        if let Phase::Moving(_) = game.phase {
            lines.push(write_xgid(&game));
        }
        game = match game.turn() {
            Turn::Over(_) => start.clone(),
            Turn::Decision(seat) => game.after(seat, &RandomPlayer.decide(&game, seat, random.seed())?)?,
            Turn::Dice => game.after(game.mover, &Action::Dice(Roll::throw(&mut random))).unwrap_or(game),
        };
    }
    Ok(fs::write(path, lines.join("\n"))?)
}

/// One file of `count` games without dice.
pub fn collection(path: &Path, game: &str, format: &str, count: usize) -> Result<()> {
    const DIFFERENT: usize = 100;
    let folder = tempfile::tempdir()?;
    records(folder.path(), &format!("--game {game} level1 level2"), DIFFERENT.min(count))?;
    let mut games: Vec<GameRecord> = Vec::new();
    for entry in fs::read_dir(folder.path())? {
        games.extend(tavola_catalog::read_board_record(&fs::read(entry?.path())?).context("no record")?.1?.games);
    }
    let (kit, games): (_, Vec<_>) =
        (tavola_catalog::kit(game).context("no game")?, games.iter().cycle().take(count).cloned().collect());
    let bytes = match format {
        "wtb" => wthor(&kit.write_record(&games, "transcript")?),
        _ => kit.write_record(&games, format)?.into(),
    };
    Ok(fs::write(path, bytes)?)
}

/// Tavola only reads this format.
fn wthor(transcripts: &str) -> Vec<u8> {
    let count = transcripts.lines().count() as u32;
    let mut bytes =
        [&[20, 27, 1, 2][..], &count.to_le_bytes(), &[0, 0], &2027u16.to_le_bytes(), &[8, 0, 22, 0]].concat();
    for line in transcripts.to_lowercase().lines() {
        let moves = line.as_bytes().chunks(2).map(|cell| 10 * (cell[1] - b'0') + cell[0] - b'a' + 1);
        bytes.extend([0, 0, 1, 0, 2, 0, 32, 32].into_iter().chain(moves).chain([0; 60]).take(68));
    }
    bytes
}
