//! A room is the sum of its events. The server's [`Referee`] decides which happen, and each client's [`Replica`] follows
//! them. Nothing here does I/O or reads a clock. `docs/protocol.md` describes the messages.

mod ladder;
mod protocol;
mod referee;
mod replica;
mod room;
mod sitting;

pub use ladder::Rating;
pub use protocol::{Clock, Code, Event, Options, Refusal, Reply, Request, Role, Rung, Seated, Welcome, plain};
pub use referee::{Absences, GRACE_MILLIS, Referee, digest};
pub use replica::{Notice, Replica, RoomView};
pub use room::{Room, Stage};
pub use sitting::{Sitting, SittingView};
