use std::time::Instant;

use anyhow::Result;
use clap::Args;
use serde_json::json;
use tavola_backgammon::bench::signature;
use tavola_catalog::{DEFAULT_JUDGE, PlayerSpec};

use super::players;
use crate::{Common, output};

#[derive(Args)]
#[command(after_help = "Example:\n  tavola bench --player expert")]
pub struct Options {
    /// Whose decisions to time, on one thread
    #[arg(long, default_value = DEFAULT_JUDGE)]
    player: PlayerSpec,
}

pub fn run(options: Options, common: &Common) -> Result<()> {
    let mut analyst = players::load(options.player.clone())?.bot()?.analyst;
    let started = Instant::now();
    let (signature, decisions) = signature(&mut analyst);
    let (player, seconds) = (options.player.to_string(), started.elapsed().as_secs_f64());
    let pace = f64::from(decisions) / seconds;
    if common.json {
        let report = json!({ "player": player, "signature": signature, "decisions": decisions, "seconds": seconds, "decisions_per_second": pace });
        return Ok(output::print_json(&report)?);
    }
    Ok(output::print(format_args!(
        "{player}: signature {signature}, {decisions} decisions in {seconds:.3} s, {pace:.0} a second"
    ))?)
}
