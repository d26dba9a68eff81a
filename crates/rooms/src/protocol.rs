//! The messages, which cross as JSON.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tavola_core::Seat;
use tavola_strategy::Size;

pub const BACKGAMMON: &str = "backgammon";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum Role {
    Host,
    Guest,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "RoomOptions"))]
pub struct Options {
    pub game: String,
    pub rated: bool,
    pub clock: Option<Clock>,
    /// Whether the host has the first seat in the first match. Seats change with each rematch.
    pub host_first: bool,
    /// Backgammon's. A length of 0 is money play.
    pub length: u8,
    pub cube: bool,
    pub jacoby: bool,
    pub beavers: bool,
    /// The other games'.
    pub size: Option<Size>,
    pub swap: bool,
}

/// Each player's time for a whole match, and what each of their moves adds to it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Clock {
    pub seconds: u32,
    pub increment: u32,
}

/// From a client.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "RoomRequest"))]
pub enum Request {
    /// `key` owns the name on the ladder, and is needed only in a rated room.
    Create {
        name: String,
        key: Option<String>,
        options: Options,
    },
    Join {
        code: String,
        name: String,
        key: Option<String>,
    },
    /// With a seat's token, or a spectator's.
    Resume {
        token: String,
    },
    Ladder {
        game: String,
    },
    /// The finished matches of a token's seat.
    Records {
        token: String,
    },
    Ping,
    #[serde(untagged)]
    Seated(Seated),
}

/// From a client that has a seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum Seated {
    Change {
        options: Options,
    },
    /// For the next game, whose commitment this is.
    Ready {
        commitment: String,
        entropy: String,
        duplicate: bool,
    },
    /// `number` is the room's count of moves as the client knows it.
    Act {
        number: u32,
        #[cfg_attr(feature = "ts", ts(type = "unknown"))]
        action: Value,
    },
    Travel {
        place: usize,
    },
    Allow {
        travel: bool,
    },
    Say {
        text: String,
    },
    Leave,
}

/// What has happened in a room. These are also what the server stores.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Event {
    Changed {
        options: Options,
    },
    Joined {
        role: Role,
        name: String,
    },
    Left {
        role: Role,
    },
    /// To the next game's secret.
    Committed {
        commitment: String,
    },
    Readied {
        role: Role,
        entropy: String,
        duplicate: bool,
    },
    Began,
    /// `millis` have passed since the last move.
    Acted {
        seat: Seat,
        action: Value,
        millis: u32,
    },
    Travelled {
        role: Role,
        place: usize,
        millis: u32,
    },
    Allowed {
        travel: bool,
    },
    /// The whole match.
    Forfeited {
        role: Role,
        reason: String,
    },
    Revealed {
        secret: String,
    },
    /// The host's and the guest's, before and after.
    Rated {
        ratings: [[i32; 2]; 2],
    },
    Said {
        role: Role,
        text: String,
    },
}

/// From the server.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Reply {
    Welcome(Welcome),
    /// They are stored, so they also acknowledge the request that caused them.
    Events {
        events: Vec<Event>,
    },
    /// That move was played already.
    Known {
        number: u32,
    },
    /// Of the host and the guest.
    Presence {
        present: [bool; 2],
        spectators: usize,
    },
    Ladder {
        game: String,
        rungs: Vec<Rung>,
    },
    Records {
        records: Vec<String>,
    },
    Error(Refusal),
    Pong,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Welcome {
    pub code: String,
    pub token: String,
    pub spectator_token: String,
    /// `None` for a spectator.
    pub role: Option<Role>,
    pub events: Vec<Event>,
    /// Since the last move.
    pub millis: u32,
    /// Who can reach the server, in words, and its address on the local network if it is shared there.
    pub reach: String,
    pub address: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Rung {
    pub name: String,
    pub rating: i32,
    pub matches: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Refusal {
    pub code: Code,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "RefusalCode"))]
pub enum Code {
    Malformed,
    TooLarge,
    TooFast,
    NoSuchRoom,
    Full,
    NameTaken,
    NotAllowed,
    Illegal,
    Stale,
    OpponentLeft,
    Unavailable,
}

impl Role {
    pub const BOTH: [Role; 2] = [Role::Host, Role::Guest];

    pub fn other(self) -> Role {
        if self == Role::Host { Role::Guest } else { Role::Host }
    }
}

impl Default for Options {
    fn default() -> Options {
        Options {
            game: BACKGAMMON.into(),
            rated: false,
            clock: None,
            host_first: true,
            length: 5,
            cube: true,
            jacoby: false,
            beavers: false,
            size: None,
            swap: true,
        }
    }
}

impl Code {
    pub fn because(self, message: impl ToString) -> Refusal {
        Refusal { code: self, message: message.to_string() }
    }
}

/// With nothing that a terminal would obey, or that would turn the text around it.
pub fn plain(text: &str) -> String {
    let is_sly = |letter: char| {
        letter.is_control()
            || matches!(letter, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
    };
    text.replace(is_sly, " ").split_whitespace().collect::<Vec<_>>().join(" ")
}
