use std::io::{IsTerminal, stdin, stdout};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use tavola_engine::Native;
use tavola_terminal::Wishes;

use crate::{Common, files, output};

#[derive(Args)]
#[command(after_help = "With no options it shows a menu. ? lists the keys.

Examples:
  tavola play --against expert
  tavola play --game hex --against level4
  tavola play --server https://games.example.org --join BXKT --name Ann")]
pub struct Options {
    /// Start a game against this player
    #[arg(long, value_name = "PLAYER", conflicts_with = "join")]
    against: Option<String>,
    /// Whose rooms to use [default: the last one, or this computer's]
    #[arg(long, value_name = "URL")]
    server: Option<String>,
    /// Go into a room, by its code or its link
    #[arg(long, value_name = "CODE")]
    join: Option<String>,
    /// As others see it [default: the last one]
    #[arg(long)]
    name: Option<String>,
    /// Draw with ASCII alone
    #[arg(long)]
    ascii: bool,
    /// The folder for your profile and saved games [default: tavola in your data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

pub fn run(Options { against, server, join, name, ascii, data }: Options, common: &Common) -> Result<()> {
    ensure!(stdin().is_terminal() && stdout().is_terminal(), "tavola play needs a terminal");
    let (game, folder) = (Some(common.game.to_lowercase()), files::data_folder(data.as_deref())?);
    let farewell = tavola_terminal::play(Wishes {
        game,
        against,
        server,
        join,
        name,
        seed: common.seed,
        ascii,
        folder,
        host: &Native,
    })?;
    Ok(farewell.iter().try_for_each(|text| output::print(output::plain(text)))?)
}
