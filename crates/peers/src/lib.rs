//! Outside engines as players, and Tavola as an outside engine.

mod gnubg;
mod pool;
mod service;
mod ubgi;

pub use pool::{Outsider, end_all_programs};
pub use service::Service;
