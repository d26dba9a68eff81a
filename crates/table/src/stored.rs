//! What every game's native record shares: TOML that begins with its version and its game.

use std::ops::Range;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tavola_core::{Game, Seat};
use toml::Value;
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use crate::{Participant, Record};

const MARK: &str = "tavola_record";
const VERSION: i64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredPlayer {
    name: String,
    engine: Option<String>,
    /// For people to read. Both follow from the moves.
    total_seconds: Option<f64>,
    average_seconds: Option<f64>,
}

/// What is wrong with a record, and at which byte of its text.
pub struct Flaw {
    pub offset: usize,
    pub cause: String,
}

impl Flaw {
    pub fn line(&self, text: &str) -> usize {
        text.bytes().take(self.offset).filter(|&byte| byte == b'\n').count() + 1
    }
}

impl StoredPlayer {
    pub fn of<G: Game>(record: &Record<G>, seat: Seat) -> StoredPlayer {
        let Participant { name, engine } = record.players[seat].clone();
        let (total_seconds, average_seconds) =
            record.thinking_time(seat).map(|(total, mean)| (micros(total), micros(mean))).unzip();
        StoredPlayer { name, engine, total_seconds, average_seconds }
    }

    pub fn participant(self) -> Participant {
        Participant { name: self.name, engine: self.engine }
    }
}

fn entries(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'))
}

pub fn recognises(text: &str) -> bool {
    entries(text).next().is_some_and(|line| line.starts_with(MARK))
}

/// One value of the heading, found without parsing the rest, which may be long.
fn label(text: &str, key: &str) -> Option<Value> {
    let value = |line: &str| line.parse::<toml::Table>().ok()?.remove(key);
    entries(text).take_while(|line| !line.starts_with('[')).find_map(value)
}

/// The game of a native record.
pub fn game_named(text: &str) -> Option<String> {
    recognises(text).then(|| label(text, "game")?.try_into().ok())?
}

pub fn heading(game: &str) -> String {
    format!("{MARK} = {VERSION}\ngame = \"{game}\"\n")
}

/// Refuses a later version, and another game.
pub fn parse<File: DeserializeOwned>(text: &str, game: &str) -> Result<File, Flaw> {
    let cause = match (label(text, MARK), game_named(text)) {
        (Some(Value::Integer(version)), _) if version > VERSION => {
            format!("the record has version {version}, and this program reads up to {VERSION}: upgrade Tavola")
        }
        (_, Some(named)) if named != game => format!("this is a record of {named:?}, not of {game}"),
        _ => return parse_piece(text),
    };
    Err(Flaw { offset: 0, cause })
}

/// One of the [`pieces`] after the first.
pub fn parse_piece<Piece: DeserializeOwned>(text: &str) -> Result<Piece, Flaw> {
    toml::from_str(text)
        .map_err(|error| Flaw { offset: error.span().map_or(0, |span| span.start), cause: error.message().into() })
}

/// Cuts the text before each line that is this header. A parsed document takes thirty times the memory of its text, so
/// a large one is read a piece at a time.
pub fn pieces(text: &str, header: &str) -> Vec<Range<usize>> {
    let brackets = Source::new(text).lex().filter(|token| token.kind() == TokenKind::LeftSquareBracket);
    let is_header = |&start: &usize| text[..start].ends_with('\n') && text[start..].starts_with(header);
    let cuts = brackets.map(|token| token.span().start()).filter(is_header).chain([text.len()]);
    cuts.scan(0, |start, end| Some(std::mem::replace(start, end)..end)).collect()
}

fn value(data: impl Serialize) -> Value {
    Value::try_from(data).expect("a record is plain data")
}

/// One entry of an array of tables, a field a line.
pub fn section(name: &str, data: impl Serialize) -> String {
    let fields: String =
        value(data).as_table().into_iter().flatten().map(|(key, value)| format!("{key} = {value}\n")).collect();
    format!("\n[[{name}]]\n{fields}")
}

/// An array, an item a line.
pub fn list(name: &str, items: impl IntoIterator<Item: Serialize>) -> String {
    format!("{name} = [\n{}]\n", items.into_iter().map(|item| format!("  {},\n", value(item))).collect::<String>())
}

/// To the microsecond.
pub fn micros(seconds: f64) -> f64 {
    (seconds * 1e6).round() / 1e6
}
