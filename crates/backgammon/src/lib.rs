//! Backgammon: its rules, notation and records, an engine, and the self-play that teaches it.

pub mod advice;
pub mod bench;
pub mod engine;
pub mod formula;
mod game;
pub mod hint;
pub mod learn;
pub mod notation;
pub mod records;
pub mod review;
pub mod rollout;
pub mod rules;
pub mod view;
