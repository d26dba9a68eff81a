//! Outside engines as players, and Tavola as an outside engine.

mod backgammon;
mod gnubg;
mod gtp;
mod gtp_service;
mod pipe;
mod pool;
mod service;
mod ubgi;

pub use gtp_service::GtpService;
pub use pool::{Outsider, end_all_programs};
pub use service::Service;
