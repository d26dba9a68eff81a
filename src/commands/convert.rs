use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueEnum};
use tavola_backgammon::records::{self, Format};

use super::record;
use crate::{files, output};

#[derive(Args)]
#[command(after_help = "Example:\n  tavola convert final.xg --to mat --out final.mat")]
pub struct Options {
    #[command(flatten)]
    source: record::Source,
    /// The format to write
    #[arg(long, value_enum, value_name = "FORMAT", ignore_case = true)]
    to: Target,
    /// Write here rather than to standard output
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Target {
    /// Text that every backgammon program reads
    #[value(alias = "txt")]
    Mat,
    /// GNU Backgammon's format
    Sgf,
    /// Tavola's own, which keeps times, comments and analysis
    Tavola,
}

pub fn run(options: Options) -> Result<()> {
    let format = match options.to {
        Target::Mat => Format::Mat,
        Target::Sgf => Format::Sgf,
        Target::Tavola => Format::Tavola,
    };
    let text = records::write(&options.source.read()?.record, format)?;
    match &options.out {
        Some(path) => files::refuse_to_replace(path, options.force).and_then(|()| files::write(path, text.as_bytes())),
        None => Ok(output::print_document(&text)?),
    }
}
