use tavola_backgammon::records::{Imported, Summary, read};

use crate::support::course;

const CLEAN: &str = " 3 point match

 Game 1
 Alpha : 0                      Bravo : 0
  1)                            62: 24/18 13/11
  2) 65: 13/7* 7/2              44: 25/21 13/9 13/9 24/20
  3)  Doubles => 2               Takes
  4) 31: 8/5* 6/5               66:
      Wins 2 points
";

fn imported(text: &str) -> Imported {
    read(text.as_bytes(), None).unwrap()
}

/// Games, score, moves, illegal plays, and the lines warned about.
fn facts(text: &str) -> (usize, [u32; 2], usize, usize, Vec<usize>) {
    let Imported { record, warnings } = imported(text);
    let Summary { games, score, moves, illegal, .. } = Summary::of(&record);
    (games, score, moves, illegal, warnings.iter().filter_map(|warning| warning.line).collect())
}

fn refusal(bytes: &[u8]) -> String {
    read(bytes, None).err().unwrap().to_string()
}

#[test]
fn spellings_of_one_match_read_alike() {
    assert_eq!(facts(CLEAN), (1, [2, 0], 5, 0, vec![]));
    let utf16: Vec<u8> = format!("\u{feff}{CLEAN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let spellings = [
        CLEAN.replace('\n', "  \r\n"),
        CLEAN.replace('\n', "\r"),
        format!("\u{feff}; [Event \"x\"]\n; 7-point match\n{}", CLEAN.trim_end()),
        CLEAN.replace("13/7* 7/2", "13/7*/2").replace("25/21 13/9 13/9", "Bar/21 13/9(2)").replace("8/5*", "8/5"),
        CLEAN.replace("66:", "66: Cannot Move").replace(" : ", ": ").replace("62:", "26:"),
        CLEAN.replace("  1)                            ", "1)\t\t\t\t").replace("7/2              ", "7/2\t\t"),
        CLEAN.replace("      Wins", "  5)\n  6)  Wins"),
    ];
    for bytes in spellings.map(String::into_bytes).into_iter().chain([utf16]) {
        let again = read(&bytes, None).unwrap();
        assert_eq!(
            (course(&again.record), again.warnings),
            (course(&imported(CLEAN).record), vec![]),
            "{}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

#[test]
fn names_may_be_anything() {
    for (left, right) in [("", "Bravo"), ("a@b,1635", "Bravo 2"), ("Team 12: x", "Wins"), ("Game 1", "7 point match")] {
        let players = imported(&CLEAN.replace("Alpha", left).replace("Bravo", right)).record.players;
        assert_eq!((players.first.name.as_str(), players.second.name.as_str()), (left, right));
    }
    let latin1 =
        CLEAN.replace("Alpha", "Rød Terning på Ålesund").chars().map(|letter| letter as u8).collect::<Vec<u8>>();
    assert_eq!(read(&latin1, None).unwrap().record.players.first.name, "Rød Terning på Ålesund");
    assert_eq!(facts(&CLEAN.replace("  1)          ", "  1) Alpha : 0")), (1, [2, 0], 5, 0, vec![5]));
}

#[test]
fn illegal_and_impossible_plays() {
    assert_eq!(facts(&CLEAN.replace("6/5 ", "6/3 ")), (1, [2, 0], 5, 1, vec![8]));
    assert_eq!(
        facts(&CLEAN.replace("31: 8/5* 6/5  ", "31: Cannot Move").replace("66:", "")),
        (1, [2, 0], 4, 1, vec![8])
    );
    assert_eq!(facts(&CLEAN.replace("66:", "66: 3/1")), (1, [2, 0], 4, 0, vec![8]));
    assert_eq!(facts(&CLEAN.replace("7/2 ", "9/4 ")), (1, [2, 0], 1, 0, vec![6]));
}

#[test]
fn resignations_in_their_guises() {
    for ending in ["21:", "21: ????", "Resigns", "Losses 2 point", ""] {
        assert_eq!(facts(&CLEAN.replace("66:", ending)), (1, [2, 0], 4, 0, vec![]), "{ending}");
    }
    assert_eq!(facts(&CLEAN.replace("Wins 2 points", "Wins 3 points and the match")).1, [3, 0]);
    assert_eq!(facts(&CLEAN.replace("Wins 2 points", "Wins 4016 point")), (1, [3, 0], 5, 0, vec![9]));
    assert_eq!(facts(" 7 point match\n Game 1\n A : 0     B : 0\n  1)  Losses 7 point\n").1, [0, 7]);
    assert_eq!(facts(&CLEAN.replace("Wins 2 points", "")).1, [0, 0]);
}

#[test]
fn scores_and_the_crawford_game() {
    let next = |score: &str| format!("{CLEAN}\n Game 2\n{score}\n  1) 31: 8/5 6/5\n      Wins 1 point\n");
    let crawford = next(" Alpha : 2     Bravo : 0");
    assert!(imported(&crawford).record.games[1].table.start().crawford_game);
    assert_eq!(facts(&next(" Alpha : 1     Bravo : 0")), (2, [2, 0], 6, 0, vec![12]));
    assert_eq!(
        facts(&format!("{crawford} Game 3\n Alpha : 3     Bravo : 0\n  1) 31: 8/5 6/5\n")),
        (3, [3, 0], 7, 0, vec![16])
    );
    assert!(!imported(&CLEAN.replace("Bravo : 0", "Bravo : 2")).record.games[0].table.start().crawford_game);
}

#[test]
fn money_play_and_its_defaults() {
    let galaxy = format!("; [Site \"BackgammonGalaxy\"]\n{}", CLEAN.replace("3 point", "16 point"));
    let length = |forced| Summary::of(&read(galaxy.as_bytes(), forced).unwrap().record).length;
    assert_eq!([length(None), length(Some(16))], [0, 16]);

    let money = CLEAN.replace("3 point", "0 point");
    assert_eq!(facts(&money.replace("Takes", "Beavers => 4").replace("Wins 2", "Wins 4")).1, [4, 0]);
    let undoubled = money.replace("  3)  Doubles => 2               Takes\n", "");
    assert_eq!(facts(&undoubled).1, [2, 0]);
    assert_eq!(facts(&format!("; [Jacoby \"On\"]\n{undoubled}")).1, [1, 0]);
}

#[test]
fn what_is_no_record_is_refused_by_cause() {
    assert!(refusal(b"").contains("empty"));
    assert!(refusal(b"Dear diary,\n1) nothing").contains("not a backgammon record"));
    assert!(refusal(format!("; [Variation \"Plakoto\"]\n{CLEAN}").as_bytes()).contains("Plakoto"));
    assert!(refusal(CLEAN.replace("3 point", "99 point").as_bytes()).starts_with("line 1: a match to 99"));
    assert!(refusal(CLEAN.repeat(2).as_bytes()).starts_with("line 10: a second match"));
    assert!(refusal(b"(;GM[11]SZ[11];B[a1])").contains("another game"));
    assert!(refusal(b"(;GM[6];W[31hef").contains("truncated"));
    assert!(refusal(format!("(;GM[6]{}", "(".repeat(20_000)).as_bytes()).contains("nested"));
}
