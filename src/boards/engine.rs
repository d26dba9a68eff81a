use anyhow::Result;
use clap::Args;
use tavola_catalog::PlayerSpec;
use tavola_peers::GtpService;

use super::position::Start;
use crate::Common;
use crate::commands::engine::Line;

#[derive(Args)]
#[command(after_help = "Example:\n  tavola engine --game hex --player level5,time=2")]
pub struct Options {
    /// Who decides: NAME[,key=value]…, where NAME may be a file [default: level5]
    #[arg(long)]
    player: Option<PlayerSpec>,
    #[command(flatten)]
    start: Start,
    #[command(flatten)]
    line: Line,
}

pub fn run(options: Options, common: &Common) -> Result<()> {
    let kit = super::kit(&common.game)?;
    let (player, setup) = (super::player(kit, options.player.as_ref())?, options.start.setup(kit)?);
    let start = kit.start(setup)?;
    options.line.serve(|| {
        let mut service = GtpService::new(player.player(), start.clone(), setup, common.seed.unwrap_or(0));
        move |line: &str| (service.answer(line), !service.has_quit())
    })
}
