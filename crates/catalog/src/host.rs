use std::borrow::Cow;
use std::collections::HashMap;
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

/// A host for a program with no disk, which is handed each file before it is asked for it.
pub struct Files {
    by_name: HashMap<String, Vec<u8>>,
    clock: Clock,
}

impl Files {
    pub fn new(clock: Clock) -> Files {
        Files { by_name: HashMap::new(), clock }
    }

    pub fn add(&mut self, name: String, bytes: Vec<u8>) {
        self.by_name.insert(name, bytes);
    }
}

impl Host for Files {
    fn shipped(&self, name: &str) -> io::Result<Cow<'_, [u8]>> {
        Ok(Cow::Borrowed(self.by_name.get(name).ok_or(io::ErrorKind::NotFound)?))
    }

    fn file(&self, path: &str) -> io::Result<Vec<u8>> {
        self.shipped(path).map(Cow::into_owned)
    }

    fn clock(&self) -> Clock {
        self.clock
    }
}
