//! Checks on the real records and judged decisions in `../shared`: `cargo test --test cli -- --ignored shared::`.

use std::collections::HashMap;

use crate::*;

pub fn shared(name: &str) -> String {
    format!("{}/../shared/{name}", env!("CARGO_MANIFEST_DIR"))
}

pub fn rows(table: &str) -> Vec<HashMap<String, String>> {
    let table = text(shared(table));
    let mut lines = table.lines().map(|line| line.split('\t').map(String::from));
    let headings: Vec<String> = lines.next().unwrap().collect();
    lines.map(|cells| headings.iter().cloned().zip(cells).collect()).collect()
}

fn backgammon_rows(table: &str) -> Vec<HashMap<String, String>> {
    rows(table).into_iter().filter(|row| row["file"].starts_with("backgammon/")).collect()
}

#[test]
#[ignore = "needs ../shared"]
fn every_record_reads_as_expected() {
    let rows = rows("records/expected.tsv");
    assert!(rows.len() > 40);
    for row in rows {
        let path = shared(&format!("records/{}", row["file"]));
        if row["status"] == "refuse" {
            refusal(&["info", &path]);
            continue;
        }
        let mut info = json(&["info", &path]);
        info["score"] = format!("{}-{}", info["score"][0], info["score"][1]).into();
        for key in
            ["game", "length", "games", "score", "moves", "illegal"].into_iter().filter(|&key| !row[key].is_empty())
        {
            assert_eq!(info[key].to_string().trim_matches('"'), row[key], "{key} of {path}");
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn twins_hold_the_same_positions() {
    let twins = ["gv-7pt.xg", "gv-illegal-backwards.xg", "gv-illegal-extra-pip.xg", "gv-money.xg", "analysed-3pt.sgf"];
    for name in twins {
        let [binary, text] = [name.into(), format!("{}.mat", name.split('.').next().unwrap())].map(|name| {
            let bytes = std::fs::read(shared(&format!("records/backgammon/{name}"))).unwrap();
            let record = tavola_backgammon::records::read(&bytes, None).unwrap().record;
            let steps = record
                .games
                .iter()
                .flat_map(|game| game.table.line())
                .filter(|step| step.before.board != step.after.board);
            steps
                .map(|step| (step.seat, step.after.board, step.after.cube, step.after.score, step.after.crawford_game))
                .collect::<Vec<_>>()
        });
        assert!(binary.len() > 40 && binary == text, "{name}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn ratings_are_close_to_other_programs() {
    let (mut reviews, mut gaps) = (HashMap::new(), HashMap::<&str, Vec<f64>>::new());
    for row in backgammon_rows("records/ratings.tsv") {
        let Some((_, measure)) = [("PR_fine", "pr"), ("mEMG", "memg"), ("Snowie", "mppm")]
            .into_iter()
            .find(|(name, _)| *name == row["measure"])
        else {
            continue;
        };
        let review = reviews
            .entry(row["file"].clone())
            .or_insert_with(|| json(&["review", &shared(&format!("records/{}", row["file"]))]));
        let ours = number(&review["players"][usize::from(row["player"] == "right")][measure]);
        gaps.entry(measure).or_default().push((ours - row["value"].parse::<f64>().unwrap()).abs());
    }
    for (measure, limit) in [("pr", 1.0), ("memg", 2.0), ("mppm", 2.0)] {
        let mean = gaps[measure].iter().sum::<f64>() / gaps[measure].len() as f64;
        assert!(mean <= limit, "{measure}: {mean}");
    }
}

#[test]
#[ignore = "needs ../shared and gnubg"]
fn gnubg_imports_real_records_as_we_write_them() {
    for name in [
        "gv-7pt.xg",
        "gv-money.xg",
        "beaver.mat",
        "post-crawford.mat",
        "illegal-play-left.mat",
        "illegal-play-right.mat",
        "galaxy-empty-name.txt",
    ] {
        gnubg::assert_imports_unchanged(&shared(&format!("records/backgammon/{name}")));
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_yardstick_finds_the_plays_legal_and_strong() {
    let grade = |words: &[&str]| {
        let mut command = Command::new("python3");
        command.arg(shared("yardstick/grade")).args(words).env("TAVOLA", env!("CARGO_BIN_EXE_tavola"));
        String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
    };
    assert!(grade(&["legal", "tavola:--depth 1"]).contains("all 2000 lists of legal plays agree"));
    for (set, player, limit) in [
        ("plays", "expert", 2.5),
        ("cubes", "expert", 5.0),
        ("scores", "expert", 10.0),
        ("cubes", "world-class", 2.5),
        ("scores", "world-class", 5.0),
    ] {
        let row: Value = serde_json::from_str(&grade(&[set, &format!("tavola:--player {player}"), "--json"])).unwrap();
        assert!(number(&row["loss"]) <= limit, "{set}: {row}");
    }
}
