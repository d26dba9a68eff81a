//! Files of games. Each game is a record of its own, with its players and tags.

mod native;
pub mod pgn;
mod script;

use tavola_core::{Game, Outcome, Turn};
use tavola_table::{Record, RecordedGame, Table, Warning};

pub use native::{FORMAT as NATIVE, game_named};
pub use script::{Script, Written};

use crate::{Action, Board, Fault, Kit};

/// A record of exactly one game.
pub type GameRecord = Record<Board>;

#[derive(Default)]
pub struct Imported {
    pub games: Vec<GameRecord>,
    pub warnings: Vec<Warning>,
    /// Counted against the limit on a file.
    moves: usize,
}

/// A file as bytes, and as text with plain line ends.
pub struct Source<'a> {
    pub bytes: &'a [u8],
    pub text: &'a str,
}

impl Source<'_> {
    /// Enough of the text to know its format by.
    pub fn head(&self) -> &str {
        &self.text[..self.text.floor_char_boundary(1 << 16)]
    }
}

pub type Writer = fn(&[GameRecord]) -> Result<String, Fault>;

pub struct Format {
    /// As `--to` takes it.
    pub name: &'static str,
    /// Of a file's name.
    pub ending: &'static str,
    pub recognises: fn(&Source) -> bool,
    pub read: fn(&'static Kit, &Source) -> Result<Imported, Fault>,
    pub write: Option<Writer>,
}

impl Kit {
    /// `None` if the file is in none of this game's formats.
    pub fn read_record(&'static self, source: &Source) -> Option<Result<Imported, Fault>> {
        let format = match game_named(source.text) {
            Some(game) => (game == self.name).then_some(&NATIVE)?,
            None => self.formats.iter().find(|format| (format.recognises)(source))?,
        };
        let not_empty =
            |read: Imported| if read.games.is_empty() { Err(Fault::new("the record holds no game")) } else { Ok(read) };
        Some((format.read)(self, source).and_then(not_empty))
    }

    pub fn writable_formats(&self) -> impl Iterator<Item = &'static Format> {
        self.formats.iter().filter(|format| format.write.is_some()).chain([&NATIVE])
    }

    pub fn write_record(&self, games: &[GameRecord], format: &str) -> Result<String, Fault> {
        let is_asked =
            |known: &&Format| [known.name, known.ending].iter().any(|name| name.eq_ignore_ascii_case(format));
        let write = self.writable_formats().find(is_asked).and_then(|format| format.write).ok_or_else(|| {
            let names: Vec<&str> = self.writable_formats().map(|format| format.name).collect();
            Fault::new(format!("{} is written as {}, not as {format:?}", self.title, names.join(" or ")))
        })?;
        write(games)
    }
}

pub fn table(record: &GameRecord) -> &Table<Board> {
    &record.games[0].table
}

/// What the record says, or else what the board does.
pub fn outcome(record: &GameRecord) -> Option<Outcome> {
    let RecordedGame { table, awarded } = &record.games[0];
    awarded.or(if let Turn::Over(outcome) = table.state().turn() { Some(outcome) } else { None })
}

/// The moves that are made on the board: no passes, swaps or offers.
pub fn count_moves(record: &GameRecord) -> usize {
    let on_board = |text: &str| text.ends_with(|letter: char| letter.is_ascii_digit());
    table(record).line().iter().filter(|step| matches!(step.action, Action::Move(text) if on_board(text))).count()
}

/// Whether the game begins with the usual position of its size.
pub fn starts_as_usual(record: &GameRecord) -> bool {
    let (kit, diagram) = (table(record).start().kit, table(record).start().diagram());
    kit.start(crate::Setup { size: diagram.size, swap: false }).is_ok_and(|usual| usual.diagram() == diagram)
}
