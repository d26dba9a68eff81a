//! Checks against OpenSpiel and GRhino: `cargo test --test cli -- --ignored oracles::`. `TAVOLA_PYTHON` names a Python
//! that has `open_spiel`.

use tavola_strategy::Setup;

use crate::*;

#[test]
#[ignore = "needs OpenSpiel"]
fn random_games_agree_with_openspiel_move_for_move() {
    let python = std::env::var("TAVOLA_PYTHON").unwrap_or("python3".into());
    let boards = [
        ("checkers", "8x8"),
        ("othello", "8x8"),
        ("hex", "11x11"),
        ("hex", "4x4"),
        ("breakthrough", "8x8"),
        ("breakthrough", "6x5"),
    ];
    for (game, size) in boards {
        let run = Command::new(&python)
            .args(["xtask/peers/openspiel.py", "games", game, size, "100", "1"])
            .assert()
            .success();
        let games: Vec<Value> = String::from_utf8_lossy(&run.get_output().stdout)
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect();
        assert_eq!(games.len(), 100);
        for played in games {
            let start = tavola_catalog::kit(game).unwrap().start(Setup { size: size.parse().unwrap(), swap: false });
            let mut board = start.unwrap().claiming_no_draws();
            for turn in played["turns"].as_array().unwrap() {
                let mut legal = board.legal_moves();
                legal.sort();
                assert_eq!(turn["legal"], Value::from(legal), "{game} {}", board.text());
                board = board.play(turn["played"].as_str().unwrap()).unwrap();
            }
            if played["complete"] == true {
                assert_eq!(
                    board.ending().unwrap().winner.map(|seat| seat as u64),
                    played["winner"].as_u64(),
                    "{game} {}",
                    board.text()
                );
            }
        }
    }
}

#[test]
#[ignore = "needs GRhino"]
fn grhino_plays_whole_games_through_gtp() {
    let result = json(&[
        "compete",
        "--game",
        "othello",
        "level4",
        "engine,cmd=/usr/games/gtp-rhino -m 1 -w 4 -e 4",
        "--matches",
        "10",
        "--seed",
        "1",
    ]);
    assert!(result["forfeited"] == 0 && number(&result["score"]) > 0.7, "{result}");
}
