use tavola_core::{BySeat, Random, Seat};
use tavola_review::{Counts, Difference, Finding, Findings, Kind, Losses, MatchReview, Skill};

fn skill(losses: &[f32], moves: usize) -> Skill {
    let finding = |&loss: &f32| Finding {
        game: 1,
        turn: 1,
        place: 1,
        seat: Seat::First,
        kind: Kind::Play,
        stage: "race".into(),
        position: String::new(),
        chosen: String::new(),
        best: String::new(),
        loss,
        counts: Counts { pr: true, memg: true },
        choices: Vec::new(),
        kibitz_loss: None,
        comment: None,
    };
    let review = MatchReview {
        source: String::new(),
        fingerprint: [0; 32],
        names: BySeat::default(),
        date: None,
        length: 1,
        score: BySeat::new(1, 0),
        games: 1,
        moves,
        result: 1.0,
        warnings: Vec::new(),
        findings: Findings { decisions: losses.iter().map(finding).collect(), rolls: Vec::new() },
    };
    let mut skill = Skill::default();
    skill.add(&review, Seat::First);
    skill
}

#[test]
fn the_three_measures_of_two_errors() {
    let skill = skill(&[&[0.100, 0.075][..], &[0.0; 33]].concat(), 100);
    let overall = skill.overall();
    assert!((skill.mppm(&overall).unwrap().value - 1.75).abs() < 1e-6);
    assert!((overall.pr().unwrap().value - 2.5).abs() < 1e-6);
    assert!((overall.memg().unwrap().value - 5.0).abs() < 1e-6);
    assert_eq!((overall.errors, overall.blunders), (1, 1));
}

#[test]
fn gnubgs_rating_words() {
    let words = [0.0019, 0.0049, 0.0079, 0.0119, 0.0179, 0.0259, 0.0349, 0.036]
        .map(|loss| skill(&[loss], 2).overall().rating_word().unwrap());
    assert_eq!(
        words,
        ["supernatural", "world class", "expert", "advanced", "intermediate", "casual", "beginner", "awful"]
    );
}

#[test]
fn snowies_published_margins() {
    for (deviation, moves, margin) in
        [(9.38, 681, 0.705), (9.38, 702, 0.694), (9.38, 17_473, 0.139), (23.40, 17_473, 0.347)]
    {
        // One error among zeros has a deviation of its size over the root of the count.
        let skill = skill(&[deviation / 1000.0 * (moves as f32).sqrt()], moves);
        let rate = skill.mppm(&skill.overall()).unwrap();
        assert!((rate.margin - margin).abs() < 0.0006, "{} for {margin}", rate.margin);
    }
}

/// An error one time in `1 / often`: mostly small, and one in eight of them four times as large.
fn loss(random: &mut Random, often: f32, size: f64) -> f64 {
    let scale = if random.chance(0.125) { 4.0 * size } else { size };
    if random.chance(often) { -scale * f64::from(1.0 - random.unit()).ln() } else { 0.0 }
}

fn mean_loss(often: f32, size: f64) -> f64 {
    f64::from(often) * size * (0.875 + 0.5)
}

#[test]
fn intervals_hold_for_few_skewed_errors() {
    const RUNS: usize = 2000;
    // A world-class player, a club player and a beginner, over a game, a match and a season.
    for (often, size) in [(0.15, 0.02), (0.3, 0.04), (0.5, 0.07)] {
        for decisions in [20, 100, 1000] {
            let (mut random, truth) = (Random::new(1, "coverage", decisions), mean_loss(often, size));
            let (mut covered, mut covered_plainly) = (0, 0);
            for _ in 0..RUNS {
                let mut losses = Losses::default();
                (0..decisions).for_each(|_| losses.add(loss(&mut random, often, size), true));
                let rate = losses.rate(1.0).unwrap();
                covered += usize::from(rate.ci95[0] <= truth && truth <= rate.ci95[1]);
                covered_plainly += usize::from((rate.value - truth).abs() <= rate.margin);
            }
            let (share, plain) = (covered as f64 / RUNS as f64, covered_plainly as f64 / RUNS as f64);
            println!("PR {:.1}, {decisions} decisions: {share:.3}, and by mean ± margin {plain:.3}", 500.0 * truth);
            assert!((0.935..0.999).contains(&share), "{share}");
        }
    }
}

#[test]
fn the_paired_interval_holds_too() {
    let mut random = Random::new(1, "paired", 0);
    let truth = mean_loss(0.25, 0.04) - mean_loss(0.1, 0.03);
    let covers = |_: &usize| {
        let mut difference = Difference::default();
        (0..100).for_each(|_| difference.add(loss(&mut random, 0.25, 0.04) - loss(&mut random, 0.1, 0.03), true));
        let [low, high] = difference.rate(1.0).unwrap().ci95;
        low <= truth && truth <= high
    };
    let covered = (0..1000).filter(covers).count();
    assert!((935..=995).contains(&covered), "{covered}");
}
