//! Computes the bear-off databases for the native program to embed. The page computes its own.

use std::path::PathBuf;
use std::{env, fs, io};

use tavola_bearoff::{OneSided, TwoSided};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(folder.join("one-sided.bin"), OneSided::compute())?;
    fs::write(folder.join("two-sided.bin"), TwoSided::compute())
}
