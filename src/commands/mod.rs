//! One file a subcommand.

pub mod bench;
pub mod contest;
pub mod convert;
pub mod engine;
pub mod evolve;
pub mod hint;
pub mod info;
pub mod players;
mod position;
mod record;
pub mod review;
pub mod rollout;
mod saving;
pub mod serve;
mod terms;
pub mod train;
