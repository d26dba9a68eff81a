//! Match files. Each reader turns its format into a [`script::Script`] of what the file says, and one replay turns any
//! script into games, repairing what it must.

mod mat;
mod native;
mod replay;
mod script;
mod sgf;
mod summary;
mod transcript;
mod xg;

use tavola_table::sgf::SgfError;
use tavola_table::{Record, Warning, decode_text, stored};

pub use native::read as read_native;
pub use summary::{Summary, date};
pub use transcript::Transcript;

use crate::rules::Backgammon;

/// A thousand times a long match, even with its analysis.
pub const MAX_FILE_MEGABYTES: u64 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Jellyfish's text, as `.mat` or `.txt`.
    Mat,
    /// GNU Backgammon's.
    Sgf,
    /// This program's own.
    Tavola,
}

pub struct Imported {
    pub record: Record<Backgammon>,
    pub warnings: Vec<Warning>,
}

#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    #[error("the file is empty")]
    Empty,
    #[error("this is not a backgammon record, nor one of another game that Tavola reads")]
    Unknown,
    #[error("the record holds no game")]
    NoGames,
    #[error("the variation {0:?} is not supported, only standard backgammon")]
    Variation(String),
    #[error("line {line}: {fault}")]
    Line { line: usize, fault: String },
    #[error("{0}")]
    Damaged(String),
    #[error(transparent)]
    Sgf(#[from] SgfError),
    #[error("{0}")]
    Unwritable(&'static str),
}

impl RecordError {
    fn at(line: Option<usize>, fault: impl ToString) -> RecordError {
        match line {
            Some(line) => RecordError::Line { line, fault: fault.to_string() },
            None => RecordError::Damaged(fault.to_string()),
        }
    }
}

/// Knows the format by the content. `length` overrides the file's match length, with 0 for money.
pub fn read(bytes: &[u8], length: Option<u8>) -> Result<Imported, RecordError> {
    if xg::recognises(bytes) {
        return replay::replay(xg::read(bytes)?, length);
    }
    let text = decode_text(bytes).replace("\r\n", "\n").replace('\r', "\n");
    match text.trim_start() {
        "" => Err(RecordError::Empty),
        start if stored::recognises(start) => Ok(Imported { record: native::read(&text)?, warnings: Vec::new() }),
        start if sgf::recognises(start) => replay::replay(sgf::read(&text)?, length),
        _ => replay::replay(mat::read(&text)?, length),
    }
}

pub fn write(record: &Record<Backgammon>, format: Format) -> Result<String, RecordError> {
    if record.games.is_empty() {
        return Err(RecordError::NoGames);
    }
    match format {
        Format::Mat => mat::write(record),
        Format::Sgf => Ok(sgf::write(record)),
        Format::Tavola => Ok(native::write(record)),
    }
}
