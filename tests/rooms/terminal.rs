//! `tavola play` in tmux: `cargo test --test rooms -- --ignored terminal::`.

use std::process::Command;
use std::time::{Duration, Instant};

use tavola_rooms::{Request, Seated};

use crate::client::{Server, options};

struct Terminal(tempfile::TempDir);

impl Terminal {
    fn new() -> Terminal {
        let terminal = Terminal(tempfile::tempdir().unwrap());
        terminal.tmux(&["-f", "/dev/null", "new-session", "-d", "-x", "74", "-y", "17", "sh"]);
        terminal
    }

    fn tmux(&self, words: &[&str]) -> String {
        let said =
            Command::new("tmux").args(["-u", "-S"]).arg(self.0.path().join("socket")).args(words).output().unwrap();
        String::from_utf8(said.stdout).unwrap()
    }

    fn play(&self, words: &str) {
        self.keys(&[
            &format!(
                "clear; NO_COLOR=1 '{}' play --data '{}' {words}",
                env!("CARGO_BIN_EXE_tavola"),
                self.0.path().display()
            ),
            "Enter",
        ]);
    }

    fn keys(&self, keys: &[&str]) {
        self.tmux(&[&["send-keys"], keys].concat());
    }

    fn enter(&self, text: &str) {
        self.keys(&["-l", text]);
        self.keys(&["Enter"]);
    }

    /// The screen, once it shows the text.
    fn shows(&self, text: &str) -> String {
        let started = Instant::now();
        loop {
            let screen = self.tmux(&["capture-pane", "-p"]);
            if screen.contains(text) {
                return screen;
            }
            assert!(started.elapsed() < Duration::from_secs(30), "no {text:?} in\n{screen}");
            std::thread::sleep(Duration::from_millis(20));
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.tmux(&["kill-server"]);
    }
}

#[test]
#[ignore = "needs tmux"]
fn backgammon_goes_one_die_at_a_time_and_is_resumed() {
    let terminal = Terminal::new();
    terminal.play("--against beginner --ascii --seed 1");
    if terminal.shows("Your turn").contains("r roll") {
        terminal.keys(&["r"]);
    }
    let screen = terminal.shows("[v]");
    assert!(screen.is_ascii() && screen.contains("167 pips") && screen.contains("cube 1"), "{screen}");
    terminal.keys(&["Enter"]);
    terminal.shows("=");
    terminal.keys(&["Enter"]);
    terminal.shows(" -");
    terminal.shows("Esc undo");
    terminal.keys(&["Escape"]);
    while terminal.shows("[v]") != screen {
        assert!(terminal.shows("Your turn").contains("pips"));
    }
    terminal.enter("/1/25");
    terminal.shows("1/25");
    terminal.keys(&["h"]);
    terminal.shows("Hint: ");
    terminal.keys(&["C-c"]);
    terminal.shows("The game is saved");
    terminal.play("--ascii");
    terminal.shows("> Resume the saved game");
    terminal.keys(&["Enter"]);
    assert_eq!(terminal.shows("[v]"), screen);
}

#[test]
#[ignore = "needs tmux"]
fn backgammon_fits_each_width_above_the_least() {
    for width in ["88", "101", "102"] {
        let terminal = Terminal::new();
        terminal.tmux(&["resize-window", "-x", width, "-y", "24"]);
        terminal.play("--against beginner --seed 1");
        terminal.shows("Your turn");
    }
}

#[test]
#[ignore = "needs tmux"]
fn the_menu_asks_for_a_name_and_then_makes_the_room() {
    let (server, terminal) = (Server::start(&[]), Terminal::new());
    terminal.play(&format!("--server {}", server.address));
    terminal.shows("Create a room");
    terminal.keys(&["Down", "Enter"]);
    terminal.shows("Type your name first");
    terminal.enter("Ann");
    terminal.shows("Waiting for a friend");
}

#[test]
#[ignore = "needs tmux"]
fn each_other_game_fits_takes_a_move_and_survives_resizing() {
    for (game, first) in
        [("checkers", "11-15"), ("othello", "f5"), ("hex", "f6"), ("breakthrough", "b2-c3"), ("konane", "a1")]
    {
        let terminal = Terminal::new();
        terminal.play(&format!("--game {game} --against level1"));
        terminal.shows("Your turn");
        terminal.enter(&format!("/{first}"));
        terminal.shows(&format!("● {first}"));
        terminal.tmux(&["resize-window", "-x", "40", "-y", "9"]);
        terminal.shows("needs a terminal of 74x17");
        terminal.tmux(&["resize-window", "-x", "120", "-y", "40"]);
        terminal.keys(&["R"]);
        terminal.shows("Resign?");
        terminal.keys(&["y"]);
        terminal.shows("by resignation");
    }
}

#[test]
#[ignore = "needs tmux"]
fn it_comes_back_after_a_restart_and_carries_on_alone() {
    let (mut server, terminal) = (Server::start(&[]), Terminal::new());
    let mut host = server.client();
    host.ask(Request::Create {
        name: "Ann".into(),
        key: None,
        options: tavola_rooms::Options { host_first: false, ..options("othello") },
    })
    .unwrap();
    terminal.play(&format!("--server {} --join {} --name Bob", server.address, host.code()));
    terminal.shows("Only this computer can reach");
    host.catch_up();
    let ready = host.replica.ready("ann".into(), false).unwrap();
    host.ask(ready).unwrap();
    terminal.shows("Your turn");
    server.kill();
    terminal.shows("No connection");
    terminal.enter("/f5");
    server.start_again();
    terminal.shows("● f5");
    let (token, mut host) = (host.token(), server.client());
    host.ask(Request::Resume { token })
        .and_then(|_| host.ask(Seated::Say { text: "bye now".into() }))
        .and_then(|_| host.ask(Seated::Leave))
        .unwrap();
    assert!(terminal.shows("Ann has left the room").contains("Ann: bye now"));
    terminal.keys(&["O"]);
    terminal.shows("Your turn");
}

#[test]
#[ignore = "needs tmux"]
fn a_version_1_profile_resumes_its_game() {
    let terminal = Terminal::new();
    let path = |name: &str| terminal.0.path().join(name);
    std::fs::create_dir(path("games")).unwrap();
    std::fs::copy("tests/fixtures/terminal-1.toml", path("terminal.toml")).unwrap();
    std::fs::copy("tests/fixtures/othello-1.tavola", path("games/othello-1.tavola")).unwrap();
    terminal.play("");
    assert!(terminal.shows("Resume the saved game").contains("PWMB"));
    terminal.keys(&["Enter"]);
    assert!(terminal.shows("○ f4").contains("● Ann"));
    assert!(std::fs::read_to_string(path("terminal.toml")).unwrap().contains("875bd596281ea78e523eabc808d4ac1a"));
}
