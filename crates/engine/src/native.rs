//! The native program's files and clock.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::LazyLock;
use std::time::Instant;

use tavola_catalog::Host;
use tavola_core::Clock;

const MAX_NET_MEGABYTES: u64 = 1024;

/// Each file in a folder of the repository, by name.
macro_rules! shipped {
    ($($folder:literal: $($name:literal)*;)*) => {
        &[$($(($name, include_bytes!(concat!("../../../", $folder, "/", $name))),)*)*]
    };
}

pub static SHIPPED: &[(&str, &[u8])] = shipped! {
    "nets":
        "backgammon.safetensors" "reference.safetensors" "twice-the-games.safetensors" "width-160.safetensors"
        "leaky-relu.safetensors" "relu.safetensors" "three-layers.safetensors" "tanh.safetensors" "arctan.safetensors"
        "lambda-1.safetensors" "identity.safetensors"
        "checkers.safetensors" "checkers.book" "checkers.endgames" "samuel.safetensors" "blondie24.safetensors"
        "othello.safetensors" "hex.safetensors" "breakthrough.safetensors" "konane.safetensors";
    "players":
        "origin.formula" "evolved-1.formula" "evolved-2.formula" "evolved-3.formula" "evolved-4.formula"
        "evolved-5.formula" "evolved-6.formula" "evolved-7.formula" "champion.formula";
};

/// The shipped files from within the program, and any other from the disk.
pub struct Native;

impl Host for Native {
    fn shipped(&self, name: &str) -> io::Result<Cow<'_, [u8]>> {
        let (_, bytes) = SHIPPED.iter().find(|(shipped, _)| *shipped == name).ok_or(io::ErrorKind::NotFound)?;
        Ok(Cow::Borrowed(bytes))
    }

    fn file(&self, path: &str) -> io::Result<Vec<u8>> {
        read_at_most(Path::new(path), MAX_NET_MEGABYTES)
    }

    fn clock(&self) -> Clock {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        || START.elapsed().as_secs_f64()
    }
}

/// Refuses a longer file before reading more than `megabytes` of it.
pub fn read_at_most(path: &Path, megabytes: u64) -> io::Result<Vec<u8>> {
    let (file, limit) = (File::open(path)?, megabytes << 20);
    let size = file.metadata()?.len();
    let mut bytes = Vec::with_capacity(size.min(limit) as usize);
    if size > limit || file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(io::Error::other(format!("the file is larger than the limit of {megabytes} MB")));
    }
    Ok(bytes)
}
