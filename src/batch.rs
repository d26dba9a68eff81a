//! `--batch`: one question a line, answered in order as they come.

use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::Path;
use std::sync::Mutex;

use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytes;
use rayon::prelude::*;
use serde::Serialize;
use serde_json::json;

use crate::output;

const LONGEST_LINE: usize = 4096;
/// Lines that are already waiting are answered together, on all threads.
const LINES_AT_ONCE: usize = 512;

pub struct Answer(String);

impl Answer {
    pub fn of<T: Serialize>(value: &T, json: bool, as_text: impl FnOnce(&T) -> String) -> serde_json::Result<Answer> {
        Ok(Answer(if json { serde_json::to_string(value)? } else { as_text(value) }))
    }
}

/// `alone` answers a line that has no others waiting, and `bots` are one for each thread. Slow answers are written a
/// few at a time, so that a reader sees them as they come.
pub fn answer_lines<B: Send>(
    path: &Path,
    mut alone: B,
    bots: Vec<B>,
    is_slow: bool,
    json: bool,
    answer: impl Fn(&mut B, &str) -> Result<Answer> + Sync,
) -> Result<()> {
    let unreadable = || format!("cannot read {}", path.display());
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).with_context(unreadable)?)
    };
    let reader = BufReader::with_capacity(1 << 16, DecodeReaderBytes::new(source));
    let mut lines = Lines { reader, number: 0, last_byte: 0 };
    let (bots, mut stdout, mut bad_lines): (Vec<_>, _, _) =
        (bots.into_iter().map(Mutex::new).collect(), io::stdout().lock(), 0);
    let written = |bot: &mut B, (number, line): &(usize, String)| match (answer(bot, line), json) {
        (Ok(Answer(text)), true) => (text + "\n", true),
        (Ok(Answer(text)), false) => (format!("{}\n{text}\n\n", output::plain(line)), true),
        (Err(error), true) => (format!("{}\n", json!({ "error": error.to_string(), "line": number })), false),
        (Err(error), false) => (format!("line {number}: {}\n\n", output::plain(&error.to_string())), false),
    };
    while let Some(waiting) =
        lines.waiting(if is_slow { 4 * bots.len() } else { LINES_AT_ONCE }).with_context(unreadable)?
    {
        let (texts, goods): (Vec<String>, Vec<bool>) = if waiting.len() == 1 || bots.len() == 1 {
            waiting.iter().map(|line| written(&mut alone, line)).unzip()
        } else {
            let own_bot = || bots[rayon::current_thread_index().unwrap_or(0)].lock().expect("no search panics");
            waiting.par_iter().map(|line| written(&mut own_bot(), line)).unzip()
        };
        bad_lines += goods.iter().filter(|&&good| !good).count();
        stdout.write_all(texts.concat().as_bytes())?;
    }
    ensure!(bad_lines == 0, "{bad_lines} of the lines could not be read");
    Ok(())
}

/// Ended by LF, CRLF or CR.
struct Lines<R> {
    reader: BufReader<R>,
    number: usize,
    last_byte: u8,
}

impl<R: Read> Lines<R> {
    /// The next line that is not blank, and those after it that can be had without waiting, with their numbers.
    fn waiting(&mut self, most: usize) -> io::Result<Option<Vec<(usize, String)>>> {
        let mut lines = Vec::new();
        while lines.is_empty() || lines.len() < most && self.has_whole_line() {
            let Some(bytes) = self.next_line()? else { break };
            self.number += 1;
            match String::from_utf8_lossy(&bytes).trim() {
                "" => {}
                line => lines.push((self.number, line.into())),
            }
        }
        Ok((!lines.is_empty()).then_some(lines))
    }

    fn has_whole_line(&self) -> bool {
        // The first byte may be the rest of a CRLF.
        self.reader.buffer().iter().skip(1).any(|byte| matches!(byte, b'\r' | b'\n'))
    }

    fn next_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        for byte in self.reader.by_ref().bytes() {
            match (std::mem::replace(&mut self.last_byte, byte?), self.last_byte) {
                (b'\r', b'\n') => {}
                (_, b'\r' | b'\n') => return Ok(Some(line)),
                (_, byte) => line.extend((line.len() < LONGEST_LINE).then_some(byte)),
            }
        }
        Ok((!line.is_empty()).then_some(line))
    }
}
