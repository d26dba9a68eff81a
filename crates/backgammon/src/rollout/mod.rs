//! Rollouts: playing a position out many times, to judge it better than any search can.

mod job;
mod trial;

pub use job::{RolledCube, RolledLine, Rollout, RolloutResult, RolloutSettings, Subject};
