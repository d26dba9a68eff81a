use tavola_bearoff::{Home, OneSided, TwoSided};

#[track_caller]
fn near(value: f32, expected: f32, slack: f32) {
    assert!((value - expected).abs() <= slack, "{value} is not {expected}");
}

const ON_THE_SIX: Home = Home([0, 0, 0, 0, 0, 1]);
const ON_THE_ACE: Home = Home([1, 0, 0, 0, 0, 0]);

#[test]
fn one_sided_values() {
    let bytes = OneSided::compute();
    let table = OneSided(&bytes);
    near(table.mean_rolls(ON_THE_SIX), 1.25, 1e-4);
    // Effective pip counts: 7n + 1 for an n-roll position, and 10 pips wasted from a closed board.
    near(table.mean_rolls(Home([10, 0, 0, 0, 0, 0])) * 49.0 / 6.0, 36.0, 0.05);
    near(table.mean_rolls(Home([2; 6])) * 49.0 / 6.0, 52.0, 0.1);
    near(table.chances(ON_THE_SIX, ON_THE_ACE).win, 27.0 / 36.0, 1e-4);

    let untouched = Home([0, 0, 0, 0, 0, 15]);
    assert_eq!(table.chances(ON_THE_ACE, untouched).win_gammon, 1.0);
    assert_eq!(table.chances(untouched, ON_THE_ACE).win, 0.0);
    // A checker comes off with a six, or with 5-1, 4-2, 3-3 or 2-2.
    near(table.chances(untouched, ON_THE_ACE).lose_gammon, 19.0 / 36.0, 1e-4);
}

#[test]
fn two_sided_values() {
    let bytes = TwoSided::compute();
    let table = TwoSided(&bytes);
    near(table.equities(ON_THE_SIX, ON_THE_ACE).unwrap().cubeless, 0.5, 1e-4);

    // With two rolls each, the second player wins with a double of their own after none of the first's.
    let two_rolls = Home([4, 0, 0, 0, 0, 0]);
    near(table.equities(two_rolls, two_rolls).unwrap().cubeless, 1.0 - 2.0 * 5.0 / 36.0, 1e-4);

    // Missing with 17 rolls leaves the opponent 26 of 36, which is a redouble and a take.
    let equities = table.equities(Home([0, 1, 0, 0, 1, 0]), Home([0, 2, 0, 0, 0, 0])).unwrap();
    near(equities.opponent_owning, (19.0 - 17.0 * 32.0 / 36.0) / 36.0, 1e-3);
    assert_eq!(table.equities(Home([7, 0, 0, 0, 0, 0]), ON_THE_ACE), None);
}
