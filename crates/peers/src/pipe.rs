//! A program that is spoken to in lines, on its standard input and output.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::{Duration, Instant};

use crate::pool::Program;

pub const START_UP_LIMIT: Duration = Duration::from_secs(30);
const LONGEST_LINE: u64 = 4096;

pub fn words(command_line: &str) -> io::Result<Vec<String>> {
    shlex::split(command_line)
        .filter(|words| !words.is_empty())
        .ok_or_else(|| io::Error::other("the command is empty, or a quote is not closed"))
}

pub struct Pipe {
    _program: Program,
    input: ChildStdin,
    lines: Receiver<String>,
}

impl Pipe {
    pub fn open(words: &[String]) -> io::Result<Pipe> {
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
        Ok(Pipe { _program: program, input, lines })
    }

    /// Sends `request`, and waits for the first line that is `wanted`.
    pub fn exchange(&mut self, request: &str, limit: Duration, wanted: impl Fn(&str) -> bool) -> io::Result<String> {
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
}
