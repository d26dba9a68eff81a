use std::fmt;

use serde::{Deserialize, Serialize};
use tavola_core::{BySeat, Game, Outcome, Seat};

use crate::Table;

/// A match or session, as read from a file or played here.
#[derive(Clone, Debug)]
pub struct Record<G: Game> {
    pub players: BySeat<Participant>,
    /// Such as the event and the date, in the file's order and spelling.
    pub tags: Vec<(String, String)>,
    /// The seed of the dice, if Tavola rolled them.
    pub seed: Option<u64>,
    pub games: Vec<RecordedGame<G>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Participant {
    pub name: String,
    /// For an AI, its settings and recipe as JSON.
    pub engine: Option<String>,
}

#[derive(Clone, Debug)]
pub struct RecordedGame<G: Game> {
    pub table: Table<G>,
    /// The result that the record gives, where the moves give none or another.
    pub awarded: Option<Outcome>,
}

/// What is known about an action besides the action.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct Note {
    /// Thinking time.
    pub seconds: Option<f64>,
    pub comment: Option<String>,
    pub analysis: Option<Analysis>,
}

/// A judge's opinion of one action, in the game's unit of equity and for the player who took it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Analysis {
    pub loss: f64,
    pub best: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub luck: Option<f64>,
}

impl<G: Game> From<Table<G>> for RecordedGame<G> {
    fn from(table: Table<G>) -> Self {
        RecordedGame { table, awarded: None }
    }
}

impl<G: Game> Record<G> {
    pub fn new(players: BySeat<Participant>) -> Record<G> {
        Record { players, tags: Vec::new(), seed: None, games: Vec::new() }
    }

    /// Keys match in any case.
    pub fn tag(&self, key: &str) -> Option<&str> {
        self.tags.iter().find(|(name, _)| name.eq_ignore_ascii_case(key)).map(|(_, value)| value.as_str())
    }

    /// The total and the mean of a player's recorded thinking times, in seconds.
    pub fn thinking_time(&self, seat: Seat) -> Option<(f64, f64)> {
        let moves = self.games.iter().flat_map(|game| game.table.line());
        let times = moves.filter(|step| step.seat == seat).filter_map(|step| step.note?.seconds);
        let (count, total) = times.fold((0.0, 0.0), |(count, total), seconds| (count + 1.0, total + seconds));
        (count > 0.0).then(|| (total, total / count))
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
