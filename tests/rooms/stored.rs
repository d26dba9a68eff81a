//! A frozen sample of the server's database. A release must open it; add a sample, never change one.

use tavola_core::Random;
use tavola_rooms::{Reply, Request};

use crate::client::{Server, step};

const FINISHED: &str = "949eb214029d773ddfba779b8972e71b";
const UNDER_WAY: [&str; 2] = ["1aeb21fefcc2f2f9ab17345ae7c9245b", "b67c656c112c3204eb808e6dba9d07f9"];

#[test]
fn a_version_1_database_keeps_its_seats_records_and_ladder() {
    let mut server = Server::start(&[]);
    server.kill();
    let path = server.folder.path().join("rooms.sqlite");
    std::fs::remove_file(path.with_extension("sqlite-wal")).ok();
    std::fs::copy("tests/fixtures/rooms-1.sqlite", &path).unwrap();
    // Its rooms would have expired by now.
    rusqlite::Connection::open(&path).unwrap().execute("UPDATE rooms SET active = 1000 * unixepoch()", []).unwrap();
    server.start_again();

    let mut pair = UNDER_WAY.map(|token| {
        let mut client = server.client();
        client.ask(Request::Resume { token: token.into() }).unwrap();
        client
    });
    assert!(pair[0].record().contains(r#"{ by = "second", move = "63: 8/2* 6/3", pips = [169, 136]"#));
    assert!(step(&mut pair, &mut Random::new(1, "moves", 0)));

    let mut visitor = server.client();
    let [Reply::Records { records }] = &visitor.ask(Request::Records { token: FINISHED.into() }).unwrap()[..] else {
        panic!()
    };
    assert!(records.len() == 1 && records[0].contains("konane"));
    let [Reply::Ladder { rungs, .. }] = &visitor.ask(Request::Ladder { game: "konane".into() }).unwrap()[..] else {
        panic!()
    };
    assert_eq!(
        rungs.iter().map(|rung| (&rung.name[..], rung.rating)).collect::<Vec<_>>(),
        [("Ann", 1516), ("Bob", 1484)]
    );
}
