use tavola_backgammon::notation::{WrittenPlay, read_position, write_gnu_id, write_play, write_xgid};
use tavola_backgammon::rules::{Board, Roll, Rules, Setup};
use tavola_core::Random;

use crate::support::{board, position, random_boards, random_record, roll};

#[test]
fn both_ids_round_trip_for_either_player() {
    for record in (0..20).map(random_record) {
        for game in record
            .games
            .iter()
            .flat_map(|game| game.table.line())
            .map(|step| step.after)
            .filter(|game| game.result().is_none())
        {
            let read = position(&write_xgid(game));
            assert_eq!(*read, Setup { phase: read.phase, ..**game });
            assert_eq!(write_xgid(&read), write_xgid(game));
            // A GNU ID has no room for the beaver rule.
            let from_gnu = position(&write_gnu_id(game));
            assert_eq!(*from_gnu, Setup { rules: Rules { beavers: false, ..read.rules }, ..*read });
            assert_eq!(from_gnu.resignation(), game.resignation());
        }
    }
}

#[test]
fn written_plays_read_back() {
    for board in random_boards(8) {
        for (roll, (play, after)) in
            Roll::ALL.into_iter().flat_map(|roll| board.plays(roll).into_iter().take(40).map(move |play| (roll, play)))
        {
            let text = write_play(&board, play);
            let read = text.parse::<WrittenPlay>().unwrap().legal(&board, roll);
            assert_eq!(read, Some(play), "{text} with {roll} to {after:?}");
        }
    }
}

#[test]
fn plays_as_people_write_them() {
    let tidied = |board: Board, dice, text: &str| {
        Some(write_play(&board, text.parse::<WrittenPlay>().ok()?.legal(&board, roll(dice))?))
    };
    let blot = board(&[(24, 2), (13, 3)], &[(7, 1), (6, 5)]);
    assert_eq!(tidied(blot, "62", "13/11, 24/18").unwrap(), "24/18* 13/11");
    assert_eq!(tidied(blot, "62", "24/16").unwrap(), "24/16");
    assert_eq!(tidied(blot, "62", "24/18*/16").unwrap(), "24/18*/16");
    assert_eq!(tidied(blot, "62", "24/16*").unwrap(), "24/18*/16");
    assert_eq!(tidied(Board::START, "65", "18/13 24/18").unwrap(), "24/13");
    assert_eq!(tidied(board(&[(25, 1), (6, 1)], &[(1, 1)]), "51", "Bar/20 6/5").unwrap(), "bar/20 6/5");
    assert_eq!(tidied(board(&[(6, 2), (1, 3)], &[(1, 1)]), "33", "6/0 6/OFF").unwrap(), "6/off(2)");
    for wrong in ["24/18", "24/17 13/12", "8/2 6/4", "24/18(9)", "24//18", "x"] {
        assert_eq!(tidied(blot, "62", wrong), None, "{wrong}");
    }
}

#[test]
fn bad_ids_name_their_fault() {
    for (id, fault) in [
        ("XGID=-b----F-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10", "16 checkers"),
        ("XGID=-b----E-C---eE---c-e----B:0:0:1:31:0:0:0:0:10", "25 characters"),
        ("XGID=-b----E-C---eE---c-e----B-:0:0:1:71:0:0:0:0:10", "the dice"),
        ("XGID=-b----E-C---eE---c-e----B-:0:0:2:31:0:0:0:0:10", "the turn"),
        ("XGID=-b----E-C---eE---c-e----B-:0:0:1:31:7:0:0:7:10", "already won"),
        ("XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:1:7:10", "Crawford"),
        ("XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:99:10", "too long"),
        ("XGID=-b------------------------:0:0:1:31:0:0:0:0:10", "over"),
        ("AQAAAAAAAgAAAA:cAkAAAAAAAAA", "both colours"),
        ("//8AAAAAAAAAAA:cAkAAAAAAAAA", "16 checkers"),
        ("4HPwATDgc/AB:cAkAAAAAAAAA", "12 characters"),
        ("4HPwATDgc/ABM!:cAkAAAAAAAAA", "only letters"),
        ("hello", "neither an XGID"),
    ] {
        let message = read_position(id).unwrap_err().to_string();
        assert!(message.contains(fault), "{id}: {message}");
    }
}

#[test]
fn a_mangled_id_is_refused_or_sound() {
    let mut random = Random::new(1, "mangling", 0);
    let letters: Vec<char> = "-:0123456789aAbBzZ/+é D".chars().collect();
    for id in ["XGID=-b----E-C---eE---c-e----B-:1:1:1:31:2:3:0:7:10", "4HPwATDgc/ABMA:cInlAAAAAAAE"].repeat(20_000) {
        let mut text: Vec<char> = id.chars().collect();
        for _ in 0..=random.below(3) {
            text[random.below(id.len())] = letters[random.below(letters.len())];
        }
        if let Ok(game) = read_position(&text.into_iter().collect::<String>()) {
            assert_eq!(position(&write_xgid(&game)).board, game.board);
        }
    }
}
