use tavola_backgammon::engine::{Stakes, Wanted, bearoff};
use tavola_backgammon::rollout::{RolledLine, Rollout, RolloutResult, RolloutSettings, Subject};
use tavola_backgammon::rules::{Board, Rules, Setup};
use tavola_core::Random;
use tavola_jobs::Run;

use crate::support::{MODEL, analyst, board, roll};

fn money() -> Stakes {
    Stakes::of(&Setup::new(Rules::MONEY))
}

fn lines(rollout: &Rollout) -> Vec<RolledLine> {
    match rollout.result() {
        RolloutResult::Plays(lines) => lines,
        RolloutResult::Cube(cube) => [cube.no_double].into_iter().chain(cube.double_take).collect(),
    }
}

fn roll_out(subject: Subject, stakes: Stakes, settings: RolloutSettings) -> Vec<RolledLine> {
    lines(&Run::new(Rollout::new(subject, stakes, settings)).finish(&MODEL))
}

fn best_and_worst_openings() -> Subject {
    let plays = analyst(1).plays(&Board::START, roll("31"), money(), Wanted { listed: 99, ..Wanted::default() });
    Subject::Plays(vec![plays[0].after, plays[plays.len() - 1].after])
}

#[test]
fn intervals_cover_exact_bear_off_values() {
    let mut random = Random::new(1, "bear-offs", 0);
    let (mut covered, mut all) = (0, 0);
    for seed in 0..400 {
        let [own, other] = [(); 2].map(|()| [(); 6].map(|()| (1 + random.below(6), 1)));
        let (board, stakes) = (board(&own, &other), if seed % 2 == 0 { money() } else { money().cubeless() });
        let exact = bearoff::exact_equities(&board).unwrap();
        let truths =
            if seed % 2 == 0 { vec![exact.centred, 2.0 * exact.opponent_owning] } else { vec![exact.cubeless] };
        let settings = RolloutSettings { databases: false, stop_early: false, seed, ..RolloutSettings::default() };
        // Where a double and a pass are certain, nothing is left to estimate.
        for (line, truth) in
            roll_out(Subject::Cube(board), stakes, settings).iter().zip(truths).filter(|(line, _)| line.stderr > 1e-6)
        {
            (covered, all) = (covered + u32::from((line.equity - truth).abs() <= line.margin), all + 1);
        }
    }
    println!("{covered} of {all} intervals cover the exact value");
    assert!(all > 450 && (0.92..=0.98).contains(&(f64::from(covered) / f64::from(all))), "{covered} of {all}");
}

#[test]
fn threads_and_checkpoints_do_not_change_a_result() {
    let settings =
        RolloutSettings { trials: 500, truncate: Some(4), stop_early: false, seed: 3, ..RolloutSettings::default() };
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let unbroken = one_thread.install(|| roll_out(best_and_worst_openings(), money(), settings));
    let mut run = Run::new(Rollout::new(best_and_worst_openings(), money(), settings));
    while run.step(&MODEL) {
        run = Run::from_checkpoint(&run.to_checkpoint(Rollout::CHECKPOINT), Rollout::CHECKPOINT).unwrap();
    }
    assert_eq!((lines(run.job()), unbroken[0].trials), (unbroken, 500));
}

#[test]
fn a_settled_order_stops_early_and_equal_plays_get_equal_dice() {
    let settled =
        roll_out(best_and_worst_openings(), money(), RolloutSettings { trials: 100_000, ..RolloutSettings::default() });
    assert!(settled[0].equity > settled[1].equity && settled[0].trials < 1000);

    let twins = roll_out(
        Subject::Plays(vec![Board::START; 2]),
        money(),
        RolloutSettings { trials: 72, ..RolloutSettings::default() },
    );
    assert_eq!(twins[0], twins[1]);
}

#[test]
fn a_match_rollout_agrees_with_the_search() {
    let race = board(&[(9, 2), (6, 4), (5, 4), (4, 3)], &[(11, 2), (6, 5), (5, 4), (4, 2)]);
    let stakes = Stakes::of(&Setup { score: tavola_core::BySeat::new(1, 3), ..Setup::new(Rules::match_to(7)) });
    let searched = analyst(3).cube(&race, stakes, true).choices.unwrap();
    let rolled =
        roll_out(Subject::Cube(race), stakes, RolloutSettings { stop_early: false, ..RolloutSettings::default() });
    assert!(
        (rolled[0].equity - searched.no_double).abs() < 0.04 && (rolled[1].equity - searched.double_take).abs() < 0.04,
        "{rolled:?} {searched:?}"
    );
}
