use serde_json::json;
use tavola_core::{BySeat, Random, Seat};
use tavola_rooms::{
    Clock, Code, Event, GRACE_MILLIS, Options, Rating, Referee, Replica, Reply, Request, Role, Seated, Sitting, Stage,
    Welcome,
};

use crate::client::{Client, Server, begin, options, step};

fn notices(client: &Client) -> String {
    client.replica.notices.iter().map(|notice| format!("{}\n", notice.text)).collect()
}

#[test]
fn two_clients_and_a_spectator_agree_through_a_whole_game_of_each() {
    let (server, mut random) = (Server::start(&[]), Random::new(1, "moves", 0));
    for game in ["backgammon", "checkers", "othello", "hex", "breakthrough", "konane"] {
        let (mut pair, mut spectator) = (server.pair(options(game)), server.client());
        spectator
            .ask(Request::Resume { token: pair[0].replica.welcome.as_ref().unwrap().spectator_token.clone() })
            .unwrap();
        while step(&mut pair, &mut random) {}
        spectator.catch_up();
        assert_eq!(
            (spectator.record(), spectator.code(), pair[0].replica.room.stage()),
            (pair[0].record(), String::new(), Stage::Over)
        );
        assert!(pair[0].replica.room.deal.is_verified && pair[0].longest < 1000, "{game}");

        let token = pair[1].token();
        let [Reply::Records { records }] = &server.client().ask(Request::Records { token }).unwrap()[..] else {
            panic!()
        };
        assert_eq!(
            json!(Sitting::read(&records[0]).unwrap().view(Seat::First)),
            json!(pair[0].replica.sitting().unwrap().view(Seat::First))
        );
        begin(&mut pair, false);
        assert_eq!(pair[0].replica.room.seat(Role::Host), Seat::Second, "a rematch changes seats");
    }
}

#[test]
fn every_cube_action_is_played_and_announced() {
    let (server, mut random) = (Server::start(&[]), Random::new(1, "moves", 0));
    let mut pair = server.pair(Options { length: 0, beavers: true, ..options("backgammon") });
    for (answer, cube) in [("take", 2), ("beaver", 8), ("pass", 8)] {
        while !pair[0]
            .replica
            .sitting()
            .unwrap()
            .backgammon()
            .is_some_and(|game| game.may_double() && game.phase == tavola_backgammon::rules::Phase::BeforeRoll)
        {
            step(&mut pair, &mut random);
        }
        let doubler = pair[0].replica.room.decider().unwrap() as usize;
        pair[doubler].act(json!("double")).unwrap();
        assert_eq!(pair[doubler].act(json!(answer)).unwrap_err().code, Code::Illegal);
        pair[1 - doubler].act(json!(answer)).unwrap();
        pair[doubler].catch_up();
        assert_eq!(pair[0].replica.sitting().unwrap().backgammon().unwrap().cube.value, cube);
    }
    assert!(
        ["doubles to 2", "takes", "beavers to 8", "doubles to 16", "passes", "dice are verified"]
            .iter()
            .all(|said| notices(&pair[1]).contains(said))
    );
    begin(&mut pair, false);
    for answer in ["refuse", "accept"] {
        let resigner = usize::from(answer == "accept");
        pair[resigner].act(json!({ "resign": "gammon" })).unwrap();
        pair[1 - resigner].act(json!(answer)).unwrap();
    }
    assert_eq!(pair[0].replica.room.stage(), Stage::BetweenGames);
}

#[test]
fn a_move_sent_twice_is_played_once() {
    let server = Server::start(&[]);
    let [mut host, _guest] = server.pair(options("othello"));
    let act = Seated::Act { number: host.replica.room.moves, action: json!({ "move": "f5" }) };
    host.ask(&act).unwrap();
    assert!(matches!(host.ask(&act).unwrap()[..], [Reply::Known { .. }]));
    assert_eq!(host.replica.sitting().unwrap().board().unwrap().plies(), 1);
}

#[test]
fn fifty_kills_lose_no_acknowledged_move() {
    let (mut server, mut random) = (Server::start(&[]), Random::new(1, "kills", 0));
    let mut pair = server.pair(Options { length: 25, cube: false, ..options("backgammon") });
    let mut in_doubt = [0; 2];
    for _ in 0..50 {
        for _ in 0..random.below(4) {
            step(&mut pair, &mut random);
        }
        if pair[0].replica.room.stage() != Stage::Playing {
            begin(&mut pair, false);
        }
        // The kill comes before, while or after one more move is stored.
        let (mover, number) = (pair[0].replica.room.decider().unwrap() as usize, pair[0].replica.room.moves);
        let act = Seated::Act { number, action: pair[mover].choose(&mut random).unwrap() };
        pair[mover].send_text(&json!(act).to_string());
        std::thread::sleep(std::time::Duration::from_micros(1 << random.below(13)));
        server.kill();
        pair.iter_mut().for_each(|client| while client.hear().is_some() {});
        let known = pair
            .iter()
            .max_by_key(|client| client.replica.room.moves)
            .map(|client| (client.replica.room.moves, client.record()))
            .unwrap();

        server.start_again();
        pair = pair.map(|old| {
            let mut client = server.client();
            client.ask(Request::Resume { token: old.token() }).unwrap();
            assert_eq!(client.replica.role(), old.replica.role());
            client
        });
        let moves = pair[0].replica.room.moves;
        assert!(moves >= known.0 && (moves > known.0 || pair[0].record() == known.1));
        let was_stored = pair[mover].ask(&act).unwrap().contains(&Reply::Known { number });
        assert_eq!(was_stored, moves > number);
        in_doubt[usize::from(was_stored)] += 1;
        pair[1 - mover].catch_up();
    }
    println!("of the moves in flight, {} were sent again and {} were stored already", in_doubt[0], in_doubt[1]);
}

#[test]
fn a_friendly_room_travels_in_time_and_duplicates_its_dice() {
    let (server, mut random) = (Server::start(&[]), Random::new(1, "moves", 0));
    let mut pair = server.pair(options("backgammon"));
    let rolls = |client: &Client| {
        client
            .record()
            .lines()
            .filter_map(|line| Some(line.split_once("move = \"")?.1[..2].to_owned()))
            .take(20)
            .collect::<Vec<_>>()
    };
    (0..6).for_each(|_| assert!(step(&mut pair, &mut random)));
    assert_eq!(pair[1].ask(Seated::Travel { place: 1 }).unwrap_err().code, Code::NotAllowed);
    pair[0].ask(Seated::Allow { travel: true }).unwrap();
    pair[1].ask(Seated::Travel { place: 1 }).unwrap();
    pair[0].catch_up();
    assert_eq!(pair[0].replica.sitting().unwrap().place(), 1);
    while step(&mut pair, &mut random) {}
    let first = rolls(&pair[0]);
    begin(&mut pair, true);
    while step(&mut pair, &mut random) {}
    assert_eq!((rolls(&pair[0]), pair[0].replica.sitting().unwrap().names().first), (first, "Bob".into()));
}

#[test]
fn a_rated_match_feeds_the_ladder_and_leaving_loses_it() {
    let server = Server::start(&[]);
    let [mut host, mut guest] = server.pair(Options { rated: true, ..options("checkers") });
    assert_eq!(host.ask(Seated::Travel { place: 0 }).unwrap_err().code, Code::NotAllowed);
    host.ask(Seated::Leave).unwrap();
    assert_eq!(guest.ask(Seated::Say { text: "hello?".into() }).unwrap_err().message, "Ann has left the room");
    let [Reply::Ladder { rungs, .. }] = &server.client().ask(Request::Ladder { game: "checkers".into() }).unwrap()[..]
    else {
        panic!()
    };
    assert_eq!(
        rungs.iter().map(|rung| (rung.name.as_str(), rung.rating)).collect::<Vec<_>>(),
        [("Bob", 1516), ("Ann", 1484)]
    );
    let create = |key: &str| {
        server.client().ask(Request::Create {
            name: " ann".into(),
            key: Some(key.into()),
            options: Options { rated: true, ..options("hex") },
        })
    };
    assert_eq!(create("somebody else's key").unwrap_err().code, Code::NameTaken);
    create("ann's secret key here").unwrap();
}

#[test]
fn the_fibs_formula_gives_its_worked_figures() {
    let (options, rated) =
        (Options { length: 5, ..Options::default() }, |rating| Rating { rating, matches: 100, experience: 500 });
    assert!((rated(1500.0).after(rated(1500.0), 1.0, &options).rating - 1504.472).abs() < 0.001);
    assert!((rated(1500.0).after(rated(1700.0), 1.0, &options).rating - 1505.599).abs() < 0.001);
    assert!((Rating::default().after(Rating::default(), 0.0, &options).rating - 1477.863).abs() < 0.001);
}

fn referee(options: Options) -> Referee {
    let mut referee = Referee::open("BCDF".into(), "key".into(), "Ann", options, 0).unwrap();
    referee.join("Bob").unwrap();
    for role in Role::BOTH {
        let commitment = referee.room.commitment.clone().unwrap();
        referee.handle(role, Seated::Ready { commitment, entropy: "x".into(), duplicate: false }, 0).unwrap();
    }
    referee
}

#[test]
fn the_first_to_drop_loses_after_the_grace_period_but_not_to_an_outage() {
    let winner = |rated, absences, now| {
        let mut referee = referee(Options { rated, ..options("hex") });
        referee.watch_the_time(absences, now).unwrap();
        referee.room.winner()
    };
    assert_eq!(winner(true, [Some(5), None], GRACE_MILLIS), None);
    assert_eq!(winner(true, [Some(5), None], GRACE_MILLIS + 5), Some(Role::Guest));
    assert_eq!(winner(true, [Some(9), Some(5)], 2 * GRACE_MILLIS), Some(Role::Host));
    assert_eq!(winner(true, [Some(5), Some(5)], 100 * GRACE_MILLIS), None);
    assert_eq!(winner(true, [None, None], 100 * GRACE_MILLIS), Some(Role::Guest));
    assert_eq!(winner(false, [Some(5), None], 100 * GRACE_MILLIS), None);
}

#[test]
fn a_clock_gains_its_increment_and_runs_out() {
    let mut referee = referee(Options { clock: Some(Clock { seconds: 10, increment: 2 }), ..options("hex") });
    referee
        .handle(Role::Host, Seated::Act { number: referee.room.moves, action: json!({ "move": "a1" }) }, 3000)
        .unwrap();
    assert_eq!(referee.room.millis_left, Some([9000, 10_000]));
    for (now, winner) in [(12_999, None), (13_000, Some(Role::Host))] {
        referee.watch_the_time([None; 2], now).unwrap();
        assert_eq!(referee.room.winner(), winner);
    }
}

#[test]
fn a_client_notices_dice_that_the_secret_did_not_roll() {
    let mut referee = referee(options("backgammon"));
    referee.handle(Role::Host, Seated::Act { number: referee.room.moves, action: json!("concede") }, 0).unwrap();
    let honest = referee.take_events();
    let is_verified = |events: Vec<Event>| {
        let (mut replica, none) = (Replica::default(), String::new);
        let welcome = Welcome {
            code: none(),
            token: none(),
            spectator_token: none(),
            role: None,
            events,
            millis: 0,
            reach: none(),
            address: None,
        };
        replica.receive(Reply::Welcome(welcome), 0.0).unwrap();
        assert_eq!(replica.sitting().unwrap().names(), BySeat::new("Ann".into(), "Bob".into()));
        replica.room.deal.is_verified
    };
    let load = |event: &Event| match event {
        Event::Acted { seat, action, .. } if action["dice"].is_array() => Event::Acted {
            seat: *seat,
            action: json!({ "dice": if action["dice"][0] == 6 { [2, 1] } else { [6, 5] } }),
            millis: 0,
        },
        other => other.clone(),
    };
    assert!(!is_verified(honest.iter().map(load).collect()) && is_verified(honest));
}

#[test]
fn an_idle_room_expires_and_its_finished_game_is_kept() {
    let mut server = Server::start(&[]);
    let [mut host, _] = server.pair(options("konane"));
    host.act(json!("resign")).unwrap();
    server.kill();
    let database = rusqlite::Connection::open(server.folder.path().join("rooms.sqlite")).unwrap();
    database.execute_batch("UPDATE rooms SET active = 0; UPDATE events SET time = 0").map(|()| drop(database)).unwrap();
    server.start_again();
    let mut client = server.client();
    let closed = std::iter::repeat_with(|| client.ask(Request::Resume { token: host.token() })).find_map(Result::err);
    assert_eq!(closed.unwrap().code, Code::NoSuchRoom);
    assert!(
        matches!(&client.ask(Request::Records { token: host.token() }).unwrap()[..], [Reply::Records { records }] if records.len() == 1)
    );
}
