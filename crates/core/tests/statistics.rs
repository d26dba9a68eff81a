use tavola_core::{Random, Tally};

#[test]
fn a_seed_always_gives_the_same_numbers() {
    let mut random = Random::new(1, "dice", 0);
    assert_eq!([(); 6].map(|()| random.below(36)), [11, 27, 8, 11, 17, 30]);
}

#[test]
fn intervals_respect_the_pairing() {
    let mut random = Random::new(1, "pairs", 0);
    let (mut means_covered, mut shares_covered) = (0, 0);
    for _ in 0..1000 {
        let (mut points, mut wins) = (Tally::default(), Tally::default());
        for _ in 0..50 {
            // The same dice favour one player in one match and the other in the next.
            let dice = random.bell();
            let pair = [dice + 0.5 * random.bell(), -dice + 0.5 * random.bell()].map(f64::from);
            points.add_group(pair);
            wins.add_group(pair.map(|points| f64::from(points > 0.0)));
        }
        let covers = |[low, high]: [f64; 2], truth| u32::from(low <= truth && truth <= high);
        means_covered += covers(points.estimate().ci95, 0.0);
        shares_covered += covers(wins.share().ci95, 0.5);
    }
    assert!((930..=970).contains(&means_covered), "{means_covered}");
    assert!((930..=985).contains(&shares_covered), "{shares_covered}");
}
