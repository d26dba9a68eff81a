use anyhow::Result;
use serde_json::json;
use tavola_catalog::{BackgammonPlayer, PlayerSpec, backgammon_players};
use tavola_engine::Native;

use crate::{Common, output};

pub fn run(common: &Common) -> Result<()> {
    let players = backgammon_players();
    if common.json {
        return Ok(output::print_json(&json!({ "players": players }))?);
    }
    let rows = players.into_iter().map(|player| {
        let depth = player.depth.map(|depth| depth.to_string()).unwrap_or_default();
        let pr = player.pr.map(|pr| format!("{pr:.1}")).unwrap_or_default();
        let elo = player.elo.map(|elo| elo.to_string()).unwrap_or_default();
        vec![player.name.into(), depth, pr, elo, player.summary.into()]
    });
    output::print(output::table(&["Player", ">Depth", ">PR", ">Elo", ""], rows))?;
    Ok(output::print(
        "\nA net or formula file is a player too. Add settings after a comma: expert,depth=2 or grandmaster,time=0.5",
    )?)
}

pub fn load(spec: PlayerSpec) -> Result<BackgammonPlayer> {
    Ok(BackgammonPlayer::load(spec, &Native)?)
}
