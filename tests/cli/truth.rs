//! The known answers in `../shared/truth`: `cargo test --test cli -- --ignored truth::`. The slowest are left to
//! `cargo xtask bench solve`.

use crate::shared::{rows, shared};
use crate::*;

#[test]
#[ignore = "needs ../shared"]
fn perft_gives_every_count() {
    let rows = rows("truth/perft.tsv");
    let counted = rows.iter().filter(|row| {
        row["leaves"].parse::<u64>().unwrap() <= 500_000_000 && (&*row["game"], &*row["size"]) != ("othello", "6x6")
    });
    for row in counted {
        let leaves =
            json(&["perft", "--game", &row["game"], "--size", &row["size"], "--depth", &row["depth"]])["leaves"]
                .to_string();
        assert_eq!(leaves, row["leaves"], "{row:?}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_databases_agree_slice_for_slice() {
    let (stats, rows) = (json(&["endgames", "stats"]), rows("truth/checkers-endgames.tsv"));
    assert_eq!(stats["slices"].as_array().unwrap().len(), rows.len());
    for row in rows {
        let figures = |keys: &[&str]| Value::from_iter(keys.iter().map(|&key| row[key].parse::<u64>().unwrap()));
        let is_it = |slice: &&Value| {
            slice["kings"] == figures(&["mover_kings", "opp_kings"])
                && slice["men"] == figures(&["mover_men", "opp_men"])
        };
        let slice = stats["slices"].as_array().unwrap().iter().find(is_it).unwrap();
        assert_eq!(
            (&slice["results"], &slice["quiet"]),
            (&figures(&["wins", "draws", "losses"]), &figures(&["quiet_wins", "quiet_draws", "quiet_losses"]))
        );
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_move_of_the_short_othello_endgames_has_its_value() {
    let positions = text(shared("truth/fforum-1-19.obf"));
    for line in positions.lines().filter(|line| !line.is_empty()) {
        let hint = json(&["hint", "--game", "othello", line, "--depth", "30", "--top", "30"]);
        let ours: Vec<String> = hint["moves"]
            .as_array()
            .unwrap()
            .iter()
            .map(|line| format!("{}:{:+}", line["move"].as_str().unwrap().to_uppercase(), number(&line["score"])))
            .collect();
        assert!(
            line.split(';')
                .skip(1)
                .map(str::trim)
                .all(|known| known.is_empty() || ours.iter().any(|ours| ours == known)),
            "{line}\n{ours:?}"
        );
    }
}

#[test]
#[ignore = "needs ../shared"]
fn small_boards_are_solved() {
    let wins = |game: &str, size: &str, moves: &str| {
        json(&["solve", "--game", game, "--size", size, "--moves", moves, "--memory", "16"])["value"] == 1
    };
    for row in rows("truth/hex-openings.tsv").iter().take(3) {
        let size: tavola_strategy::Size = row["size"].parse().unwrap();
        let winning: Vec<String> =
            (0..size.cells()).map(|cell| size.name(cell)).filter(|cell| !wins("hex", &row["size"], cell)).collect();
        assert_eq!(winning.join(" "), row["winning_first_moves"]);
    }
    for row in rows("truth/konane-solved.tsv").iter().filter(|row| row["size"] != "6x6") {
        assert_eq!(
            wins("konane", &row["size"], &format!("{} {}", row["black_removes"], row["white_removes"])),
            row["winner"] == "black",
            "{row:?}"
        );
    }
    for row in rows("truth/breakthrough-solved.tsv")
        .iter()
        .filter(|row| row["rows"].parse::<u8>().unwrap() * row["columns"].parse::<u8>().unwrap() <= 20)
    {
        assert_eq!(
            wins("breakthrough", &format!("{}x{}", row["rows"], row["columns"]), ""),
            row["winner"] == "first",
            "{row:?}"
        );
    }
}
