use tavola_backgammon::engine::{
    Bot, Evaluator, Filter, LEVELS, LuckMeter, Prices, Stakes, Wanted, bearoff, match_chance,
};
use tavola_backgammon::hint::Hint;
use tavola_backgammon::notation::write_xgid;
use tavola_backgammon::rules::{Action, Backgammon, Board, Phase, Roll, Rules, Setup, Win};
use tavola_core::{BySeat, Game, Player, Random, Seat};

use crate::support::{MODEL, analyst, board, bot, position, random_boards, roll};

fn hint(game: &Setup, depth: u8, top: usize) -> Hint {
    Hint::new(&mut bot(depth), game, Stakes::of(game), top, 0)
}

fn advice(id: &str, depth: u8) -> String {
    match hint(&position(id), depth, 1) {
        Hint::Moves(plays) => plays[0].text.clone(),
        Hint::Cube(cube) => cube.action.into(),
        Hint::FormulaCube(cube) => cube.action.into(),
    }
}

fn json(hint: Hint) -> String {
    serde_json::to_string(&hint).unwrap()
}

#[test]
fn it_knows_the_opening_points() {
    for (dice, best) in [("31", "8/5 6/5"), ("42", "8/4 6/4"), ("61", "13/7 8/7"), ("65", "24/13")] {
        assert_eq!(advice(&format!("-b----E-C---eE---c-e----B-:0:0:1:{dice}:0:0:0:0:10"), 1), best);
    }
}

#[test]
fn mirrored_positions_evaluate_alike() {
    for (board, index) in random_boards(2).into_iter().zip(0..) {
        let phase = if index % 3 == 0 { Phase::BeforeRoll } else { Phase::Moving(Roll::ALL[index % 21]) };
        let [first, second] = Seat::BOTH.map(|mover| {
            let setup =
                Setup { board, mover, phase, score: BySeat::seen_by(mover, 4, 1), ..Setup::new(Rules::match_to(7)) };
            json(hint(&position(&write_xgid(&setup)), 2, 3))
        });
        assert_eq!(first, second);
    }
}

#[test]
fn depth_two_is_the_mean_of_the_best_replies() {
    let mut evaluator = Evaluator::new(MODEL.clone());
    let stakes = Stakes::of(&Setup::new(Rules::MONEY)).cubeless();
    let wanted = Wanted { deep: 3, listed: 3, ..Wanted::default() };
    for play in analyst(2).plays(&Setup::new(Rules::MONEY).board, roll("43"), stakes, wanted).iter().take(3) {
        let mut reply = |roll: Roll| {
            roll.chance() * evaluator.best(&play.after, roll, &Prices::MONEY, Filter::ALL).chances.worth(&Prices::MONEY)
        };
        let exhaustive = -Roll::ALL.map(&mut reply).iter().sum::<f32>();
        assert!(play.depth == 2 && (play.equity - exhaustive).abs() < 0.002, "{} for {exhaustive}", play.equity);
    }
}

#[test]
fn threads_and_history_do_not_change_an_answer_and_depths_are_never_mixed() {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    let mut used = pool.install(|| analyst(3).on_all_threads());
    for (board, index) in random_boards(1).into_iter().step_by(4).zip(0..) {
        let (stakes, wanted) =
            (Stakes::of(&Setup::new(Rules::match_to(5))), Wanted { listed: 99, deep: 2, ..Wanted::default() });
        let plays = pool.install(|| used.plays(&board, Roll::ALL[index % 21], stakes, wanted));
        assert_eq!(plays, analyst(3).plays(&board, Roll::ALL[index % 21], stakes, wanted));
        assert!(plays[0].depth == 3 && plays.is_sorted_by(|a, b| (a.depth, a.equity) >= (b.depth, b.equity)));
    }
}

#[test]
fn a_stopped_search_answers_from_the_last_whole_depth() {
    let (mut stopped, game) = (bot(6), position("-b----E-C---eE---c-e----B-:0:0:1:43:0:0:0:0:10"));
    stopped.analyst.stop.request();
    assert_eq!(json(Hint::new(&mut stopped, &game, Stakes::of(&game), 5, 0)), json(hint(&game, 1, 5)));
}

#[test]
fn the_cube_follows_the_position_and_the_score() {
    for depth in [1, 3] {
        let start = |rest: &str| advice(&format!("-b----E-C---eE---c-e----B-:0:0:1:00:{rest}:10"), depth);
        assert_eq!(start("0:0:0:0"), "no double, take");
        assert_eq!(start("0:0:2:0"), "no double, beaver");
        assert_eq!(start("0:4:1:5"), "cannot double");
        assert_eq!(start("1:4:0:6").split(',').next(), Some("no double"));
        assert_eq!(start("1:4:0:5").split(',').next(), Some("double"));
        // Three checkers are closed out. With the Jacoby rule there is no gammon to play on for.
        let closed_out = |rule| advice(&format!("cBBBBBBAAA---------cccc---:0:0:1:00:0:0:{rule}:0:10"), depth);
        assert_eq!([closed_out(0), closed_out(1)], ["too good to double, pass", "double, pass"]);
    }
}

#[test]
fn the_last_roll_is_priced_exactly() {
    let setup =
        |rules| Setup { board: board(&[(5, 1), (2, 1)], &[(1, 1)]), phase: Phase::BeforeRoll, ..Setup::new(rules) };
    let Hint::Cube(money) = hint(&setup(Rules::MONEY), 1, 1) else { panic!("no dice, so the cube") };
    assert!((money.no_double - 2.0 / 36.0).abs() < 1e-4 && (money.double_take.unwrap() - 4.0 / 36.0).abs() < 1e-4);

    let Hint::Cube(cube) = hint(&setup(Rules::match_to(3)), 2, 5) else { panic!("no dice, so the cube") };
    let swing = |points: u32| match_chance(3 - points, 3, false) - 0.5;
    assert!((cube.double_take.unwrap() - 2.0 / 36.0 * swing(2) / swing(1)).abs() < 1e-3);
}

#[test]
fn an_automatic_redouble_does_not_count_on_the_last_roll() {
    let take = |depth| match hint(&position("-A--A------------------aa-:1:1:1:00:4:0:0:7:10"), depth, 5) {
        Hint::Cube(cube) => cube.double_take.unwrap(),
        _ => panic!("no dice, so the cube"),
    };
    assert!((take(1) - take(3)).abs() < 0.02, "{} for {}", take(1), take(3));
}

#[test]
fn checker_play_follows_the_score() {
    // In the Crawford game at 2-away, the trailer's gammon wins the match and the leader's is worthless.
    let at = |score: &str| advice(&format!("-b----E-C---eE---c-e----B-:0:0:1:43:{score}:1:5:10"), 3);
    assert_eq!(at("3:4"), "13/10 13/9");
    assert!(at("4:3").starts_with("24/"));
}

#[test]
fn match_equities_are_the_published_ones() {
    assert_eq!(
        [match_chance(1, 2, false), match_chance(2, 1, true), match_chance(2, 4, false)],
        [0.67736, 0.48803, 0.6687]
    );
}

#[test]
fn the_one_sided_database_is_close_to_the_exact_one() {
    let exact = board(&[(6, 2), (4, 2), (1, 2)], &[(5, 3), (2, 3)]);
    assert!(
        (2.0 * bearoff::chances(&exact).unwrap().win() - 1.0 - bearoff::exact_equities(&exact).unwrap().cubeless).abs()
            < 1e-4
    );
    let larger = board(&[(6, 3), (4, 2), (1, 2)], &[(5, 4), (2, 3)]);
    let stakes = Stakes::of(&Setup::new(Rules::MONEY)).cubeless();
    assert!(
        (analyst(1).cube(&larger, stakes, true).no_double - analyst(3).cube(&larger, stakes, true).no_double).abs()
            < 2e-3
    );
}

#[test]
fn each_weak_level_loses_more_than_the_next() {
    let boards = random_boards(6);
    let losses = LEVELS[..5].iter().map(|level| {
        let (mut player, mut judge) = (Bot { temperament: level.temperament, ..bot(1) }, analyst(1));
        let loss = |(board, index): (&Board, u64)| {
            let (roll, stakes) = (Roll::ALL[index as usize % 21], Stakes::of(&Setup::new(Rules::MONEY)));
            let chosen = player.plays(board, roll, stakes, Wanted::default(), || Random::new(1, "test", index))[0].play;
            let judged = judge.plays(board, roll, stakes, Wanted { listed: 99, ..Wanted::default() });
            judged[0].equity - judged.iter().find(|judged| judged.play == chosen).unwrap().equity
        };
        boards.iter().zip(0..).map(loss).sum::<f32>()
    });
    assert!(losses.is_sorted_by(|weaker, stronger| *weaker > 1.2 * stronger));
}

#[test]
fn luck_averages_to_zero() {
    let (mut meter, game) =
        (LuckMeter::new(MODEL.clone()), position("-b----E-C---eE---c-e----B-:0:0:-1:00:3:1:0:7:10"));
    assert!(
        Roll::ALL.iter().map(|&roll| roll.chance() * meter.of_roll(&game, Seat::Second, roll)).sum::<f32>().abs()
            < 1e-5
    );
    assert!(meter.of_roll(&game, Seat::Second, roll("66")) > 0.05);

    let opening = Setup { phase: Phase::Opening, ..*game }.check().unwrap();
    let throws = Roll::ALL.into_iter().filter(|roll| !roll.is_double());
    assert!(
        throws
            .map(|roll| meter.of_roll(&opening, Seat::First, roll) - meter.of_roll(&opening, Seat::Second, roll))
            .sum::<f32>()
            .abs()
            < 1e-4
    );
}

#[test]
fn a_bot_gives_nothing_away_by_resignations() {
    let decide = |game: &Backgammon, seat| {
        let mut bot = Bot { temperament: LEVELS[0].temperament, ..bot(1) };
        bot.decide(game, seat, 1).unwrap()
    };
    let answer = |id, win| decide(&position(id).after(Seat::Second, &Action::Resign(win)).unwrap(), Seat::First);
    let gammonish = "cBBBBBBAAA---------cccc---:1:-1:1:00:0:0:0:0:10";
    assert_eq!([answer(gammonish, Win::Single), answer(gammonish, Win::Gammon)], [Action::Refuse, Action::Accept]);
    assert_eq!(answer("cBBBBBBAAA---------cccc---:0:0:1:00:0:0:0:1:10", Win::Single), Action::Accept);

    let racing = |own: u8| {
        Setup { board: board(&[(6, own)], &[(1, 3)]), phase: Phase::Moving(roll("21")), ..Setup::new(Rules::MONEY) }
            .check()
            .unwrap()
    };
    assert_eq!(decide(&racing(9), Seat::First), Action::Resign(Win::Single));
    for hopeful in [racing(4), racing(15)] {
        assert!(matches!(decide(&hopeful, Seat::First), Action::Play(_)));
    }
}
