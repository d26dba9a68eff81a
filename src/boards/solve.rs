use std::time::Instant;

use anyhow::{Context, Result};
use clap::{Args, value_parser};
use serde_json::json;
use tavola_catalog::PlayerSpec;
use tavola_search::Limits;
use tavola_strategy::Solution;

use super::position;
use crate::running::stop_on_ctrl_c;
use crate::{Common, output};

#[derive(Args)]
#[command(after_help = "Examples:
  tavola solve --game hex --size 6 --moves c3
  tavola solve --game breakthrough --size 6x3
  tavola solve --game checkers B:WK10,K14:BK1,K2,K3 --player level5,endgames=six.endgames")]
pub struct Options {
    #[command(flatten)]
    position: position::Options,
    /// Whose evaluation orders the moves, and whose databases count [default: level5]
    #[arg(long)]
    player: Option<PlayerSpec>,
    /// For the table of solved positions
    #[arg(long, value_name = "MB", default_value_t = 128, value_parser = value_parser!(u16).range(1..))]
    memory: u16,
}

pub fn run(options: Options, common: &Common) -> Result<()> {
    let kit = super::kit(&common.game)?;
    let (board, mut bot) = (options.position.read(kit)?, super::player(kit, options.player.as_ref())?.bot()?);
    let limits = Limits {
        stop: stop_on_ctrl_c()?,
        threads: rayon::current_num_threads(),
        megabytes: options.memory.into(),
        ..Limits::default()
    };
    let started = Instant::now();
    let solution = bot.engine.solve(&board, &limits)?.context("stopped before the position was solved")?;
    let seconds = started.elapsed().as_secs_f64();
    if common.json {
        let mut report = json!(solution);
        report["seconds"] = json!(seconds);
        return Ok(output::print(report)?);
    }
    let Solution { value, best, nodes } = solution;
    let (verdict, best) = (
        ["loses", "draws", "wins"][(value.signum() + 1) as usize],
        best.map(|best| format!(", playing {best}")).unwrap_or_default(),
    );
    Ok(output::print(format_args!(
        "{} {verdict}{best}: value {value:+}, by {nodes} nodes in {seconds:.2} s",
        kit.sides[board.mover()]
    ))?)
}
