//! One file a subcommand.

pub mod bench;
pub mod contest;
pub mod convert;
pub mod engine;
pub mod evolve;
pub mod hint;
pub mod info;
pub mod judging;
pub mod matches;
pub mod play;
pub mod players;
mod position;
pub mod record;
pub mod review;
pub mod rollout;
pub mod saving;
pub mod serve;
pub mod terms;
pub mod train;
