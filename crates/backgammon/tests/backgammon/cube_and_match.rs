use tavola_backgammon::rules::{Action, Backgammon, Cube, Ending, Phase, RuleError, Rules, Setup, Win};
use tavola_core::Seat::{First, Second};
use tavola_core::{BySeat, Game, Seat, Turn};

use crate::support::{board, play, position, roll};

fn after(game: &Backgammon, actions: &[(Seat, Action)]) -> Backgammon {
    actions.iter().fold(game.clone(), |game, (seat, action)| game.after(*seat, action).unwrap())
}

fn before_roll(rules: Rules, first: u32, second: u32) -> Backgammon {
    Setup { score: BySeat::new(first, second), phase: Phase::BeforeRoll, ..Setup::new(rules) }.check().unwrap()
}

#[test]
fn the_opening_roll_is_never_a_double_and_is_fair() {
    let game = Backgammon::new(Rules::MONEY).unwrap();
    assert_eq!(game.after(First, &Action::Dice(roll("33"))), Err(RuleError::OpeningDouble));
    assert!(game.after(First, &Action::Double).is_err());
    let starts: Vec<Backgammon> = (0..2000).map(|seed| after(&game, &[game.dice(seed).unwrap()])).collect();
    assert!((930..1070).contains(&starts.iter().filter(|game| game.mover == First).count()));
}

#[test]
fn the_cube_is_turned_before_rolling_by_whoever_may() {
    let game = before_roll(Rules::MONEY, 0, 0);
    assert_eq!(game.after(Second, &Action::Double), Err(RuleError::OutOfTurn));
    assert!(after(&game, &[(First, Action::Dice(roll("31")))]).after(First, &Action::Double).is_err());

    let taken = after(&game, &[(First, Action::Double), (Second, Action::Take), (First, Action::Dice(roll("31")))]);
    assert_eq!(taken.cube, Cube { value: 2, owner: Some(Second) });
    let their_turn = after(&taken, &[(First, play(&taken, "8/5 6/5"))]);
    let passed = after(&their_turn, &[(Second, Action::Double), (First, Action::Pass)]);
    assert_eq!((passed.score_now(), passed.result().unwrap().ending), (BySeat::new(0, 2), Ending::Passed));

    let rolled = after(&their_turn, &[(Second, Action::Dice(roll("31")))]);
    let back = after(&rolled, &[(Second, play(&rolled, "8/5 6/5"))]);
    assert_eq!((back.turn(), back.after(First, &Action::Double)), (Turn::Dice, Err(RuleError::CannotDouble)));
}

#[test]
fn a_beaver_keeps_the_cube_at_four_and_is_for_money_only() {
    let doubled = |rules| after(&before_roll(Rules { beavers: true, ..rules }, 0, 0), &[(First, Action::Double)]);
    assert_eq!(after(&doubled(Rules::MONEY), &[(Second, Action::Beaver)]).cube, Cube { value: 4, owner: Some(Second) });
    assert_eq!(doubled(Rules::match_to(7)).after(Second, &Action::Beaver), Err(RuleError::NoBeavers));
}

#[test]
fn a_game_is_worth_one_two_or_three_times_the_cube_unless_jacoby_holds() {
    let points = |loser: &[(usize, u8)], jacoby, value| {
        let cube = Cube { value, owner: (value > 1).then_some(Second) };
        let setup = Setup {
            board: board(&[(1, 1)], loser),
            cube,
            phase: Phase::Moving(roll("21")),
            ..Setup::new(Rules { jacoby, ..Rules::MONEY })
        };
        let game = setup.check().unwrap();
        after(&game, &[(First, play(&game, "1/off"))]).score_now().first
    };
    assert_eq!(points(&[(19, 14)], false, 1), 1);
    assert_eq!(points(&[(18, 15)], false, 1), 2);
    assert_eq!(points(&[(6, 14), (19, 1)], false, 2), 6);
    assert_eq!(points(&[(6, 14), (25, 1)], false, 1), 3);
    assert_eq!([1, 2].map(|cube| points(&[(18, 15)], true, cube)), [1, 4]);
}

#[test]
fn the_crawford_game_comes_once_and_a_dead_cube_stays_put() {
    let won_by = |game: &Backgammon, winner: Seat| {
        after(game, &[(winner.other(), Action::Resign(Win::Single)), (winner, Action::Accept)]).next_game()
    };
    let may_double = |game: &Backgammon| Seat::BOTH.map(|mover| Setup { mover, ..**game }.may_double());
    let crawford = won_by(&before_roll(Rules::match_to(5), 3, 1), First).unwrap();
    assert_eq!((crawford.crawford_game, may_double(&crawford)), (true, [false, false]));
    let later = won_by(&crawford, Second).unwrap();
    assert_eq!((later.crawford_game, may_double(&later)), (false, [false, true]));
    let level = won_by(&won_by(&later, Second).unwrap(), Second).unwrap();
    assert_eq!((level.score, level.crawford_game, won_by(&level, First)), (BySeat::new(4, 4), false, None));

    assert!(!position("XGID=-b----E-C---eE---c-e----B-:1:1:1:00:3:0:0:5:10").may_double());
    assert!(Backgammon::new(Rules::match_to(25)).is_ok() && Backgammon::new(Rules::match_to(26)).is_err());
}

#[test]
fn a_resignation_can_be_refused_but_conceding_cannot() {
    let game = before_roll(Rules::match_to(7), 0, 0);
    let offered = after(&game, &[(Second, Action::Resign(Win::Gammon))]);
    assert_eq!(offered.turn(), Turn::Decision(First));
    assert!(offered.after(Second, &Action::Accept).is_err() && offered.after(First, &Action::Roll).is_err());
    assert_eq!(*after(&offered, &[(First, Action::Refuse)]), *game);
    assert_eq!(after(&offered, &[(First, Action::Accept)]).next_game().unwrap().score, BySeat::new(2, 0));

    let conceded = after(&game, &[(Second, Action::Concede)]);
    assert_eq!((conceded.score_now(), conceded.next_game()), (BySeat::new(7, 0), None));
}
