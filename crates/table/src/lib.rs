//! A game in progress, for any game. The page, the arena and the record readers all drive this one state machine.

mod record;
mod table;

pub use record::{Record, Warning};
pub use table::{Command, Event, Move, Table, TableError, TableView};
