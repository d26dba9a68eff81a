use serde_json::json;
use tavola_rooms::{Code, Reply, Request, Seated};

use crate::client::{Server, options};

#[test]
fn a_bad_message_gets_an_error_and_changes_nothing() {
    let server = Server::start(&[]);
    let mut pair = server.pair(options("backgammon"));
    let (mover, number, before) =
        (pair[0].replica.room.decider().unwrap() as usize, pair[0].replica.room.moves, pair[0].record());
    let play = pair[mover].choose(&mut tavola_core::Random::new(1, "play", 0)).unwrap();
    let act = |number, action| json!(Seated::Act { number, action }).to_string();
    let cases = [
        (1 - mover, act(number, play.clone()), Code::Illegal),
        (mover, act(number, json!({ "play": [{ "from": 3, "die": 1 }] })), Code::Illegal),
        (mover, act(number, json!({ "dice": [6, 6] })), Code::Illegal),
        (mover, act(number, json!("irregular_double")), Code::Illegal),
        (mover, act(number - 1, play), Code::Stale),
        (mover, act(number, json!({ "move": "f5" })), Code::Malformed),
        (mover, "{\"type\": \"act\"".into(), Code::Malformed),
        (mover, json!(Seated::Say { text: "x".repeat(5000) }).to_string(), Code::TooLarge),
        (1, json!(Seated::Change { options: options("hex") }).to_string(), Code::NotAllowed),
    ];
    for (sender, text, code) in cases {
        pair[sender].send_text(&text);
        assert!(matches!(&pair[sender].catch_up()[..], [Reply::Error(refusal)] if refusal.code == code), "{text}");
    }
    assert!(pair[1 - mover].catch_up().is_empty());
    assert_eq!((pair[0].record(), pair[1].record()), (before.clone(), before));

    let mut spectator = server.client();
    spectator
        .ask(Request::Resume { token: pair[0].replica.welcome.as_ref().unwrap().spectator_token.clone() })
        .unwrap();
    assert_eq!(spectator.act(json!("concede")).unwrap_err().code, Code::NotAllowed);
}

#[test]
fn a_wrong_code_a_full_room_and_a_code_used_as_a_token_get_plain_messages() {
    let server = Server::start(&[]);
    let [host, _] = server.pair(options("hex"));
    let join = |code: &str| {
        server.client().ask(Request::Join { code: code.into(), name: "Eve".into(), key: None }).unwrap_err().message
    };
    assert_eq!([join("AAAA"), join(&host.code())], ["no room has that code", "that room has its two players"]);
    assert_eq!(server.client().ask(Request::Resume { token: host.code() }).unwrap_err().code, Code::NoSuchRoom);
}

#[test]
fn names_and_chat_lose_their_escape_sequences() {
    let server = Server::start(&[]);
    let [mut host, mut guest] = server.pair(options("hex"));
    host.ask(Seated::Say { text: "\u{1b}[2J<b>hi</b>\u{202e}\u{9b}".into() }).unwrap();
    assert!(json!(guest.catch_up()).to_string().contains("\"[2J<b>hi</b>\""));
    let nameless =
        server.client().ask(Request::Create { name: "\u{1b}\u{200b} ".into(), key: None, options: options("hex") });
    assert_eq!(nameless.unwrap_err().code, Code::Malformed);
}

#[test]
fn only_the_servers_own_origin_and_named_ones_are_let_in() {
    let server = Server::start(&["--origin", "https://club.example/"]);
    let status = |headers: &[(&'static str, &str)]| server.knock(headers).err();
    assert_eq!(
        [status(&[("origin", &format!("http://{}", server.address))]), status(&[("origin", "https://club.example")])],
        [None; 2]
    );
    let rebound = [("origin", "http://other.example"), ("host", "other.example")];
    assert_eq!(
        [status(&[("origin", "https://other.example")]), status(&[("origin", "null")]), status(&rebound)],
        [Some(403); 3]
    );
}

#[test]
fn limits_hold_for_each_client_and_a_forwarded_address_counts_only_behind_the_named_proxy() {
    for (words, is_proxied) in [(&["--proxy", "127.0.0.1"][..], true), (&[], false)] {
        let server = Server::start(words);
        let from = |address: &str| server.knock(&[("x-forwarded-for", address)]);
        let is_limited = |address: &str, request: &Request| {
            from(address).unwrap().ask(request).is_err_and(|refusal| refusal.code == Code::TooFast)
        };
        let guess = Request::Join { code: "AAAA".into(), name: "Eve".into(), key: None };
        for request in [guess, Request::Create { name: "Eve".into(), key: None, options: options("hex") }] {
            // What the client puts before the proxy's own entry changes nothing.
            assert!((0..80).any(|forged| is_limited(&format!("198.51.100.{forged}, 192.0.2.1"), &request)));
            assert!((0..5).any(|_| is_limited("192.0.2.2", &request)) != is_proxied);
        }
        let held: Vec<_> = (0..200).map_while(|_| from("192.0.2.3").ok()).collect();
        assert!(held.len() <= 100 && (is_proxied || held.len() > 50));
        assert!(!is_proxied || from("192.0.2.3").err() == Some(429) && from("192.0.2.4").is_ok());
    }
}

#[test]
fn chat_is_limited() {
    let server = Server::start(&[]);
    let [mut host, _] = server.pair(options("hex"));
    assert_eq!((0..500).find_map(|_| host.ask(Seated::Say { text: "hi".into() }).err()).unwrap().code, Code::TooFast);
}

#[test]
fn a_client_that_never_reads_holds_up_nobody() {
    let server = Server::start(&[]);
    let (mut pair, mut random) = (server.pair(options("hex")), tavola_core::Random::new(1, "moves", 0));
    let mut deaf = server.client();
    deaf.ask(Request::Resume { token: pair[0].replica.welcome.as_ref().unwrap().spectator_token.clone() }).unwrap();
    while crate::client::step(&mut pair, &mut random) {
        deaf.send_text(&json!(Request::Resume { token: deaf.token() }).to_string());
    }
    assert!(pair[0].replica.room.winner().is_some());
}

#[test]
fn a_second_server_is_kept_out_of_the_database() {
    let server = Server::start(&[]);
    let second = assert_cmd::Command::new(env!("CARGO_BIN_EXE_tavola"))
        .args(["serve", "--listen", "127.0.0.1:0", "--data"])
        .arg(server.folder.path())
        .assert()
        .failure();
    assert!(String::from_utf8_lossy(&second.get_output().stderr).contains("another Tavola server is using it"));
}
