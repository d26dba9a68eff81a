//! An engine that speaks UBGI on its standard input and output, in either of the protocol's two drafts.
//!
//! In the first it answers `ubgi` with `readyok`, and each XGID with its decision. In the second it answers `ubgiok`,
//! and takes `position`, `dice` and `go`.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::{Duration, Instant};

use tavola_backgammon::notation::{write_position_id, write_xgid};
use tavola_backgammon::rules::{Backgammon, Phase};

use crate::Outsider;
use crate::pool::{Program, Session};

const START_UP_LIMIT: Duration = Duration::from_secs(30);
/// An engine that speaks both drafts sends `readyok` right after `ubgiok`.
const SECOND_GREETING: Duration = Duration::from_millis(200);
const LONGEST_LINE: u64 = 4096;

impl Outsider {
    /// `patience` is how long it may think before it forfeits.
    pub fn ubgi(command_line: &str, patience: Duration) -> io::Result<Outsider> {
        let words = shlex::split(command_line)
            .filter(|words| !words.is_empty())
            .ok_or_else(|| io::Error::other("the command is empty, or a quote is not closed"))?;
        Outsider::new(move || Ubgi::start(&words, patience))
    }
}

struct Ubgi {
    _program: Program,
    input: ChildStdin,
    lines: Receiver<String>,
    patience: Duration,
    takes_xgids: bool,
}

impl Ubgi {
    fn start(words: &[String], patience: Duration) -> io::Result<Ubgi> {
        let program = Program::start(
            Command::new(&words[0])
                .args(&words[1..])
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .stderr(Stdio::null()),
        )?;
        let (input, output) =
            program.with(|child| child.stdin.take().zip(child.stdout.take())).expect("both are piped");
        let (sender, lines) = sync_channel(16);
        std::thread::spawn(move || {
            let (mut output, mut line) = (BufReader::new(output), Vec::new());
            while output.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).is_ok_and(|length| length > 0) {
                if sender.send(String::from_utf8_lossy(&std::mem::take(&mut line)).trim().to_owned()).is_err() {
                    return;
                }
            }
        });
        let mut engine = Ubgi { _program: program, input, lines, patience, takes_xgids: true };
        let greeting = engine.exchange("ubgi\n", START_UP_LIMIT, |line| ["ubgiok", "readyok"].contains(&line))?;
        if greeting == "ubgiok" {
            engine.takes_xgids = engine.exchange("", SECOND_GREETING, |line| line == "readyok").is_ok();
        }
        Ok(engine)
    }

    /// Sends `request`, and waits for the first line that is `wanted`.
    fn exchange(&mut self, request: &str, limit: Duration, wanted: impl Fn(&str) -> bool) -> io::Result<String> {
        const ENDED: &str = "it has ended";
        self.input.write_all(request.as_bytes()).map_err(|_| io::Error::other(ENDED))?;
        let started = Instant::now();
        loop {
            match limit
                .checked_sub(started.elapsed())
                .map_or(Err(RecvTimeoutError::Timeout), |left| self.lines.recv_timeout(left))
            {
                Ok(line) if wanted(&line) => return Ok(line),
                Ok(_) => {}
                Err(RecvTimeoutError::Timeout) => {
                    return Err(io::Error::other(format!("it did not answer within {limit:?}")));
                }
                Err(RecvTimeoutError::Disconnected) => return Err(io::Error::other(ENDED)),
            }
        }
    }

    fn ask_by_commands(&mut self, game: &Backgammon) -> io::Result<String> {
        // The mover is always player 0.
        let (mover, rules) = (game.mover, game.rules);
        let on_off = |on| if on { "on" } else { "off" };
        let session = match rules.length {
            0 => format!("money jacoby {}", on_off(rules.jacoby)),
            length => format!("match length {length} crawford {}", on_off(game.crawford_game)),
        };
        let owner = game.cube.owner.map_or("center", |owner| if owner == mover { "p0" } else { "p1" });
        let (own, other, cube, position) =
            (game.score[mover], game.score[mover.other()], game.cube.value, write_position_id(&game.board));
        let context = format!(
            "newgame\nnewsession type {session}\nsetscore {own} {other}\nsetcube value {cube} owner {owner}\nsetturn p0\nposition gnubgid {position}\n"
        );
        let (question, last) = match game.phase {
            Phase::Moving(roll) => (format!("dice {} {}\ngo role chequer\n", roll.high(), roll.low()), "bestmove"),
            // An engine with no cube only complains, and then says that it is ready.
            Phase::BeforeRoll => ("go role cube\nisready\n".into(), "readyok"),
            // This draft has no way to ask about a take.
            _ => return Ok("take".into()),
        };
        let answer = self.exchange(&(context + &question), self.patience, |line| {
            line.starts_with(last) || line.starts_with("bestcube")
        })?;
        if answer.starts_with("bestcube") && last == "readyok" {
            self.exchange("", self.patience, |line| line == last)?;
        }
        Ok(if answer == "readyok" { "roll" } else { answer.split_once(' ').map_or("", |(_, decision)| decision) }
            .into())
    }
}

impl Session for Ubgi {
    fn ask(&mut self, game: &Backgammon) -> io::Result<String> {
        if !self.takes_xgids {
            return self.ask_by_commands(game);
        }
        let answer = self.exchange(&(write_xgid(game) + "\n"), self.patience, |line| {
            !line.starts_with("info") && line != "readyok"
        })?;
        // A play may be written as bare pairs of points.
        let words: Vec<&str> = answer.split_whitespace().collect();
        let bare = words.len() > 1 && !answer.contains(['/', '-']);
        Ok(if bare { words.chunks(2).map(|pair| pair.join("/") + " ").collect() } else { answer })
    }
}
