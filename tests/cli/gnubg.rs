//! Checks against GNU Backgammon itself: `cargo test --test cli -- --ignored gnubg::`.

use tavola_backgammon::notation::{read_position, write_gnu_id};

use crate::*;

fn gnubg(script: &str) -> String {
    let program = if Path::new("/usr/games/gnubg").exists() { "/usr/games/gnubg" } else { "gnubg" };
    let run = Command::new(program)
        .args(["--tty", "--quiet", "--no-rc"])
        .write_stdin(format!("set confirm new off\n{script}\n"))
        .assert()
        .success();
    String::from_utf8_lossy(&[&run.get_output().stdout[..], &run.get_output().stderr].concat()).into_owned()
}

#[test]
#[ignore = "needs gnubg"]
fn it_plays_money_and_matches_as_well_as_it_should() {
    for (length, matches, least, most) in [("0", "200", -0.1, 0.2), ("5", "60", 0.4, 0.65)] {
        let result =
            json(&["compete", "expert", "gnubg,depth=1", "--length", length, "--matches", matches, "--seed", "1"]);
        assert!((least..most).contains(&number(&result["luck_adjusted"]["mean"])), "{result}");
    }
}

#[test]
#[ignore = "needs gnubg"]
fn it_reads_our_ids_as_the_same_positions() {
    for xgid in ["-a-aBBBBB---dC---cBdaa----:1:1:1:43:2:5:0:7:10", "a-CCB-BCB-------a--abbbcc-:2:-1:-1:62:1:6:1:7:10"] {
        let ours = write_gnu_id(&read_position(xgid).unwrap());
        let (position, state) = ours.split_once(':').unwrap();
        let shown = gnubg(&format!("set gnubgid {ours}\nshow board"));
        assert!(shown.contains(position) && shown.contains(state), "{ours}\n{shown}");
        let game = read_position(xgid).unwrap();
        let counted = gnubg(&format!("set gnubgid {ours}\nshow pipcount"));
        assert!(
            [game.board.mover(), game.board.opponent()].iter().all(|side| counted.contains(&side.pips().to_string())),
            "{counted}"
        );
    }
}

#[test]
#[ignore = "needs gnubg"]
fn we_can_sit_in_either_of_its_seats() {
    use std::io::BufRead;
    let scratch = Scratch::new();
    let mut engine = spawn(&["engine", "--player", "expert", "--listen", "127.0.0.1:0"]);
    let announced = std::io::BufReader::new(engine.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let seated = [0, 1].map(|seat| {
        let (address, other, record) = (announced.rsplit(' ').next().unwrap(), 1 - seat, scratch.path(&format!("{seat}.sgf")));
        let opponent = format!("set player {other} gnubg\nset player {other} chequerplay evaluation plies 0\nset player {other} cubedecision evaluation plies 0");
        gnubg(&format!("set display off\nset seed 1\n{opponent}\nset player {seat} external {address}\nnew match 7\nsave match \"{record}\""));
        let review = json(&["review", &record, "--player", "expert", "--kibitz", "expert"]);
        (json(&["info", &record]), review["players"][seat]["kibitz"]["difference"].clone())
    });
    engine.kill().and_then(|()| engine.wait()).unwrap();
    // Given the record's positions, the seated player does the same again, unless it misread a board, score or cube.
    for (info, difference) in seated {
        assert!(info["score"].as_array().unwrap().contains(&7.into()), "{info}");
        assert!(number(&difference["decisions"]) > 20.0, "{difference}");
        assert_eq!((number(&difference["value"]), number(&difference["margin"])), (0.0, 0.0));
    }
}

/// What gnubg makes of our `.mat` and `.sgf` is what we wrote: it exports the same rolls and positions again.
pub fn assert_imports_unchanged(record: &str) {
    let scratch = Scratch::new();
    let course = |path: &str| -> Vec<String> {
        let moves = stdout(&["convert", path, "--to", "tavola"]);
        let turns = moves.lines().filter(|line| {
            line.contains("pips = ")
                && !line.contains("resigns")
                && !line.contains("accepts")
                && !line.contains("concedes")
        });
        turns.filter(|line| !line.contains("\"rolls\"")).map(|line| line.split(']').next().unwrap().into()).collect()
    };
    for (format, command) in [("mat", "import mat"), ("sgf", "load match")] {
        let (ours, theirs) = (scratch.path(&format!("ours.{format}")), scratch.path(&format!("theirs-{format}.sgf")));
        stdout(&["convert", record, "--to", format, "--out", &ours]);
        let said = gnubg(&format!("{command} \"{ours}\"\nsave match \"{theirs}\""));
        let (written, mut read) = (course(&ours), course(&theirs));
        // A roll that its player resigned without playing comes back played if the play was forced.
        for (written, read) in written.iter().zip(&mut read) {
            let roll = written.split("\", pips").next().unwrap();
            if !roll.contains(':') && read.starts_with(&format!("{roll}: ")) {
                read.clone_from(written);
            }
        }
        assert_eq!(read, written, "{record} as {format}: {said}");
        assert_eq!(json(&["info", &theirs])["score"], json(&["info", record])["score"], "{record} as {format}: {said}");
    }
}

#[test]
#[ignore = "needs gnubg"]
fn it_imports_our_records_unchanged() {
    let scratch = Scratch::new();
    for (name, rules) in [("match", &["--length", "7"][..]), ("money", &["--length", "0", "--jacoby", "--beavers"])] {
        let folder = scratch.path(name);
        stdout(
            &[
                &["compete", "beginner", "casual", "--matches", "4", "--no-luck", "--seed", "1", "--records", &folder],
                rules,
            ]
            .concat(),
        );
        (1..=4).for_each(|number| assert_imports_unchanged(&format!("{folder}/match-{number}.tavola")));
    }
}
