//! Endgame databases, the book, Samuel and Blondie24.

use crate::*;

#[test]
fn positions_are_counted_as_published() {
    let stats = json(&["endgames", "stats"]);
    let published = ["120", "6972", "261224", "7092774", "148688232", "2503611964", "34779531480", "406309208481"];
    assert_eq!(stats["positions_by_pieces"].as_array().unwrap()[..8], published);
    assert_eq!(stats["positions"], "500995484682338672639");
}

#[test]
fn a_build_gives_the_shipped_database_even_after_it_was_cut_short() {
    let (scratch, shipped) = (Scratch::new(), std::fs::read("nets/checkers.endgames").unwrap());
    scratch.file("four.partial", &shipped[..shipped.len() / 2]);
    stdout(&["endgames", "build", "--pieces", "4", "--out", &scratch.path("four")]);
    assert!(std::fs::read(scratch.path("four")).unwrap() == shipped);
    assert_eq!(json(&["endgames", "verify", &scratch.path("four")])["verified"], 6408836);
    assert!(refusal(&["endgames", "build", "--pieces", "12", "--out", &scratch.path("twelve")]).contains("of memory"));
}

#[test]
fn a_damaged_database_book_or_checkpoint_is_named_and_not_used() {
    let scratch = Scratch::new();
    for (key, cause) in [("endgames", "damaged or truncated in the slice"), ("book", "book is damaged")] {
        let mut bytes = std::fs::read(format!("nets/checkers.{key}")).unwrap();
        let short = scratch.file("short", &bytes[..bytes.len() - 1]);
        let middle = bytes.len() / 2;
        bytes[middle] ^= 4;
        for path in [short, scratch.file("flipped", bytes)] {
            let message = refusal(&["hint", "--game", "checkers", "--player", &format!("chinook,{key}={path}")]);
            assert!(message.contains(cause) && message.contains(&path), "{message}");
        }
    }
    scratch.file("mine.checkpoint", "tavola checkpoint: samuel 1\nnonsense");
    assert!(refusal(&["train", "--game", "checkers", "--resume", "--out", &scratch.path("mine")]).contains("damaged"));
}

#[test]
fn solve_and_hint_show_exact_results() {
    for (position, value) in
        [("B:WK1:BK18,K19", 1), ("W:WK1:BK18,K19", -1), ("B:WK1:BK32", 0), ("W:W31,27,19:B17,12,5", 1)]
    {
        assert_eq!(json(&["solve", "--game", "checkers", position])["value"], value, "{position}");
    }
    assert_eq!(json(&["hint", "--game", "checkers", "B:WK1:BK18,K19"])["moves"][0]["exact"], "wins");
}

#[test]
fn a_book_grows_and_reports_an_imported_mistake() {
    let scratch = Scratch::new();
    let (games, book) = (scratch.file("games.pdn", "1. 12-16 24-20 2. 16-19 23x16"), scratch.path("mine.book"));
    let built = json(&["book", "build", "--positions", "400", "--nodes", "3000", "--import", &games, "--out", &book]);
    assert_eq!(built["positions"], 400);
    assert!(built["mistakes"].as_array().unwrap().iter().any(|mistake| mistake["played"] == "16-19"), "{built}");
    stdout(&["compete", "--game", "checkers", &format!("level5,nodes=100,book={book}"), "random", "--matches", "2"]);
}

#[test]
fn play_from_the_book_is_varied() {
    let opening = |seed: u32| {
        let said = tavola(&["engine", "--game", "checkers", "--seed", &seed.to_string()])
            .write_stdin("genmove b\ngenmove w\n".repeat(2))
            .output();
        said.unwrap().stdout
    };
    assert!((0..12).map(opening).collect::<std::collections::HashSet<_>>().len() >= 5);
}

#[test]
fn samuel_learns_with_sixteen_terms_and_explains_itself() {
    let scratch = Scratch::new();
    let [start, learned] = ["0", "1280"].map(|games| {
        stdout(&[
            "train",
            "--game",
            "checkers",
            "--recipe",
            "samuel",
            "--games",
            games,
            "--depth",
            "2",
            "--seed",
            "1",
            "--out",
            &scratch.path(games),
        ]);
        format!("{},depth=2", scratch.path(games))
    });
    assert!(
        number(&json(&["compete", "--game", "checkers", &learned, &start, "--matches", "200", "--seed", "1"])["score"])
            > 0.6
    );
    let hint = json(&["hint", "--game", "checkers", "--moves", "11-15", "--player", "samuel", "--explain"]);
    assert!(
        (16..=17).contains(&hint["explain"].as_array().unwrap().len()) && hint["explain"][0]["name"] == "PIECES",
        "{hint}"
    );
}

#[test]
fn blondie_has_the_published_sizes() {
    use tavola_checkers::blondie::Shape;
    assert_eq!([Shape::Plain, Shape::Spatial].map(Shape::weights), [1741, 5046]);
}

#[test]
#[cfg(unix)]
fn a_stopped_evolution_ends_as_an_unbroken_one() {
    let scratch = Scratch::new();
    let [whole, broken] = ["whole", "broken"].map(|name| scratch.path(name));
    let evolve = [
        "evolve",
        "--game",
        "checkers",
        "--generations",
        "12",
        "--population",
        "6",
        "--depth",
        "1",
        "--seed",
        "1",
        "--out",
    ];
    assert_eq!(json(&[&evolve[..], &[&whole, "--threads", "1"]].concat())["history"].as_array().unwrap().len(), 12);
    interrupt(&[&evolve[..], &[&broken]].concat(), &format!("{broken}/best.safetensors.checkpoint"));
    stdout(&[&evolve[..], &[&broken, "--resume"]].concat());
    for name in ["best.safetensors", "generation-10.safetensors", "history.csv"] {
        assert!(
            std::fs::read(format!("{whole}/{name}")).unwrap() == std::fs::read(format!("{broken}/{name}")).unwrap(),
            "{name}"
        );
    }
    assert_eq!(
        json(&[
            "compete",
            "--game",
            "checkers",
            &format!("{whole}/best.safetensors,depth=2"),
            "random",
            "--matches",
            "4"
        ])["played"],
        4
    );
}

/// `TAVOLA_ENDINGS` sets how many of each.
#[test]
fn chinook_converts_won_endings_and_holds_drawn_ones() {
    use tavola_core::{Game, Random, Seat, Turn};
    let wanted = std::env::var("TAVOLA_ENDINGS").map_or(15, |count| count.parse().unwrap());
    let (mut files, kit) = (tavola_catalog::Files::new(|| 0.0), &tavola_checkers::KIT);
    kit.judge().files.iter().for_each(|&name| files.add(name.into(), std::fs::read(format!("nets/{name}")).unwrap()));
    let players = ["chinook", "level5"]
        .map(|name| tavola_catalog::BoardPlayer::load(kit, name.parse().unwrap(), &files).unwrap());
    let endgames =
        tavola_checkers::endgames::Endgames::read(&std::fs::read("nets/checkers.endgames").unwrap()).unwrap();
    // For drawn and for won positions: how many were lost, drawn and won.
    let (mut results, mut random) = ([[0; 3]; 2], Random::new(1, "endings", 0));
    while results.iter().any(|row| row.iter().sum::<u32>() < wanted) {
        let (own, mut piece) =
            (1 + random.below(3), || format!("{}{}", ["", "K"][random.below(2)], 1 + random.below(32)));
        let pieces: Vec<String> = (0..4).map(|_| piece()).collect();
        let Ok(mut board) = kit.read_position(&format!("B:B{}:W{}", pieces[..own].join(","), pieces[own..].join(",")))
        else {
            continue;
        };
        let truth = usize::try_from(endgames.result(&board.position::<tavola_checkers::Checkers>().pieces));
        let Some(row) = truth.ok().map(|truth| &mut results[truth]).filter(|row| row.iter().sum::<u32>() < wanted)
        else {
            continue;
        };
        let mut bots = players.each_ref().map(|player| player.player());
        while let (Turn::Decision(seat), ..200) = (board.turn(), board.plies()) {
            board = board.after(seat, &bots[seat as usize].decide(&board, seat, 1).unwrap()).unwrap();
        }
        row[board
            .ending()
            .and_then(|ending| ending.winner)
            .map_or(1, |seat| if seat == Seat::First { 2 } else { 0 })] += 1;
    }
    println!("lost, drawn, won: from drawn positions {:?}, from won ones {:?}", results[0], results[1]);
    assert!(results[0][0] == 0 && 100 * results[1][2] >= 99 * wanted);
}
