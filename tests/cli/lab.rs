use crate::*;

const QUICK: [&str; 5] = ["--length", "3", "--no-luck", "--seed", "1"];

fn origin() -> String {
    text(concat!(env!("CARGO_MANIFEST_DIR"), "/players/origin.formula"))
}

#[test]
fn an_explanation_adds_up_to_the_score() {
    let hint = json(&["hint", OPENING, "--player", "origin", "--explain"]);
    let terms = hint["explain"].as_array().unwrap();
    let sum: f64 = terms.iter().map(|term| number(&term["contribution"])).sum();
    assert!(
        terms.len() == 22
            && (sum - number(&hint["moves"][0]["equity"])).abs() < 0.1
            && hint["moves"][0]["move"] == "8/5 6/5"
    );
    assert_eq!(json(&["hint", OPENING, "--player", "origin,depth=3"])["moves"][0]["depth"], 3);
    assert_eq!(
        json(&["hint", &OPENING.replace(":31:", ":00:"), "--player", "origin"])["cube"]["action"],
        "no double, take"
    );
}

#[test]
fn a_formula_reads_as_people_type_it_and_is_refused_by_name() {
    let scratch = Scratch::new();
    let hint = |formula: &str| json(&["hint", OPENING, "--player", &scratch.file("formula", formula)]);
    let typed =
        format!("\u{feff}{}", origin().replace("PC  =", "pc:").replace("  -300", "\t−300.0").replace('\n', "\r\n"));
    assert_eq!(hint(&typed), hint(&origin()));

    let mut net = std::fs::read(fixture("net-1.safetensors")).unwrap();
    let at = net.windows(10).position(|window| window == b"backgammon").unwrap();
    net[at..at + 10].copy_from_slice(b"draughts10");
    for (bytes, cause) in [
        (origin().replace("GA  =", "# GA").into_bytes(), "no weight for GA"),
        (origin().replace("180", "1,80").into_bytes(), "line 17: G5 is \"1,80\""),
        (origin().replace("G7 ", "G5 ").into_bytes(), "G5 is given twice"),
        (origin().replace("G7 ", "G9 ").into_bytes(), "\"G9\" is not the name"),
        (net, "a net for draughts10"),
    ] {
        let message = refusal(&["tournament", "origin", "random", &scratch.file("bad", bytes)]);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_tournament_is_the_same_on_any_threads_and_ranks_its_players() {
    let play = |threads| {
        stdout(
            &[
                &["tournament", "origin", "random", "expert", "--matches", "40", "--json", "--threads", threads],
                &QUICK[..],
            ]
            .concat(),
        )
    };
    let result = play("1");
    assert!(result == play("2") && result == play("7"));
    let result: Value = serde_json::from_str(&result).unwrap();
    let standings = result["standings"].as_array().unwrap();
    assert_eq!(standings.iter().map(|standing| &standing["name"]).collect::<Vec<_>>(), ["expert", "origin", "random"]);
    assert!(
        standings.iter().map(|standing| number(&standing["elo"])).sum::<f64>().abs() < 1e-6 && result["played"] == 120
    );
}

#[test]
fn the_cube_can_be_off_or_by_money_rules_and_dice_need_not_be_duplicated() {
    let play = |more: &[&str]| json(&[&["compete", "expert", "expert", "--matches", "41"], &QUICK[..], more].concat());
    let [by_match, by_money, off] = ["match", "money", "off"].map(|cube| number(&play(&["--cube", cube])["games"]));
    assert!(off > by_match && by_money != by_match);
    assert!(
        number(&play(&["--no-duplicate"])["points_per_game"]["ci95"][1])
            > 3.0 * number(&play(&[])["points_per_game"]["ci95"][1])
    );
}

#[test]
fn a_sequential_test_stops_once_it_is_settled() {
    for (a, b, verdict) in [("expert", "origin", "high"), ("origin", "expert", "low")] {
        let result = json(&[&["compete", a, b, "--matches", "100000", "--sprt", "0,30"], &QUICK[..]].concat());
        assert!(result["sprt"] == verdict && number(&result["played"]) < 500.0, "{result}");
    }
}

#[cfg(unix)]
#[test]
fn a_stopped_or_killed_tournament_resumes_to_the_same_file() {
    let scratch = Scratch::new();
    let [whole, stopped, killed] = ["whole.csv", "stopped.csv", "killed.csv"].map(|name| scratch.path(name));
    let words =
        |out| [&["tournament", "origin", "casual", "random", "--matches", "200", "--out", out], &QUICK[..]].concat();
    stdout(&words(&whole));
    assert!(refusal(&words(&whole)).contains("exists already"));

    let output = interrupt(&words(&stopped), &format!("{stopped}.checkpoint"));
    assert!(
        String::from_utf8_lossy(&output.stdout).contains(" of 600 matches to 3 played")
            && text(&stopped) != text(&whole)
    );
    assert!(String::from_utf8_lossy(&output.stderr).contains("a second Ctrl-C quits at once"));
    let mut victim = spawn(&words(&killed));
    while !Path::new(&format!("{killed}.checkpoint")).exists() && victim.try_wait().unwrap().is_none() {}
    victim.kill().and_then(|()| victim.wait()).unwrap();
    for out in [&stopped, &killed] {
        assert!(refusal(&[&words(out)[..], &["--resume", "--cubeless"]].concat()).contains("other settings"));
        stdout(&[&words(out)[..], &["--resume"]].concat());
        assert_eq!(text(out), text(&whole));
    }
}

#[test]
fn both_methods_improve_a_poor_formula_alike_on_any_threads() {
    let scratch = Scratch::new();
    let poor = scratch.file("poor", origin().replace("-300", "-30").replace("160", "16"));
    for (method, generations) in [("gradient", "25"), ("hill-climb", "30")] {
        let evolve = |threads: &str| {
            let out = scratch.path(&format!("{method}-{threads}"));
            let words = [
                "evolve",
                "--from",
                &poor,
                "--method",
                method,
                "--generations",
                generations,
                "--matches",
                "100",
                "--mutation",
                "25",
                "--length",
                "1",
                "--seed",
                "1",
            ];
            let report = json(&[&words[..], &["--threads", threads, "--out", &out]].concat());
            assert_eq!(std::fs::read_dir(&out).unwrap().count(), report["improvements"].as_array().unwrap().len() + 1);
            format!("{out}/best.formula")
        };
        let best = evolve("1");
        assert_eq!(text(&best), text(evolve("7")));
        let result = json(&["compete", &best, &poor, "--length", "1", "--matches", "3000", "--no-luck", "--seed", "2"]);
        assert!(number(&result["ci95"][0]) > 0.5, "{method}: {result}");
    }
}

#[test]
fn an_evolution_learns_to_beat_the_opponents_that_it_is_given() {
    let scratch = Scratch::new();
    let (poor, out) = (scratch.file("poor", origin().replace("-300", "-30").replace("160", "16")), scratch.path("out"));
    let terms = ["--length", "1", "--seed", "1"];
    let evolve =
        [&["evolve", "--from", &poor, "--generations", "50", "--out", &out], &terms[..], &["--against"]].concat();
    assert!(refusal(&[&evolve[..], &["origin", "nobody"]].concat()).contains("nobody"));
    stdout(&[&evolve[..], &["origin", "champion"]].concat());
    let against_origin =
        |player: &str| json(&[&["compete", player, "origin", "--matches", "6000", "--no-luck"], &terms[..]].concat());
    let (before, after) = (against_origin(&poor), against_origin(&format!("{out}/best.formula")));
    assert!(number(&after["ci95"][0]) > number(&before["ci95"][1]), "{before} {after}");
}

#[test]
fn a_classic_net_learns_alike_on_any_threads_and_lends_its_recipe() {
    let scratch = Scratch::new();
    let [one, seven, like, further] = ["one", "seven", "like", "further"].map(|name| scratch.path(name));
    for (threads, out) in [("1", &one), ("7", &seven)] {
        stdout(&[
            "train",
            "--recipe",
            "classic",
            "--games",
            "2000",
            "--width",
            "16",
            "--layers",
            "1",
            "--rate",
            "0.05",
            "--seed",
            "1",
            "--threads",
            threads,
            "--out",
            out,
        ]);
    }
    assert!(std::fs::read(&one).unwrap() == std::fs::read(&seven).unwrap());
    assert!(number(&json(&[&["compete", &one, "random"], &QUICK[..]].concat())["score"]) > 0.9);

    let varied =
        &json(&["train", "--like", &one, "--games", "8", "--activation", "tanh", "--out", &like])["recipe"]["classic"];
    assert_eq!((&varied["width"], &varied["activation"]), (&16.into(), &"tanh".into()));
    stdout(&["train", "--from", &one, "--games", "8", "--out", &further]);
    assert_eq!(String::from_utf8_lossy(&std::fs::read(&further).unwrap()).matches("games_played").count(), 2);
    assert!(
        refusal(&["train", "--like", &one, "--hidden", "9", "--out", &scratch.path("mixed")])
            .contains("classic recipe")
    );
}
