//! One file a subcommand.

pub mod bench;
pub mod compete;
pub mod hint;
pub mod players;
mod position;
pub mod train;
