//! Online rooms and the terminal client, through the real binary and loopback sockets.

mod client;
mod play;
mod refusals;
mod stored;
#[cfg(unix)]
mod terminal;
