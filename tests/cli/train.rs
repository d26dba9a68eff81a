use crate::*;

fn training<'a>(out: &'a str, more: &[&'a str]) -> Vec<&'a str> {
    [&["train", "--hidden", "40,16", "--pruner", "16", "--seed", "1", "--out", out], more].concat()
}

fn bytes(path: &str) -> Vec<u8> {
    std::fs::read(path).unwrap()
}

#[test]
fn one_seed_gives_one_net_on_any_threads_and_through_a_stop() {
    let scratch = Scratch::new();
    let [one, seven, resumed] = ["one", "seven", "resumed"].map(|name| scratch.path(name));
    stdout(&training(&one, &["--games", "800", "--threads", "1"]));
    stdout(&training(&seven, &["--games", "800", "--threads", "7"]));
    assert!(bytes(&one) == bytes(&seven));
    assert!(refusal(&training(&one, &[])).contains("exists already"));

    #[cfg(unix)]
    {
        let checkpoint = format!("{resumed}.checkpoint");
        assert!(interrupt(&training(&resumed, &["--games", "800"]), &checkpoint).status.success());
        assert!(bytes(&resumed) != bytes(&one));
        assert!(refusal(&training(&resumed, &["--resume", "--games", "900"])).contains("settings"));
        assert!(refusal(&training(&resumed, &[])).contains("unfinished run"));
        stdout(&["train", "--out", &resumed, "--resume"]);
        assert!(bytes(&resumed) == bytes(&one) && !Path::new(&checkpoint).exists());
    }
}

#[test]
fn a_short_run_learns_to_play() {
    let scratch = Scratch::new();
    let (first, grown) = (scratch.path("first"), scratch.path("grown"));
    stdout(&training(&first, &["--games", "3000", "--rate", "0.02"]));
    stdout(&["train", "--from", &first, "--hidden", "48,16", "--games", "8", "--seed", "2", "--out", &grown]);
    assert_eq!(String::from_utf8_lossy(&bytes(&grown)).matches("games_played").count(), 2);
    let result = json(&["compete", &grown, "random", "--matches", "200", "--length", "1", "--no-luck", "--seed", "1"]);
    assert!(number(&result["score"]) > 0.95, "{result}");
}

#[test]
fn bad_settings_are_refused_before_any_work() {
    let scratch = Scratch::new();
    let out = scratch.path("net");
    for (words, cause) in [
        (["--hidden", "0"], "1 to 4096"),
        (["--rate", "NaN"], "learning rate"),
        (["--activation", "step"], "sigmoid"),
        (["--resume", "--json"], "cannot resume"),
    ] {
        assert!(refusal(&[&["train", "--out", &out], &words[..]].concat()).contains(cause), "{words:?}");
    }
    assert!(refusal(&["train", "--out", &scratch.path("missing/net")]).contains("cannot write"));
}
