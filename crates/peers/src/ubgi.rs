//! An engine that speaks UBGI on its standard input and output, in either of the protocol's two drafts.
//!
//! In the first it answers `ubgi` with `readyok`, and each XGID with its decision. In the second it answers `ubgiok`,
//! and takes `position`, `dice` and `go`.

use std::io;
use std::time::Duration;

use tavola_backgammon::notation::{write_position_id, write_xgid};
use tavola_backgammon::rules::{Backgammon, Phase};

use crate::Outsider;
use crate::pipe::{Pipe, START_UP_LIMIT, words};
use crate::pool::Session;

/// An engine that speaks both drafts sends `readyok` right after `ubgiok`.
const SECOND_GREETING: Duration = Duration::from_millis(200);

impl Outsider<Backgammon> {
    /// `patience` is how long it may think before it forfeits.
    pub fn ubgi(command_line: &str, patience: Duration) -> io::Result<Self> {
        let words = words(command_line)?;
        Outsider::new(move || Ubgi::start(&words, patience))
    }
}

struct Ubgi {
    pipe: Pipe,
    patience: Duration,
    takes_xgids: bool,
}

impl Ubgi {
    fn start(words: &[String], patience: Duration) -> io::Result<Ubgi> {
        let mut engine = Ubgi { pipe: Pipe::open(words)?, patience, takes_xgids: true };
        let greeting = engine.pipe.exchange("ubgi\n", START_UP_LIMIT, |line| ["ubgiok", "readyok"].contains(&line))?;
        if greeting == "ubgiok" {
            engine.takes_xgids = engine.pipe.exchange("", SECOND_GREETING, |line| line == "readyok").is_ok();
        }
        Ok(engine)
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
        let answer = self.pipe.exchange(&(context + &question), self.patience, |line| {
            line.starts_with(last) || line.starts_with("bestcube")
        })?;
        if answer.starts_with("bestcube") && last == "readyok" {
            self.pipe.exchange("", self.patience, |line| line == last)?;
        }
        Ok(if answer == "readyok" { "roll" } else { answer.split_once(' ').map_or("", |(_, decision)| decision) }
            .into())
    }
}

impl Session<Backgammon> for Ubgi {
    fn ask(&mut self, game: &Backgammon) -> io::Result<String> {
        if !self.takes_xgids {
            return self.ask_by_commands(game);
        }
        let answer = self.pipe.exchange(&(write_xgid(game) + "\n"), self.patience, |line| {
            !line.starts_with("info") && line != "readyok"
        })?;
        // A play may be written as bare pairs of points.
        let words: Vec<&str> = answer.split_whitespace().collect();
        let bare = words.len() > 1 && !answer.contains(['/', '-']);
        Ok(if bare { words.chunks(2).map(|pair| pair.join("/") + " ").collect() } else { answer })
    }
}
