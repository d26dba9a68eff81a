use std::fmt;

use serde::Serialize;
use tavola_core::{BySeat, Game};

use crate::Table;

/// A match or session, as read from a file or played here.
#[derive(Clone, Debug)]
pub struct Record<G: Game> {
    pub names: BySeat<String>,
    /// Such as the event and the date, in the file's order and spelling.
    pub tags: Vec<(String, String)>,
    pub games: Vec<Table<G>>,
}

impl<G: Game> Record<G> {
    /// Keys match in any case.
    pub fn tag(&self, key: &str) -> Option<&str> {
        self.tags.iter().find(|(name, _)| name.eq_ignore_ascii_case(key)).map(|(_, value)| value.as_str())
    }
}

/// Something that a reader repaired or assumed.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Warning {
    /// Counted from 1. Binary files have none.
    pub line: Option<usize>,
    pub message: String,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}
