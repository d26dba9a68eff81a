use std::borrow::Cow;
use std::io;

use tavola_core::Clock;

/// What the catalog needs from the program around it, native or in the page.
pub trait Host {
    /// One of the files that ship with Tavola.
    fn shipped(&self, name: &str) -> io::Result<Cow<'_, [u8]>>;

    /// A user's file. It fails with `NotFound` if there is none by that name.
    fn file(&self, path: &str) -> io::Result<Vec<u8>>;

    fn clock(&self) -> Clock;
}
