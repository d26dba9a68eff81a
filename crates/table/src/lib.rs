//! A game in progress and its record, for any game. The page, the arena and the record readers all drive one
//! state machine, the [`Table`].

mod record;
pub mod sgf;
pub mod stored;
mod table;
mod text;

pub use record::{Analysis, Note, Participant, Record, RecordedGame, Warning};
pub use table::{Command, Event, Move, Table, TableError, TableView};
pub use text::decode_text;
