use crate::*;

/// It changes with the shipped net and with any change to how the engine judges.
const SIGNATURE: u32 = 1443866125;

#[test]
fn identical_players_end_exactly_level() {
    for (player, length) in [("expert", "7"), ("beginner", "3"), ("random", "0")] {
        let result =
            json(&["compete", player, player, "--matches", "40", "--length", length, "--no-luck", "--seed", "5"]);
        assert_eq!((&result["wins"], &result["score"]), (&serde_json::json!([20, 20]), &0.5.into()));
    }
}

#[test]
fn the_stronger_player_wins_on_any_number_of_threads() {
    let play = |threads| {
        json(&[
            "compete",
            "expert",
            "beginner",
            "--matches",
            "101",
            "--length",
            "0",
            "--seed",
            "1",
            "--threads",
            threads,
        ])
    };
    let result = play("1");
    assert_eq!(result, play("7"));
    assert_eq!((&result["played"], &result["planned"], &result["draws"]), (&101.into(), &101.into(), &0.into()));
    let width = |name: &str| number(&result[name]["ci95"][1]) - number(&result[name]["ci95"][0]);
    assert!(
        number(&result["luck_adjusted"]["ci95"][0]) > 0.2 && width("luck_adjusted") < width("points_per_game"),
        "{result}"
    );
}

#[test]
fn each_match_can_be_kept_as_a_record() {
    let scratch = Scratch::new();
    let folder = scratch.path("records");
    let words =
        ["compete", "casual", "expert,depth=0", "--matches", "2", "--length", "3", "--no-luck", "--records", &folder];
    stdout(&words);
    let path = format!("{folder}/match-2.tavola");
    assert_eq!(json(&["info", &path])["players"], serde_json::json!(["expert,depth=0", "casual"]));
    assert!(
        ["seed = ", "lineage", "sloppiness", "average_seconds", "seconds = ", "pips = "]
            .iter()
            .all(|part| text(&path).contains(part))
    );
    assert!(refusal(&words).contains("exists already"));
}

#[test]
fn the_players_are_listed_by_strength() {
    let players = json(&["players"]);
    let ratings: Vec<f64> =
        players["players"].as_array().unwrap().iter().filter_map(|player| player["pr"].as_f64()).collect();
    assert!(ratings.len() == 7 && ratings.is_sorted_by(|a, b| a >= b));
}

#[test]
fn the_signature_is_that_of_this_engine_and_net() {
    assert_eq!(json(&["bench"])["signature"], SIGNATURE);
}
