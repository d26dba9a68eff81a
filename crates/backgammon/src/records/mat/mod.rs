//! The two-column text that Jellyfish began and every site exports in a dialect of its own.

mod columns;
mod reader;
mod writer;

pub use reader::read;
pub use writer::write;
