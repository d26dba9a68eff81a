//! Positions and plays as text.

mod fibs;
mod gnu_id;
mod plays;
mod xgid;

pub use fibs::write_fibs_board;
pub use gnu_id::{read_position_id, write_gnu_id, write_position_id};
pub use plays::{Hop, PlayError, WrittenPlay, hops, write_play};
pub use xgid::write_xgid;

use crate::rules::{Backgammon, BoardError, SetupError};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum PositionError {
    #[error(
        "this is neither an XGID, which has 10 fields, nor a GNU PositionID:MatchID: it has {0} between its colons"
    )]
    Unknown(usize),
    #[error("malformed {part}: {fault}")]
    Malformed { part: &'static str, fault: String },
    #[error("impossible position: {0}")]
    Impossible(String),
}

impl From<BoardError> for PositionError {
    fn from(error: BoardError) -> PositionError {
        PositionError::Impossible(error.to_string())
    }
}

impl From<SetupError> for PositionError {
    fn from(error: SetupError) -> PositionError {
        PositionError::Impossible(error.to_string())
    }
}

fn malformed<T>(part: &'static str, fault: impl Into<String>) -> Result<T, PositionError> {
    Err(PositionError::Malformed { part, fault: fault.into() })
}

/// Reads an XGID or a GNU ID, with or without its label, or a FIBS board line.
///
/// ```
/// use tavola_backgammon::notation::{read_position, write_gnu_id};
/// let game = read_position("XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:7:10").unwrap();
/// assert_eq!(write_gnu_id(&game), "4HPwATDgc/ABMA:cInlAAAAAAAE");
/// ```
pub fn read_position(text: &str) -> Result<Backgammon, PositionError> {
    let text = text.trim();
    let unlabelled = ["XGID=", "GNUBGID ", "GNUBGID=", "GNU Backgammon ID:", "GNUbg ID:"].iter().find_map(|label| {
        let (start, rest) = text.split_at_checked(label.len())?;
        start.eq_ignore_ascii_case(label).then(|| rest.trim_start())
    });
    let fields: Vec<&str> = unlabelled.unwrap_or(text).split(':').collect();
    let setup = match fields[..] {
        ["board", ..] => return fibs::read(&fields),
        [position, state] => return gnu_id::read(position.trim(), state.trim()),
        [points, ref rest @ ..] if (8..=9).contains(&rest.len()) => xgid::read(points, rest)?,
        _ => return Err(PositionError::Unknown(fields.len())),
    };
    Ok(setup.check()?)
}
