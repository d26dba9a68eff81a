//! What only the page uses.

use std::sync::Arc;

use tavola_backgammon::advice::{Objection, Score};
use tavola_backgammon::engine::{Evaluator, Model, Weights};
use tavola_backgammon::records::{self, Format, Transcript};
use tavola_backgammon::rules::Action;

use crate::support::{MODEL, analyst, bot, play, position, random_boards, random_record};

#[test]
fn the_packed_net_answers_to_the_last_bit_as_its_file_does() {
    let file = include_bytes!("../../../../nets/backgammon.safetensors");
    let packed = Weights::from_bytes(file).unwrap().main.pack();
    assert!(3 * packed.len() < 2 * file.len());
    let mut unpacked = Evaluator::new(Arc::new(Model::new(&Weights::unpack(&packed))));
    let mut original = Evaluator::new(MODEL.clone());
    for board in random_boards(20) {
        assert_eq!(unpacked.chances(&board), original.chances(&board));
    }
}

#[test]
fn a_transcript_loses_nothing() {
    for seed in 0..20 {
        let mut record = random_record(seed);
        record.seed = Some(u64::MAX - seed);
        record.games[0].table.note_mut(0).comment = Some("On the game".into());
        record.games[0].table.note_mut(2).seconds = Some(1.5);
        let json = serde_json::to_string(&Transcript::of(&record)).unwrap();
        let back = serde_json::from_str::<Transcript>(&json).unwrap().record().unwrap();
        assert_eq!(records::write(&back, Format::Tavola).unwrap(), records::write(&record, Format::Tavola).unwrap());
    }
}

#[test]
fn a_score_is_the_first_seats_whoever_moved() {
    let [first, second] = ["1", "-1"].map(|turn| {
        let game = position(&format!("-b----E-C---eE---c-e----B-:0:0:{turn}:31:0:0:0:0:10"));
        match Score::after(&mut bot(1), &game, play(&game, "8/5 6/5")).unwrap() {
            Score::Chance(chance) => chance,
            Score::Raw(_) => panic!("a net has chances"),
        }
    });
    assert!((0.53..0.58).contains(&first), "{first}");
    assert!((first + second - 1.0).abs() < 1e-6);
}

#[test]
fn the_tutor_objects_only_to_what_is_not_best() {
    let game = position("-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10");
    let objection = |game, action| Objection::to(&mut analyst(2), game, action).unwrap();
    assert_eq!(objection(&game, play(&game, "8/5 6/5")), None);
    let found = objection(&game, play(&game, "6/3 6/5")).unwrap();
    assert_eq!((found.best.as_str(), found.steps.len()), ("8/5 6/5", 2));
    assert!(found.loss > 0.2);

    // Both sides need two rolls, unless they throw a double.
    let race = position("-D----------------------d-:0:0:1:00:0:0:0:0:10");
    for (action, best) in
        [(Action::Roll, Some("Double")), (Action::Double, None), (Action::Take, Some("Pass")), (Action::Pass, None)]
    {
        assert_eq!(objection(&race, action).map(|found| found.best).as_deref(), best);
    }
}
