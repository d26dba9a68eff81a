//! What a file says happened, before any of it is checked.

use tavola_core::{BySeat, Seat};
use tavola_table::Warning;

use crate::notation::WrittenPlay;
use crate::rules::{Board, Cube, Roll};

#[derive(Default)]
pub struct Script {
    pub names: BySeat<String>,
    pub tags: Vec<(String, String)>,
    /// 0 for money.
    pub length: u32,
    /// Where the length stands, for warnings about the rules.
    pub length_line: Option<usize>,
    /// Each rule is `None` where the file does not say.
    pub crawford: Option<bool>,
    pub jacoby: Option<bool>,
    pub beavers: Option<bool>,
    pub cube_limit: Option<u32>,
    pub games: Vec<GameScript>,
    pub warnings: Vec<Warning>,
}

#[derive(Default)]
pub struct GameScript {
    pub line: Option<usize>,
    pub score: Option<BySeat<u32>>,
    pub crawford_game: Option<bool>,
    /// A set-up position, seen by the first seat.
    pub board: Option<Board>,
    pub cube: Option<Cube>,
    /// Whose turn it is in that position, if no entry shows it.
    pub mover: Option<Seat>,
    pub comment: Option<String>,
    pub entries: Vec<Entry>,
}

pub struct Entry {
    pub line: Option<usize>,
    pub seat: Seat,
    pub what: What,
    pub comment: Option<String>,
}

pub enum What {
    Turn(Roll, Moved),
    Double,
    Take,
    Pass,
    Beaver,
    /// The points are as written, which is often wrong.
    Wins {
        points: Option<u32>,
        and_the_match: bool,
    },
    Resigns {
        points: Option<u32>,
    },
    /// Why the game cannot be followed past here.
    Unreadable(String),
}

pub enum Moved {
    /// With no hops, it claims that nothing could be moved.
    Written(WrittenPlay),
    /// The board after the play, with the opponent to move.
    To(Board),
    /// A dance, a forced play that was left out, or a roll before resigning.
    Blank,
    NotAtAll,
}

impl Script {
    pub fn warn(&mut self, line: Option<usize>, message: impl Into<String>) {
        self.warnings.push(Warning { line, message: message.into() });
    }
}

impl GameScript {
    pub fn push(&mut self, line: Option<usize>, seat: Seat, what: What) {
        self.entries.push(Entry { line, seat, what, comment: None });
    }

    /// Adds to the comment on the last entry, or on the game.
    pub fn comment(&mut self, text: &str) {
        match self.entries.last_mut().map_or(&mut self.comment, |entry| &mut entry.comment) {
            Some(comment) => comment.extend(["\n", text]),
            none => *none = Some(text.into()),
        }
    }
}
