use anyhow::{Context, Result};
use clap::Args;

use super::{Brief, notice, version};
use crate::running::stop_on_ctrl_c;
use crate::{Common, output};

#[derive(Args)]
#[command(mut_arg("nats", |nats| nats.required(true)))]
#[command(after_help = "NATS_USER and NATS_PASSWORD, or NATS_TOKEN, keep a secret out of the URL.

Examples:
  nats-server -js -a 127.0.0.1
  tavola worker --nats nats://127.0.0.1:4222
  tavola compete expert advanced --matches 100000 --nats nats://127.0.0.1:4222")]
pub struct Options {
    #[command(flatten)]
    cluster: super::Options,
}

pub fn run(Options { cluster }: Options, common: &Common) -> Result<()> {
    let access = cluster.access().context("give the server with --nats")?;
    let worked = tavola_cluster::work(&access, &version(), Brief::hire, &stop_on_ctrl_c()?, notice)?;
    if common.json {
        return Ok(output::print_json(&worked)?);
    }
    Ok(output::print(format_args!("Ran {} batches in {:.1} s", worked.batches, worked.seconds))?)
}
