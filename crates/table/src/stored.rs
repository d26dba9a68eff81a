//! What every game's native record shares: TOML that begins with its version and its game.

use std::ops::Range;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tavola_core::{Game, Seat};
use toml::de::DeTable;
use toml::{Spanned, Value};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use crate::{Participant, Record};

const MARK: &str = "tavola_record";
const VERSION: u32 = 1;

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

/// The game of a native record, found without reading it all.
pub fn game_named(text: &str) -> Option<String> {
    let game = |line: &str| Some(line.parse::<toml::Table>().ok()?.get("game")?.as_str()?.to_owned());
    recognises(text).then(|| entries(text).take_while(|line| !line.starts_with('[')).find_map(game))?
}

pub fn heading(game: &str) -> String {
    format!("{MARK} = {VERSION}\ngame = \"{game}\"\n")
}

/// Refuses a later version, and another game.
pub fn parse<File: DeserializeOwned>(text: &str, game: &str) -> Result<File, Flaw> {
    #[derive(Deserialize)]
    struct Label {
        tavola_record: u32,
        game: String,
    }
    // Another game's record may be long, and its heading is enough to refuse it.
    let heading = game_named(text).filter(|named| named != game).and_then(|_| text.split("\n[").next());
    let document = DeTable::parse(heading.unwrap_or(text)).map_err(syntax)?;
    let labels = document.get_ref().iter().filter(|(key, _)| [MARK, "game"].contains(&key.get_ref().as_ref()));
    let labels =
        Spanned::new(document.span(), labels.map(|(key, value)| (key.clone(), value.clone())).collect::<DeTable>());
    let label = Label::deserialize(toml::Deserializer::from(labels)).map_err(syntax)?;
    let cause = match label.tavola_record {
        version if version > VERSION => {
            format!("the record has version {version}, and this program reads up to {VERSION}: upgrade Tavola")
        }
        _ if label.game != game => format!("this is a record of {:?}, not of {game}", label.game),
        _ => return File::deserialize(toml::Deserializer::from(document)).map_err(syntax),
    };
    Err(Flaw { offset: 0, cause })
}

fn syntax(error: toml::de::Error) -> Flaw {
    Flaw { offset: error.span().map_or(0, |span| span.start), cause: error.message().into() }
}

/// One of the [`pieces`] after the first.
pub fn parse_piece<Piece: DeserializeOwned>(text: &str) -> Result<Piece, Flaw> {
    toml::from_str(text).map_err(syntax)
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
