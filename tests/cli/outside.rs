use crate::*;

fn engine(command: &str) -> String {
    format!("engine,time=2,cmd={command}")
}

fn against_origin(player: &str, matches: &str) -> Value {
    json(&["compete", player, "origin", "--length", "3", "--matches", matches, "--no-luck", "--seed", "1"])
}

#[test]
fn the_engine_answers_both_drafts_of_ubgi() {
    let lines = [
        "ubgi",
        OPENING,
        "newgame",
        "position gnubgid 4HPwATDgc/ABMA",
        "dice 6 5",
        "go role chequer",
        "newsession type match length 5",
        "setscore 3 4",
        "go role cube",
        "dice 9 9",
        "dance",
        "quit",
        "isready",
    ];
    let output = tavola(&["engine", "--player", "expert"]).write_stdin(lines.join("\r\n")).assert().success();
    let answers = String::from_utf8_lossy(&output.get_output().stdout).into_owned();
    let expected = [
        "ubgiok",
        "readyok",
        "8/5 6/5",
        "bestmove 24/18 18/13",
        "bestcube double",
        "error bad_argument dice are two digits from 1 to 6",
        "error unknown_command sorry",
    ];
    assert_eq!(answers.lines().skip(3).collect::<Vec<_>>(), expected);
}

#[test]
fn a_seated_engine_plays_as_it_does_in_process() {
    let seated =
        against_origin(&engine(&format!("'{}' engine --player origin,depth=2", env!("CARGO_BIN_EXE_tavola"))), "6");
    let direct = against_origin("origin,depth=2", "6");
    assert_eq!(
        (&seated["wins"], &seated["games"], &seated["forfeited"]),
        (&direct["wins"], &direct["games"], &0.into())
    );
}

#[cfg(unix)]
#[test]
fn an_engine_of_the_second_draft_alone_can_be_seated() {
    let scratch = Scratch::new();
    let script = format!("read greeting; echo ubgiok; exec '{}' engine --player expert", env!("CARGO_BIN_EXE_tavola"));
    let result = against_origin(&engine(&format!("sh {}", scratch.file("engine.sh", script))), "20");
    assert!(result["forfeited"] == 0 && number(&result["score"]) > 0.6, "{result}");
}

#[cfg(unix)]
#[test]
fn a_failing_engine_forfeits_and_the_run_goes_on() {
    for (fault, reason) in
        [("exit 1", "it has ended"), ("exec sleep 60", "did not answer"), ("echo 24/1; read more", "not legal")]
    {
        let result = against_origin(&format!("engine,time=0.3,cmd=sh -c 'read a; echo readyok; read b; {fault}'"), "2");
        assert_eq!((&result["wins"], &result["forfeited"]), (&serde_json::json!([0, 2]), &2.into()));
        assert!(result["forfeits"][0]["reason"].as_str().unwrap().contains(reason), "{result}");
    }
    assert!(refusal(&["compete", &engine("no-such-program"), "origin"]).contains("cannot start"));
}
