use tavola_backgammon::formula::{Formula, PARAMETERS};
use tavola_backgammon::notation::write_fibs_board;
use tavola_backgammon::rules::{Board, Roll};
use tavola_core::Random;

use crate::support::{board, position, random_boards};

fn formula() -> Formula {
    let mut random = Random::new(1, "weights", 0);
    Formula::new(&PARAMETERS.map(|_| f64::from(random.bell())))
}

fn feature(board: &Board, name: &str) -> f32 {
    formula().terms(board, None).into_iter().find(|term| term.name == name).unwrap().own
}

#[test]
fn mirroring_negates_the_score_exactly() {
    let formula = formula();
    assert!(random_boards(10).iter().all(|board| formula.score(board) == -formula.score(&board.flipped())));
}

#[test]
fn a_formula_is_scaled_and_survives_its_file() {
    assert_eq!(formula().parameters()[..22].iter().fold(0.0, |largest, weight| weight.abs().max(largest)), 1000.0);
    assert_eq!(formula().to_string().parse(), Ok(formula()));
}

#[test]
fn cramped_rolls_agree_with_the_move_generator() {
    for board in random_boards(10).into_iter().filter(|board| board.has_contact() && board.mover().on(0) < 12) {
        let share = |dice| {
            Roll::ALL
                .iter()
                .filter(|&&roll| board.plays(roll)[0].0.len() == dice)
                .map(|roll| roll.chance())
                .sum::<f32>()
        };
        assert!(
            (feature(&board, "EC1") - share(1)).abs() < 1e-5 && (feature(&board, "EC0") - share(0)).abs() < 1e-5,
            "{board:?}"
        );
    }
}

#[test]
fn features_follow_their_definitions() {
    // Two checkers behind a block on their 20 to 22 points, and one opponent on the bar against two closed points.
    let board = board(&[(24, 2), (13, 1), (6, 2), (5, 2)], &[(25, 1), (3, 2), (4, 2), (5, 2), (7, 1), (21, 1)]);
    let values = ["F2", "BE", "HB", "G5", "G4", "DP", "DO", "IO"].map(|name| feature(&board, name));
    assert_eq!(values, [2.0, 0.125, 1.0, 1.0, 0.0, 1.0, 1.0, 0.0]);
}

#[test]
fn a_fibs_board_round_trips() {
    for id in [
        "a-CCB-BCB-------a--abbbcc-:2:1:1:62:1:2:0:7:10",
        "-a-aBBBBB---dC---cBdaa----:0:0:-1:D:6:3:0:7:10",
        "-b----E-C---eE---c-e----B-:0:0:1:00:6:2:1:7:10",
    ] {
        assert_eq!(position(&write_fibs_board(&position(id))), position(id));
    }
}
