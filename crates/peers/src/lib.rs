//! Outside engines as players.

mod gnubg;

pub use gnubg::Gnubg;
