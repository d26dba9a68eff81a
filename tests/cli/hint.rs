use std::io::{BufRead, BufReader, Read, Write};

use serde_json::Value;

use crate::*;

#[test]
fn a_hint_has_the_documented_fields_for_every_way_of_naming_a_position() {
    let hint = json(&["hint", OPENING, "--top", "2", "--depth", "2"]);
    let best = &hint["moves"][0];
    assert_eq!(
        (&best["move"], &best["depth"], &best["result"]),
        (&"8/5 6/5".into(), &2.into(), &"sGfwATDgc/ABMA".into())
    );
    assert!((0.1..0.3).contains(&number(&best["equity"])) && best["probs"].as_array().unwrap().len() == 5);
    for position in [&[&OPENING[5..]][..], &["4HPwATDgc/ABMA:cIkFAAAAAAAE"], &["--moves", "31"]] {
        assert_eq!(json(&[&["hint", "--top", "2", "--depth", "2"], position].concat()), hint);
    }
    assert_eq!(json(&["hint", &OPENING.replace(":31:", ":00:")])["cube"]["double_pass"], 1.0);
}

#[test]
fn bad_positions_and_players_are_named() {
    let scratch = Scratch::new();
    let net = std::fs::read(fixture("net-1.safetensors")).unwrap();
    let cut = scratch.file("cut", &net[..net.len() - 9]);
    let not_a_number = scratch.file("nan", [&net[..net.len() - 2], &[0xff, 0x7f]].concat());
    for (words, cause) in [
        (vec![&OPENING.replace('E', "F")[..]], "17 checkers"),
        (vec!["--moves", "31: 8/4 6/4"], "not a legal play of 31"),
        (vec![OPENING, "--player", "wizard"], "no player called \"wizard\""),
        (vec![OPENING, "--player", "expert,depth=nine"], "depth is a whole number"),
        (vec![OPENING, "--player", "random"], "cannot give hints"),
        (vec![OPENING, "--player", &cut], "truncated"),
        (vec![OPENING, "--player", &not_a_number], "NaN"),
    ] {
        let message = refusal(&[&["hint"], &words[..]].concat());
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_bad_line_in_a_batch_gets_an_error_and_the_rest_go_on() {
    let input = [
        format!("\u{feff}{OPENING}\r\n\r\nnonsense\r{}\n", "x".repeat(10_000)).as_bytes(),
        b"\xff\n",
        OPENING.as_bytes(),
    ]
    .concat();
    let output = tavola(&["hint", "--batch", "-", "--json", "--depth", "1"]).write_stdin(input).assert().failure();
    let answers: Vec<Value> =
        output.get_output().stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect();
    assert_eq!(
        answers.iter().map(|answer| answer["line"].as_u64()).collect::<Vec<_>>(),
        [None, Some(3), Some(4), Some(5), None]
    );
    assert!(answers[1]["error"].is_string() && answers[0] == answers[4] && answers[0]["moves"].is_array());
}

#[test]
fn a_batch_answers_each_line_as_it_comes() {
    let mut child = spawn(&["hint", "--batch", "-", "--json", "--depth", "1"]);
    let (mut input, mut answers) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for end in ["\n", "\r\n", "\r", "\n"] {
        input.write_all(format!("{OPENING}{end}").as_bytes()).unwrap();
        assert!(answers.next().unwrap().unwrap().contains("8/5 6/5"));
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_rollout_reports_errors_and_trials() {
    let rolled = json(&["rollout", OPENING, "--trials", "50", "--seed", "1", "--play", "24/20", "--play", "6/5 8/5"]);
    assert_eq!(
        (&rolled["trials"], &rolled["moves"][0]["move"], &rolled["moves"][1]["move"]),
        (&50.into(), &"8/5 6/5".into(), &"24/20".into())
    );
    assert!(number(&rolled["moves"][0]["stderr"]) > 0.0);
}

#[cfg(unix)]
#[test]
fn a_stopped_rollout_resumes_to_the_same_result() {
    let scratch = Scratch::new();
    let (out, cube) = (scratch.path("cube.json"), OPENING.replace(":31:", ":00:"));
    let words = ["rollout", &cube, "--trials", "1500", "--truncate", "12", "--seed", "1"];
    let saving = [&words[..], &["--out", &out]].concat();
    let stopped = interrupt(&saving, &format!("{out}.checkpoint"));
    assert!(String::from_utf8_lossy(&stopped.stderr).contains("--resume"));
    assert!(refusal(&[&saving[..], &["--resume", "--cubeless"]].concat()).contains("other settings"));
    assert_eq!(json(&[&saving[..], &["--resume"]].concat()), json(&words));
}

#[test]
fn the_server_gives_its_health_the_page_and_the_net() {
    let mut server = spawn(&["serve", "--listen", "127.0.0.1:0", "--json"]);
    let announced: Value =
        serde_json::from_str(&BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap()).unwrap();
    let address = announced["url"].as_str().unwrap().trim_start_matches("http://").trim_end_matches('/');
    let get = |path: &str| {
        let (mut socket, mut response) = (std::net::TcpStream::connect(address).unwrap(), Vec::new());
        write!(socket, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        socket.read_to_end(&mut response).unwrap();
        String::from_utf8_lossy(&response).into_owned()
    };
    let responses = ["/health", "/", "/nets/backgammon.safetensors", "/../Cargo.toml"].map(get);
    server.kill().and_then(|()| server.wait()).unwrap();
    for (response, expected) in
        responses.iter().zip([r#""name":"tavola""#, "<title>Tavola</title>", "main.0.weight", "404 Not Found"])
    {
        assert!(response.contains(expected), "{expected}");
    }
}
