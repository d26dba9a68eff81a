use std::time::Instant;

use anyhow::Result;
use clap::Args;
use serde_json::json;
use tavola_catalog::PlayerSpec;
use tavola_strategy::signature;

use crate::{Common, output};

const PLAIN_PLAYOUTS: u64 = 200_000;

#[derive(Args)]
#[command(after_help = "Example:\n  tavola bench --game hex --player level4")]
pub struct Options {
    /// Whose search to time, on one thread [default: level5]
    #[arg(long)]
    player: Option<PlayerSpec>,
}

pub fn run(options: Options, common: &Common) -> Result<()> {
    let kit = super::kit(&common.game)?;
    let player = super::player(kit, options.player.as_ref())?;
    let (mut bot, started) = (player.bot()?, Instant::now());
    let ((signature, nodes), seconds) = (signature(kit, &mut bot), started.elapsed().as_secs_f64());
    let (player, pace) = (player.spec.to_string(), nodes as f64 / seconds);
    let playouts = (kit.name == tavola_hex::KIT.name).then(|| {
        let started = Instant::now();
        std::hint::black_box(tavola_hex::plain_playouts(PLAIN_PLAYOUTS));
        PLAIN_PLAYOUTS as f64 / started.elapsed().as_secs_f64()
    });
    if common.json {
        let mut report = json!({ "player": player, "signature": signature, "nodes": nodes, "seconds": seconds, "nodes_per_second": pace });
        playouts.into_iter().for_each(|pace| report["plain_playouts_per_second"] = json!(pace));
        return Ok(output::print(report)?);
    }
    let playouts = playouts.map(|pace| format!("; {pace:.0} plain playouts a second")).unwrap_or_default();
    Ok(output::print(format_args!(
        "{player}: signature {signature}, {nodes} nodes in {seconds:.3} s, {pace:.0} a second{playouts}"
    ))?)
}
