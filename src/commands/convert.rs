use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Args;
use tavola_backgammon::records::{self, Format};

use super::record::{self, Read};
use crate::{files, output};

#[derive(Args)]
#[command(after_help = "Example:\n  tavola convert final.xg --to mat --out final.mat")]
pub struct Options {
    #[command(flatten)]
    source: record::Source,
    /// Backgammon: mat or sgf. Checkers: pdn. Othello: transcript, pgn or ggf. Hex: sgf. Any game: tavola, which keeps
    /// times, comments and analysis
    #[arg(long, value_name = "FORMAT")]
    to: String,
    /// Write here rather than to standard output
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long)]
    force: bool,
}

pub fn run(options: Options) -> Result<()> {
    let text = match (options.source.read()?, options.to.to_lowercase().as_str()) {
        (Read::Board(kit, imported), format) => kit.write_record(&imported.games, format)?,
        (Read::Backgammon(imported), "mat" | "txt") => records::write(&imported.record, Format::Mat)?,
        (Read::Backgammon(imported), "sgf") => records::write(&imported.record, Format::Sgf)?,
        (Read::Backgammon(imported), "tavola") => records::write(&imported.record, Format::Tavola)?,
        (Read::Backgammon(_), format) => bail!("backgammon is written as mat, sgf or tavola, not as {format:?}"),
    };
    match &options.out {
        Some(path) => files::refuse_to_replace(path, options.force).and_then(|()| files::write(path, text.as_bytes())),
        None => Ok(output::print_document(&text)?),
    }
}
