//! The record that a command is given.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Args, value_parser};
use tavola_backgammon::records::{self, Imported, MAX_FILE_MEGABYTES};
use tavola_table::Warning;

use crate::{files, output};

#[derive(Args)]
pub struct Source {
    /// A record: .mat or .txt, .sgf, .xg or .tavola, known by its content
    file: PathBuf,
    #[command(flatten)]
    reading: Reading,
}

#[derive(Args, Clone, Copy)]
pub struct Reading {
    /// Take the match to be of this length, whatever the file says; 0 is money play
    #[arg(long, value_name = "L", value_parser = value_parser!(u8).range(0..=25))]
    length: Option<u8>,
}

impl Source {
    /// Prints the warnings too.
    pub fn read(&self) -> Result<Imported> {
        let imported = self.reading.read(&self.file).with_context(|| self.file.display().to_string())?;
        warn(&self.file.display().to_string(), &imported.warnings);
        Ok(imported)
    }
}

impl Reading {
    pub fn read(self, path: &Path) -> Result<Imported> {
        Ok(records::read(&files::read(path, MAX_FILE_MEGABYTES)?, self.length)?)
    }
}

pub fn warn(file: &str, warnings: &[Warning]) {
    for warning in warnings {
        eprintln!("warning: {}", output::plain(&format!("{file}: {warning}")));
    }
}
