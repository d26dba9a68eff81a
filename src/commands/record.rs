//! The record that a command is given.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::{Args, value_parser};
use tavola_backgammon::records::{self, Imported, MAX_FILE_MEGABYTES};
use tavola_catalog::read_board_record;
use tavola_strategy::Kit;
use tavola_strategy::records::{GameRecord, Imported as BoardGames};
use tavola_table::Warning;

use crate::{files, output};

#[derive(Args)]
pub struct Source {
    /// A record of any game, known by its content: .mat, .sgf, .xg, .pdn, .pgn, .ggf, .wtb, a transcript or .tavola
    file: PathBuf,
    #[command(flatten)]
    reading: Reading,
}

#[derive(Args, Clone, Copy, serde::Serialize, serde::Deserialize)]
pub struct Reading {
    /// Take the match to be of this length, whatever the file says; 0 is money play
    #[arg(long, value_name = "L", value_parser = value_parser!(u8).range(0..=25))]
    pub length: Option<u8>,
}

pub enum Read {
    Backgammon(Imported),
    Board(&'static Kit, BoardGames),
}

impl Source {
    /// Prints the warnings too.
    pub fn read(&self) -> Result<Read> {
        self.reading.read_aloud(&self.file)
    }
}

impl Reading {
    pub const AS_WRITTEN: Reading = Reading { length: None };

    pub fn read_any(self, path: &Path) -> Result<Read> {
        let bytes = files::read(path, MAX_FILE_MEGABYTES)?;
        records::read(&bytes, self.length).map(Read::Backgammon).or_else(|error| {
            let (kit, games) = read_board_record(&bytes).ok_or(error)?;
            Ok(Read::Board(kit, games?))
        })
    }

    pub fn read(self, path: &Path) -> Result<Imported> {
        match self.read_any(path)? {
            Read::Backgammon(imported) => Ok(imported),
            Read::Board(kit, _) => bail!("this is a record of {}, not of backgammon", kit.name),
        }
    }

    fn read_aloud(self, path: &Path) -> Result<Read> {
        let read = self.read_any(path).with_context(|| path.display().to_string())?;
        let (Read::Backgammon(Imported { warnings, .. }) | Read::Board(_, BoardGames { warnings, .. })) = &read;
        warn(&path.display().to_string(), warnings);
        Ok(read)
    }
}

/// Prints the warnings too.
pub fn board_games(path: &Path, kit: &Kit) -> Result<Vec<GameRecord>> {
    match Reading::AS_WRITTEN.read_aloud(path)? {
        Read::Board(found, imported) if found.name == kit.name => Ok(imported.games),
        Read::Board(found, _) => bail!("{}: this is a record of {}, not of {}", path.display(), found.name, kit.name),
        Read::Backgammon(_) => bail!("{}: this is a record of backgammon, not of {}", path.display(), kit.name),
    }
}

pub fn warn(file: &str, warnings: &[Warning]) {
    for warning in warnings {
        eprintln!("warning: {}", output::plain(&format!("{file}: {warning}")));
    }
}
