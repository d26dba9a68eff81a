use serde_json::{Value, json};
use tavola_backgammon::learn::{Classic, ClassicTraining, Modern, Training};
use tavola_backgammon::{records, review};
use tavola_catalog::{BackgammonPlayer, Files, STANDARD_NET};
use tavola_jobs::Run;
use tavola_lab::{Dropped, JobSpec, Manager, Request, Trainer, export, judge, recognise};

const OPENING_31: &str = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:7:10";
const MATCH: &str = " 3 point match\n\n Game 1\n Ann : 0                        Bo : 0
  1) 31: 24/23 13/10             62: 24/18 13/11
  2) 42: 8/4 6/4                 55: 13/3 13/3
  3) 61: 13/7* 8/7               66:
  4) 21: 10/8 24/23              43: 25/21 24/21";

fn host() -> Files {
    let mut files = Files::new(|| 0.0);
    files.add(STANDARD_NET.into(), include_bytes!("../../../nets/backgammon.safetensors").into());
    files.add("origin.formula".into(), include_bytes!("../../../players/origin.formula").into());
    files
}

/// As an executor would, but reloaded from its checkpoint in every round.
fn run_remotely(spec: Value) -> Box<dyn Manager> {
    let (spec, host): (JobSpec, _) = (serde_json::from_value(spec).unwrap(), host());
    let (mut manager, mut labourer) = (spec.manager(&host, None).unwrap(), spec.labourer(&host).unwrap());
    loop {
        manager.fold();
        manager = spec.manager(&host, Some(&manager.checkpoint())).unwrap();
        let Some(round) = manager.round() else { return manager };
        labourer.enter_round(&round.snapshot).unwrap();
        let outputs: Vec<_> = round.batches.clone().map(|batch| labourer.run(batch).unwrap()).collect();
        manager.deliver(&outputs).unwrap();
    }
}

fn ask(request: Value) -> Value {
    serde_json::from_str(&serde_json::from_value::<Request>(request).unwrap().answer(&host()).unwrap()).unwrap()
}

fn stored(judge: &str, comments: Value) -> Value {
    let Ok(Dropped::Record { text, .. }) = recognise(MATCH.as_bytes()) else { panic!("not a record") };
    let judge = json!({ "player": judge });
    let findings = run_remotely(json!({ "review": { "record": text, "judge": judge } })).file("json").unwrap();
    let findings = String::from_utf8(findings).unwrap();
    json!({ "source": "a.mat", "record": text, "findings": findings, "judge": judge, "comments": comments })
}

#[test]
fn both_recipes_train_the_same_net_on_workers_as_on_threads() {
    let classic = Classic { games: 200, width: 8, seed: 3, ..Classic::default() };
    let remote = run_remotely(json!({ "train": { "recipe": { "classic": classic } } }));
    let local = Run::new(ClassicTraining::new(classic, None).unwrap());
    let local = local.finish(&ClassicTraining::context(&host()).unwrap());
    assert!(remote.file("safetensors").unwrap() == local.weights().to_bytes());

    let modern = Modern { games: 520, hidden: vec![16], pruner_hidden: vec![16], uses: 0.2, ..Modern::default() };
    let remote = run_remotely(json!({ "train": { "recipe": { "modern": modern } } }));
    let local = Run::new(Training::new(modern, None).unwrap()).finish(&());
    assert!(remote.file("safetensors").unwrap() == local.weights().to_bytes());
    assert!(remote.status(&host()).unwrap().report.train.unwrap().millipoints > 10.0);
}

#[test]
fn a_review_on_workers_finds_what_one_on_threads_does() {
    let stored = stored("expert,depth=2", json!({}));
    let player = BackgammonPlayer::load("expert,depth=2".parse().unwrap(), &host()).unwrap();
    let record = records::read_native(stored["record"].as_str().unwrap()).unwrap();
    let local = review::findings(&record, &judge(&player).unwrap()).unwrap();
    assert_eq!(stored["findings"], serde_json::to_string(&local).unwrap());
    let marks = ask(json!({ "marks": stored }));
    assert_eq!(marks["blunders"][0]["xgid"], OPENING_31.replace(":7:10", ":3:10"));
}

#[test]
fn a_comment_outlives_another_judge_and_is_exported() {
    let first = ask(json!({ "replay": stored("expert", json!({})) }));
    let key = first["rows"][1]["comment_key"].as_str().unwrap();
    let again = stored("expert,depth=2", json!({ key: "Bold" }));
    assert_eq!(ask(json!({ "replay": again }))["rows"][1]["comment"], "Bold");
    let file = export(&[serde_json::from_value(again).unwrap()], "tavola").unwrap();
    assert!(String::from_utf8(file).unwrap().contains("comment = \"Bold\""));
}

#[test]
fn contests_evolutions_and_rollouts_run_from_their_specs() {
    let terms = json!({ "length": 1, "cube": true, "money_rules": false, "jacoby": false, "beavers": false, "duplicate": true });
    let contest = json!({ "players": ["random", "origin"], "terms": terms, "matches": 40, "luck": false, "seed": 1 });
    let status = run_remotely(json!({ "contest": contest })).status(&host()).unwrap();
    assert_eq!((status.progress.done, &*status.report.contest.unwrap().standings[0].name), (40, "origin"));

    let evolve = json!({ "from": "origin", "method": "Gradient", "generations": 2, "matches": 4, "mutation": 25, "terms": terms, "seed": 1 });
    assert!(matches!(
        recognise(&run_remotely(json!({ "evolve": evolve })).file("formula").unwrap()),
        Ok(Dropped::Formula)
    ));

    let rollout = json!({ "position": OPENING_31, "plays": ["24/23 13/10", "8/5 6/5"], "player": "expert", "trials": 36, "depth": 1, "cubeless": true, "stop_early": false, "seed": 1 });
    let lines = run_remotely(json!({ "rollout": rollout })).status(&host()).unwrap().report.rollout.unwrap().lines;
    assert!(lines[1].equity > lines[0].equity + 0.05);
}

#[test]
fn a_correction_keeps_the_later_entries_that_still_fit() {
    let play = |dice: [u8; 2], play: &str| json!({ "kind": "play", "seat": "first", "dice": dice, "play": play });
    let rows = |opening| {
        let entries = [
            opening,
            play([6, 1], "13/7 8/7"),
            play([2, 1], "5/2"),
            json!({ "kind": "double" }),
            json!({ "kind": "pass" }),
        ];
        let rules = json!({ "length": 3, "cube_limit": 64, "crawford": true, "jacoby": false, "beavers": false });
        let names = json!({ "first": "A", "second": "B" });
        ask(json!({ "transcribe": { "names": names, "rules": rules, "date": "", "entries": entries, "cursor": 5 } }))
    };
    let whole = rows(play([3, 1], "8/5 6/5"));
    assert_eq!((&whole["rows"][4], &whole["view"]["score"]["second"]), (&json!([1, "first", "Passes"]), &json!(1)));
    assert_eq!(rows(play([4, 2], "8/4 6/4"))["rows"].as_array().unwrap().len(), 2);
}

#[test]
fn a_dropped_file_is_known_by_its_content_and_a_broken_one_by_its_kind() {
    let fault = |bytes: &[u8]| format!("{:#}", recognise(bytes).err().unwrap());
    let (net, formula) =
        (include_bytes!("../../../nets/relu.safetensors"), include_str!("../../../players/origin.formula"));
    assert!(matches!(recognise(net), Ok(Dropped::Net)));
    assert!(fault(&net[..2000]).contains("net file is truncated"));
    assert!(fault(formula.replace("G5 ", "G9 ").as_bytes()).contains("\"G9\" is not the name of a weight"));
    assert!(fault(b"Dear diary").contains("not a backgammon record"));

    let Ok(Dropped::Positions { set }) = recognise(format!("\u{feff}{OPENING_31} # \"easy\"\r\n").as_bytes()) else {
        panic!()
    };
    let Ok(Dropped::Positions { set: again }) = recognise(set.to_text().unwrap().as_bytes()) else { panic!() };
    assert_eq!((&again, &*again.positions[0].comment), (&set, "\"easy\""));
    assert!(fault(format!("{OPENING_31}\nXGID=-b").as_bytes()).starts_with("line 2"));
}
