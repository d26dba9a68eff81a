use tavola_backgammon::engine::Effort;
use tavola_backgammon::records::{Format, read, write};
use tavola_backgammon::review::{Judge, Method, annotate, findings, match_review};
use tavola_backgammon::rollout::RolloutSettings;
use tavola_core::{Seat, Stop};
use tavola_review::{Findings, Kind, Skill};

use crate::support::{MODEL, bot};

/// A bad opening play, an illegal one, a far too early double, a pass of it, and then a needless resignation.
const MATCH: &str = " 7 point match
 Game 1
 Alpha : 0                      Bravo : 0
  1) 31: 6/3 6/5                61: 13/7 8/7
  2) 21: 13/8                    Doubles => 2
  3)  Drops                      Wins 1 point
 Game 2
 Alpha : 0                      Bravo : 1
  1) 42: 8/4 6/4
      Wins 2 points
";

fn judge(method: Method) -> Judge {
    let rollouts = RolloutSettings { trials: 72, ..RolloutSettings::default() };
    Judge { model: MODEL.clone(), effort: Effort::at_depth(2), method, rollouts, kibitzer: None, stop: Stop::default() }
}

fn judged(judge: &Judge) -> Findings {
    findings(&read(MATCH.as_bytes(), None).unwrap().record, judge).unwrap()
}

#[test]
fn each_kind_of_error_is_found_and_an_illegal_play_left_out() {
    let found = judged(&judge(Method::Evaluation));
    let errors: Vec<_> = found
        .decisions
        .iter()
        .filter(|finding| finding.loss > 0.08)
        .map(|finding| (finding.seat, finding.kind, finding.best.as_str()))
        .collect();
    let expected = [
        (Seat::First, Kind::Play, "8/5 6/5"),
        (Seat::Second, Kind::Cube, "No double"),
        (Seat::First, Kind::Cube, "Take"),
        (Seat::Second, Kind::Resignation, "Play on"),
    ];
    assert_eq!(errors, expected);
    assert_eq!(
        (found.decisions.iter().filter(|finding| finding.kind == Kind::Play).count(), found.rolls.len()),
        (3, 4)
    );
}

#[test]
fn a_missed_double_is_an_error() {
    let sgf = "(;GM[6]MI[length:0];PL[W]AW[a][a][a][a]AB[x][x][x][x];W[21azaz])";
    let found = findings(&read(sgf.as_bytes(), None).unwrap().record, &judge(Method::Evaluation)).unwrap();
    let missed = &found.decisions[0];
    assert_eq!((missed.chosen.as_str(), missed.best.as_str(), missed.counts.pr), ("No double", "Double, pass", true));
    assert!((missed.loss - 10.0 / 36.0).abs() < 1e-3);
}

#[test]
fn rollouts_replace_the_verdicts_that_the_method_names() {
    let rolled_out = |method| -> Vec<(f32, usize)> {
        let decisions =
            judged(&judge(method)).decisions.into_iter().filter(|finding| finding.choices[0].stderr.is_some());
        decisions.map(|finding| (finding.loss, finding.choices.len())).collect()
    };
    assert!(rolled_out(Method::Evaluation).is_empty());
    let errors = rolled_out(Method::RolloutOfErrors(0.03));
    assert!(errors.len() == 3, "{errors:?}");
    assert_ne!(errors[0].0, judged(&judge(Method::Evaluation)).decisions[0].loss);
    assert_eq!(rolled_out(Method::RolloutOfEverything).len(), 7);

    // An opening 43 has four close plays, and none of them was chosen.
    let record = read(MATCH.replace("31: 6/3 6/5", "43: 6/3 6/2").as_bytes(), None).unwrap().record;
    let choices = findings(&record, &judge(Method::RolloutOfErrors(0.03))).unwrap().decisions.remove(0).choices;
    assert!(choices.len() >= 5 && choices.iter().all(|choice| choice.stderr.is_some()), "{choices:?}");
}

#[test]
fn a_kibitzer_is_rated_on_the_same_decisions() {
    let kibitzer: tavola_core::Contestant<_> = Box::new(|| Box::new(bot(2)));
    let found = judged(&Judge { kibitzer: Some(kibitzer), ..judge(Method::Evaluation) });
    let mut skill = Skill::default();
    skill.add(&match_review(String::new(), read(MATCH.as_bytes(), None).unwrap(), found), Seat::First);
    let own = skill.overall().pr().unwrap();
    assert_eq!((skill.kibitzer.pr().unwrap().value, skill.kibitzer.pr().unwrap().decisions), (0.0, own.decisions));
    assert!((skill.pr_over_kibitzer().unwrap().value - own.value).abs() < 1e-6);
}

#[test]
fn analysis_goes_into_the_record_beside_its_comments() {
    let mut record = read(MATCH.replace("  2) 21", "; hasty\n  2) 21").as_bytes(), None).unwrap().record;
    let found = findings(&record, &judge(Method::Evaluation)).unwrap();
    annotate(&mut record, &found);
    let text = write(&record, Format::Tavola).unwrap();
    assert!(text.contains(r#"comment = "hasty", analysis = { loss = 0.0, best = "13/7 8/7", luck = "#), "{text}");
    assert_eq!(write(&read(text.as_bytes(), None).unwrap().record, Format::Tavola).unwrap(), text);
}
