//! Tavola as a library: the rules, records and engines of six games, with the shipped players built in.
//!
//! [`catalog`] finds a player by the name that the command line takes, and [`Native`] gives it the files.
//!
//! ```
#![doc = include_str!("../examples/hint.rs")]
//! ```

mod native;

pub use native::{Native, SHIPPED, read_at_most};
pub use {
    tavola_backgammon as backgammon, tavola_catalog as catalog, tavola_core as core, tavola_strategy as strategy,
};
