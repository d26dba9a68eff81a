use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Args, Subcommand, value_parser};
use serde_json::json;
use tavola_catalog::Host;
use tavola_checkers::book::{Book, Growing, Scholar};
use tavola_checkers::{BOOK, ENDGAMES, KIT, WEIGHTS};
use tavola_engine::Native;

use crate::cluster::{self, Brief};
use crate::commands::{record, saving};
use crate::{Common, output};

#[derive(Subcommand)]
pub enum Command {
    /// Grow an opening book by search, from the start and from every ballot
    Build(Options),
}

#[derive(Args)]
#[command(mut_arg("out", |out| out.required(true).help("The book to write, with a checkpoint beside it until it is complete")))]
#[command(after_help = "Examples:
  tavola book build --positions 5000 --out small.book
  tavola book build --from level5 --import games.pdn --out mine.book
  tavola compete --game checkers level5,book=mine.book level5")]
pub struct Options {
    /// Grow it to this many
    #[arg(long, value_name = "N", default_value_t = 40_000, value_parser = value_parser!(u32).range(..=20_000_000))]
    positions: u32,
    /// Of the search of each
    #[arg(long, value_name = "N", default_value_t = 200_000, value_parser = value_parser!(u64).range(1..))]
    nodes: u64,
    /// A book to grow further: a file, or level5 for the one that ships
    #[arg(long, value_name = "BOOK")]
    from: Option<String>,
    /// Add these games' lines, and report their mistakes
    #[arg(long, value_name = "FILE", num_args = 1..)]
    import: Vec<PathBuf>,
    /// Of each imported game
    #[arg(long, value_name = "N", default_value_t = 24)]
    plies: usize,
    #[command(flatten)]
    saving: saving::Options,
    #[command(flatten)]
    cluster: cluster::Options,
}

pub fn scholar() -> Result<Scholar> {
    Ok(Scholar::new(&Native.shipped(WEIGHTS)?, &Native.shipped(ENDGAMES)?)?)
}

pub fn run(Command::Build(options): Command, common: &Common) -> Result<()> {
    let (scholar, site) = (scholar()?, options.cluster.site(|| Ok(Brief::Book))?);
    let same = |job: &Growing| {
        ensure!(
            (job.goal, job.nodes) == (options.positions as usize, options.nodes),
            "the checkpoint is of other settings"
        );
        Ok(())
    };
    let driven =
        options.saving.drive(Growing::CHECKPOINT, site.stepper(&scholar), || options.job(), same, |_| Ok(()))?;
    let (book, mistakes) = (driven.run.job().book(), driven.run.job().mistakes());
    driven.write(|| Ok(book.to_bytes()))?;
    if common.json {
        return Ok(output::print_json(&json!({ "positions": book.positions(), "mistakes": mistakes }))?);
    }
    output::print(format_args!(
        "The book has {} positions. Mistakes in the imported games: {}",
        book.positions(),
        mistakes.len()
    ))?;
    let rows: Vec<_> = mistakes
        .into_iter()
        .map(|mistake| vec![mistake.source, mistake.played, mistake.best, format!("{:.2}", mistake.loss)])
        .collect();
    Ok(if rows.is_empty() { Ok(()) } else { output::print(output::table(&["", "Played", "Best", ">Men lost"], rows)) }?)
}

impl Options {
    fn job(&self) -> Result<Growing> {
        let read = |name: &str| -> Result<Book> {
            Ok(Book::read(&if name == KIT.judge().name { Native.shipped(BOOK)? } else { Native.file(name)?.into() })?)
        };
        let book = self.from.as_deref().map(|name| read(name).with_context(|| name.to_owned())).transpose()?;
        let mut job = Growing::new(book.unwrap_or_default(), self.positions as usize, self.nodes);
        for path in self.import.iter().map(Path::new) {
            for (game, number) in record::board_games(path, &KIT)?.iter().zip(1..) {
                job.import(&format!("{}, game {number}", path.display()), game, self.plies);
            }
        }
        Ok(job)
    }
}
