//! Quick questions about files, matches and positions, each answered by a pure function.

mod dropped;
mod players;
mod position_set;
mod question;
mod replay;
mod stored;
mod transcript;

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::{Value, to_string};
use tavola_backgammon::rules::{Action, Step};
use tavola_catalog::Host;
use tavola_report::{Cell, Sheet};

pub use dropped::{Dropped, recognise};
pub use players::{Defaults, Makeup};
pub use position_set::PositionSet;
pub use question::{Asked, Question};
pub use replay::{Decision, Replay};
pub use stored::{Facts, Marks, StoredMatch, export};
pub use transcript::{Transcribed, Transcript};

use crate::JudgeSpec;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum Request {
    /// Both players' ratings and blunders.
    Marks(StoredMatch),
    Replay(StoredMatch),
    /// A position with some steps of its play entered.
    Question {
        position: String,
        steps: Vec<Step>,
    },
    Grade {
        position: String,
        action: Action,
        judge: JudgeSpec,
    },
    /// Every play, best first.
    Rank {
        position: String,
        player: String,
    },
    Transcribe(Transcript),
    Makeup(String),
    FormulaFile(Vec<f64>),
    SetFile(PositionSet),
    Defaults(()),
}

/// The type of the answer to each [`Request`], under its name.
#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Answers {
    marks: Marks,
    replay: Replay,
    question: Question,
    grade: Decision,
    rank: Vec<tavola_backgammon::hint::PlayHint>,
    transcribe: Transcribed,
    makeup: Makeup,
    formula_file: String,
    set_file: String,
    defaults: Defaults,
}

impl Request {
    /// As JSON.
    pub fn answer(self, host: &dyn Host) -> Result<String> {
        Ok(match self {
            Request::Marks(stored) => to_string(&stored.marks()?),
            Request::Replay(stored) => to_string(&Replay::of(&stored)?),
            Request::Question { position, steps } => to_string(&Question::new(&position, &steps)?),
            Request::Grade { position, action, judge } => to_string(&question::grade(&position, action, &judge, host)?),
            Request::Rank { position, player } => to_string(&question::rank(&position, &player, host)?),
            Request::Transcribe(transcript) => to_string(&transcript.replay()?),
            Request::Makeup(name) => to_string(&Makeup::of(&name, host)?),
            Request::FormulaFile(weights) => to_string(&players::formula_file(&weights)?),
            Request::SetFile(set) => to_string(&set.to_text()?),
            Request::Defaults(()) => to_string(&Defaults::new()),
        }?)
    }
}

/// By [`replay::comment_key`]. An empty one removes the record's own.
pub type Comments = BTreeMap<String, String>;

/// A workbook of one table of text and numbers, such as the points of a chart.
pub fn workbook(headings: Vec<String>, rows: &[Vec<Value>]) -> Result<Vec<u8>> {
    ensure!(rows.iter().all(|row| row.len() == headings.len()), "each row needs a cell for each heading");
    let cell = |value: &Value| match value.as_f64() {
        Some(number) => Cell::number(number, if number.fract() == 0.0 { 0 } else { 4 }),
        None => Cell::text(value.as_str().unwrap_or_default()),
    };
    let rows = rows.iter().map(|row| row.iter().map(cell).collect()).collect();
    Ok(tavola_report::xlsx(&[Sheet { title: "Figures", headings, rows }])?)
}
