//! The five games without dice.

use tavola_core::Random;

use crate::*;

const GAMES: [&str; 5] = ["checkers", "othello", "hex", "breakthrough", "konane"];
/// Of `bench --player level4`. They change with any change in a search or in shipped weights.
const SIGNATURES: [u64; 5] = [1173860139, 542164856, 2932696073, 2980644098, 2322978426];

#[test]
fn perft_gives_the_published_counts() {
    let counts = [
        ("checkers", "8", "9", 3963680),
        ("othello", "8", "9", 3005288),
        ("hex", "3", "9", 120960),
        ("breakthrough", "6x5", "6", 6401274),
        ("konane", "6", "9", 1030412),
    ];
    for (game, size, depth, leaves) in counts {
        assert_eq!(json(&["perft", "--game", game, "--size", size, "--depth", depth])["leaves"], leaves, "{game}");
    }
}

#[test]
fn each_engine_has_its_signature() {
    assert_eq!(
        GAMES.map(|game| json(&["bench", "--game", game, "--player", "level4"])["signature"].as_u64().unwrap()),
        SIGNATURES
    );
}

#[test]
fn solve_agrees_with_a_search_of_every_line() {
    fn value(board: &tavola_strategy::Board) -> i64 {
        let mut best = None;
        for text in board.legal_moves() {
            best = best.max(Some(-value(&board.play(&text).unwrap())));
            if best == Some(1) && board.kit.name != "othello" {
                break;
            }
        }
        best.unwrap_or_else(|| {
            let (diagram, mover) = (board.diagram(), board.mover());
            let lead = diagram.cells_of(mover).count() as i64 - diagram.cells_of(mover.other()).count() as i64;
            let empty = diagram.pieces.iter().filter(|piece| piece.is_none()).count() as i64;
            if board.kit.name == "othello" { lead + lead.signum() * empty } else { -1 }
        })
    }
    for (game, size, plies) in [("othello", "8", 53), ("hex", "4", 8), ("breakthrough", "5x2", 6), ("konane", "5", 8)] {
        for seed in 0..8 {
            let (kit, mut random) = (tavola_catalog::kit(game).unwrap(), Random::new(seed, "solve", 0));
            let start = kit.start(tavola_strategy::Setup { size: size.parse().unwrap(), swap: false }).unwrap();
            let board = (0..plies).fold(start, |board, _| {
                board.random_move(&mut random).map_or(board.clone(), |text| board.play(&text).unwrap())
            });
            let solved = json(&["solve", "--game", game, "--memory", "1", &board.text()]);
            assert_eq!(solved["value"], value(&board), "{game} {}", board.text());
            let best = solved["best"].as_str().map(|text| -value(&board.play(text).unwrap()));
            assert!(best.is_none_or(|best| solved["value"] == best), "{game} {}", board.text());
        }
    }
}

#[test]
fn no_level_misses_a_win_in_one() {
    let cases = [
        ("breakthrough", "boardsize 5\nplay b a2-a3\nplay w e4-e3\nplay b a3xb4\nplay w e3xd2", "b4"),
        ("hex", "boardsize 3\nplay b a1\nplay w b2\nplay b a2\nplay w c2", "a3"),
        ("othello", "play b e6\nplay w f4\nplay b e3\nplay w f6\nplay b g5\nplay w d6\nplay b e7\nplay w f5", "c5"),
    ];
    for ((game, moves, win), level) in
        cases.into_iter().flat_map(|case| ["level1", "level3"].map(|level| (case, level)))
    {
        let said = tavola(&["engine", "--game", game, "--player", level])
            .write_stdin(format!("{moves}\ngenmove b\nfinal_score\n"))
            .output()
            .unwrap();
        let said = String::from_utf8(said.stdout).unwrap();
        assert!(said.contains(&format!("= {win}")) && said.contains("= B+") && !said.contains('?'), "{game}: {said}");
    }
}

#[test]
fn a_level_beats_the_one_below_alike_on_any_number_of_threads() {
    for game in GAMES {
        let contest = |threads| {
            stdout(&[
                "compete",
                "--game",
                game,
                "level3",
                "level1",
                "--matches",
                "20",
                "--seed",
                "1",
                "--json",
                "--threads",
                threads,
            ])
        };
        let result: Value = serde_json::from_str(&contest("1")).unwrap();
        assert!(number(&result["score"]) >= 0.8, "{game}: {result}");
        assert_eq!(contest("1"), contest("3"));
    }
}

#[test]
fn a_hint_has_lines_and_a_batch_goes_on_past_a_bad_line() {
    let hint = json(&["hint", "--game", "othello", "--moves", "f5d6", "--depth", "4", "--top", "3"]);
    assert_eq!(
        (hint["moves"].as_array().unwrap().len(), &hint["moves"][0]["depth"], &hint["moves"][0]["line"][0]),
        (3, &4.into(), &hint["moves"][0]["move"])
    );
    let run = tavola(&["hint", "--game", "checkers", "--batch", "-", "--json", "--depth", "6"])
        .write_stdin("W:W99:B1\nW:W31,27,19:B17,12,5\n")
        .assert()
        .failure();
    let lines: Vec<Value> = String::from_utf8_lossy(&run.get_output().stdout)
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!((&lines[0]["line"], &lines[1]["moves"][0]["move"]), (&1.into(), &"19-16".into()));
}

#[test]
fn bad_input_is_named() {
    let cases: [(&[&str], &str); 9] = [
        (&["hint", "--game", "othello", "--moves", "f5 f5"], "move 2: \"f5\" is not a legal move for White"),
        (&["hint", "--game", "othello", "XO-- X"], "played on 8x8"),
        (&["hint", "--game", "hex", "X-Q/---/--- O"], "'Q'"),
        (&["hint", "--game", "checkers", "B:W5:B5"], "two pieces on 5"),
        (&["hint", "--game", "konane", "OX--/----/----/---- X"], "a1 is of the wrong colour"),
        (&["perft", "--game", "hex", "--size", "20", "--depth", "1"], "3x3 to 19x19"),
        (&["perft", "--depth", "1"], "add --game"),
        (&["compete", "--game", "hex", "level1", "expert"], "hex has no player called \"expert\""),
        (&["compete", "--game", "hex", "level1", "nets/konane.safetensors"], "for konane, not for hex"),
    ];
    for (words, cause) in cases {
        assert!(refusal(words).contains(cause), "{}", refusal(words));
    }
}

#[test]
fn a_review_finds_the_turning_point_and_keeps_names_as_text() {
    let scratch = Scratch::new();
    let record = scratch.file("game.pdn", "[Black \"<script>\"]\n[White \"=1+1\"]\n1. 12-16 24-20 2. 16-19 23x16");
    let [html, csv, annotated] = ["r.html", "r.csv", "r.tavola"].map(|name| scratch.path(name));
    let review =
        json(&["review", &record, "--player", "level4", "--html", &html, "--csv", &csv, "--annotate", &annotated]);
    assert_eq!(review["games"][0]["turning_points"].as_array().unwrap().last().unwrap(), 3, "{review}");
    assert_eq!(
        (&review["players"][0]["name"], &review["games"][0]["moves"][3]["forced"]),
        (&"<script>".into(), &true.into())
    );
    assert!(
        !text(&html).contains("<script>") && text(&csv).contains("'=1+1") && text(&annotated).contains("analysis = ")
    );
    assert_eq!(json(&["info", &annotated])["moves"], 4);
}

#[test]
fn tavola_plays_itself_through_gtp_and_a_broken_engine_forfeits() {
    for game in ["othello", "hex"] {
        let engine = format!("engine,cmd='{}' engine --game {game} --player level3", env!("CARGO_BIN_EXE_tavola"));
        let result = json(&["compete", "--game", game, &engine, "random", "--matches", "6", "--seed", "1"]);
        assert_eq!((&result["forfeited"], &result["wins"][0]), (&0.into(), &6.into()), "{result}");
    }
    let stubborn = "engine,cmd=sh -c 'while read line; do printf \"= a1\\n\\n\"; done'";
    let result = json(&["compete", "--game", "othello", stubborn, "random", "--matches", "2", "--seed", "1"]);
    assert!(result["forfeits"][0]["reason"].as_str().unwrap().contains("\"a1\", which is not legal"), "{result}");
}

#[test]
fn self_play_learns_and_is_the_same_on_any_number_of_threads() {
    let scratch = Scratch::new();
    let train = |game: &str, games: &str, threads: &str| {
        let out = scratch.path(&format!("{game}-{games}-{threads}"));
        stdout(&[
            "train",
            "--game",
            game,
            "--games",
            games,
            "--depth",
            "1",
            "--seed",
            "1",
            "--threads",
            threads,
            "--out",
            &out,
        ]);
        out
    };
    for game in ["othello", "breakthrough", "konane"] {
        let (blank, learned) = (train(game, "0", "1"), train(game, "3000", "2"));
        let result = json(&[
            "compete",
            "--game",
            game,
            &format!("{learned},depth=2"),
            &format!("{blank},depth=2"),
            "--seed",
            "1",
        ]);
        assert!(number(&result["score"]) > 0.7, "{game}: {result}");
    }
    for (game, games) in [("checkers", "600"), ("hex", "10")] {
        assert_eq!(std::fs::read(train(game, games, "1")).unwrap(), std::fs::read(train(game, games, "3")).unwrap());
    }
}

#[test]
fn a_file_of_too_many_moves_is_refused() {
    let scratch = Scratch::new();
    let message = refusal(&["info", &scratch.file("many.sgf", "(;GM[11]SZ[3])".repeat(200_001))]);
    assert!(message.contains("two million moves at game 200001"), "{message}");
}
