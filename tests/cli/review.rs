use crate::*;

fn quick<'a>(words: &[&'a str]) -> Vec<&'a str> {
    [&["review", "--player", "expert"], words].concat()
}

#[test]
fn a_review_rates_left_and_right_alike_on_any_threads() {
    let record = fixture("record-1.tavola");
    let review = json(&["review", &record, "--threads", "1"]);
    assert_eq!(review, json(&["review", &record, "--threads", "3"]));
    let (weak, strong) = (&review["players"][0], &review["players"][1]);
    assert_eq!([&review["judge"], &weak["name"], &strong["name"]], ["world-class", "beginner", "expert"]);
    for measure in ["pr", "memg", "mppm"] {
        assert!(number(&weak[measure]) > 3.0 * number(&strong[measure]) && number(&weak["decisions"][measure]) > 10.0);
        assert!(
            number(&weak["ci95"][measure][0]) < number(&weak[measure])
                && number(&weak[measure]) < number(&weak["ci95"][measure][1])
        );
    }
    let adjusted = |player: &Value| number(&player["results"]["matches"]["luck_adjusted"]);
    assert!((adjusted(weak) + adjusted(strong) - 1.0).abs() < 1e-6 && weak["luck"].is_number());
}

#[test]
fn a_career_counts_a_match_once_and_skips_a_bad_file() {
    let scratch = Scratch::new();
    stdout(&[
        "compete",
        "casual",
        "expert",
        "--matches",
        "3",
        "--length",
        "1",
        "--no-luck",
        "--seed",
        "1",
        "--records",
        &scratch.path(""),
    ]);
    stdout(&["convert", &scratch.path("match-1.tavola"), "--to", "sgf", "--out", &scratch.path("twin.sgf")]);
    scratch.file("notes.txt", "not a match");
    scratch.file("photo.jpg", "ignored");

    let run = tavola(&quick(&[&scratch.path(""), "--json"])).assert().failure();
    let career: Value = serde_json::from_slice(&run.get_output().stdout).unwrap();
    assert_eq!((&career["matches"], career["failures"].as_array().unwrap().len()), (&3.into(), 1));
    let messages = String::from_utf8_lossy(&run.get_output().stderr);
    assert!(
        messages.contains("notes.txt: this is not a backgammon record") && messages.contains("counts once"),
        "{messages}"
    );
    let casual = &career["players"][0];
    assert_eq!((casual["trend"].as_array().unwrap().len(), career["players"].as_array().unwrap().len()), (3, 2));
    let by_phase: f64 =
        casual["phases"].as_object().unwrap().values().map(|phase| number(&phase["decisions"]["pr"])).sum();
    assert!(by_phase == number(&casual["decisions"]["pr"]) && number(&casual["worst"][0]["decision"]["loss"]) >= 0.08);
}

#[test]
fn the_cache_is_used_for_the_same_judge_only_and_survives_damage() {
    let scratch = Scratch::new();
    let (record, cache) = (fixture("record-1.tavola"), scratch.path("cache"));
    let cached = quick(&[&record, "--cache", &cache]);
    let fresh = json(&cached);
    assert_eq!(json(&cached), fresh);
    let entry = std::fs::read_dir(&cache).unwrap().next().unwrap().unwrap().path();
    std::fs::write(&entry, r#"{"decisions":[],"rolls":[]}"#).unwrap();
    assert!(json(&cached)["players"][0]["pr"].is_null());
    assert!(
        json(&["review", &record, "--cache", &cache, "--player", "expert,depth=2"])["players"][0]["pr"].is_number()
    );
    std::fs::write(&entry, "{").unwrap();
    assert_eq!(json(&cached), fresh);
}

#[test]
fn names_and_comments_stay_text_in_every_report() {
    let scratch = Scratch::new();
    let hostile = text(fixture("record-1.tavola"))
        .replace("name = \"beginner\"", r#"name = "=SUM(1)<script>\u001b[2J""#)
        .replace(", pips =", ", comment = \"<img src=x>\", pips =");
    let [record, html, csv, xlsx] =
        [scratch.file("hostile.tavola", hostile), scratch.path("html"), scratch.path("csv"), scratch.path("xlsx")];
    let words =
        quick(&[&record, "--html", &html, "--csv", &csv, "--xlsx", &xlsx, "--kibitz", "advanced", "--seed", "1"]);
    let shown = stdout(&words) + &stdout(&["info", &record]);
    assert!(
        shown.contains("=SUM(1)<script>") && !shown.contains('\u{1b}') && shown.contains("advanced in their place")
    );
    let page = text(&html);
    assert!(
        page.contains("&lt;script&gt;")
            && page.contains("&lt;img src=x&gt;")
            && !page.contains("<script")
            && !page.contains("<img")
    );
    assert!(page.contains("<polyline") && page.contains("marker-end") && page.contains("XGID="));
    assert!(text(&csv).contains("\n'=SUM(1)") && !text(&csv).contains(",=SUM"));
    assert!(std::fs::read(&xlsx).unwrap().starts_with(b"PK"));
    assert!(refusal(&words).contains("exists already"));
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let scratch = Scratch::new();
    std::fs::File::create(scratch.path("huge")).unwrap().set_len(65 << 20).unwrap();
    assert!(refusal(&["info", &scratch.path("huge")]).contains("limit of 64 MB"));
}
