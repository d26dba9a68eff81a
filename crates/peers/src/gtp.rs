//! An engine that speaks the Go Text Protocol, as Othello and Hex programs do. Its `b` is whoever moves first.

use std::io;
use std::time::Duration;

use tavola_core::{Player, PlayerError, Seat};
use tavola_strategy::{Action, Board, Size};

use crate::Outsider;
use crate::pipe::{Pipe, START_UP_LIMIT, words};
use crate::pool::{Session, not_legal};

impl Outsider<Board> {
    /// `patience` is how long it may think before it forfeits.
    pub fn gtp(command_line: &str, patience: Duration) -> io::Result<Outsider<Board>> {
        let words = words(command_line)?;
        Outsider::new(move || {
            let mut engine = Gtp { pipe: Pipe::open(&words)?, patience: START_UP_LIMIT, told: None };
            engine.command("protocol_version")?;
            Ok(Gtp { patience, ..engine })
        })
    }
}

impl Player<Board> for Outsider<Board> {
    fn decide(&mut self, board: &Board, _: Seat, _: u64) -> Result<Action, PlayerError> {
        self.ask(board, |answer| match answer.eq_ignore_ascii_case("resign") {
            true => Ok(Action::Resign),
            false => board.play(answer).map(|_| Action::Move(answer.into())).map_err(|_| not_legal(answer)),
        })
    }
}

struct Gtp {
    pipe: Pipe,
    patience: Duration,
    /// The size and the moves of the game that it has.
    told: Option<(Size, Vec<String>)>,
}

fn colour(seat: Seat) -> char {
    if seat == Seat::First { 'b' } else { 'w' }
}

impl Gtp {
    fn command(&mut self, command: &str) -> io::Result<String> {
        let reply = self.pipe.exchange(&format!("{command}\n"), self.patience, |line| line.starts_with(['=', '?']))?;
        let refusal = || {
            io::Error::other(format!(
                "it refused {command:?}: {}",
                reply[1..].trim().chars().take(60).collect::<String>()
            ))
        };
        reply.strip_prefix('=').map(|answer| answer.trim().into()).ok_or_else(refusal)
    }
}

impl Session<Board> for Gtp {
    /// Passes are not sent, since some engines refuse them.
    fn ask(&mut self, board: &Board) -> io::Result<String> {
        let (size, (_, history)) = (board.diagram().size, board.history());
        let play =
            |&(seat, text): &(Seat, &str)| format!("play {} {}", colour(seat), text.replace("swap", "swap-pieces"));
        let mut moves: Vec<String> = history.iter().filter(|(_, text)| *text != "pass").map(play).collect();
        let known = match self.told.take() {
            Some((told_size, told)) if told_size == size && moves.starts_with(&told) => told.len(),
            _ => {
                let columns = if size.rows == size.columns { String::new() } else { format!(" {}", size.columns) };
                self.command(&format!("boardsize {}{columns}", size.rows))?;
                self.command("clear_board").map(|_| 0)?
            }
        };
        moves[known..].iter().try_for_each(|command| self.command(command).map(drop))?;
        let answer = self.command(&format!("genmove {}", colour(board.mover())))?;
        moves.push(play(&(board.mover(), &answer.to_lowercase().replace("-pieces", ""))));
        self.told = Some((size, moves));
        Ok(answer)
    }
}
