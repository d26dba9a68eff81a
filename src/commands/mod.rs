//! One file a subcommand.

pub mod bench;
pub mod compete;
pub mod convert;
pub mod hint;
pub mod info;
pub mod players;
mod position;
mod record;
pub mod review;
pub mod rollout;
pub mod serve;
pub mod train;
