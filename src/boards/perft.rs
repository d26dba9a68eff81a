use std::time::Instant;

use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use serde_json::json;

use super::position;
use crate::{Common, output};

#[derive(Args)]
#[command(after_help = "Example:\n  tavola perft --game breakthrough --size 6x5 --depth 7")]
pub struct Options {
    /// Moves of either side
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(0..=100))]
    depth: u8,
    #[command(flatten)]
    position: position::Options,
}

pub fn run(options: Options, common: &Common) -> Result<()> {
    let (board, started) = (options.position.read(super::kit(&common.game)?)?, Instant::now());
    let (leaves, seconds) = (board.perft(options.depth), started.elapsed().as_secs_f64());
    ensure!(leaves < u64::MAX, "the count is past the limit of 2⁶⁴");
    if common.json {
        return Ok(output::print_json(&json!({ "leaves": leaves, "depth": options.depth, "seconds": seconds }))?);
    }
    Ok(output::print(format_args!("{leaves} leaves at depth {}, in {seconds:.3} s", options.depth))?)
}
