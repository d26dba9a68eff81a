use anyhow::Result;
use serde_json::json;
use tavola_catalog::{ENGINE, RANDOM};
use tavola_strategy::Strength;

use crate::{Common, output};

pub fn run(common: &Common) -> Result<()> {
    let own =
        super::kit(&common.game)?.personas().map(|persona| (persona.name, persona.summary, Some(persona.strength)));
    let players =
        own.chain([(RANDOM, "Any legal move", None), (ENGINE, "An outside GTP engine: engine,cmd=PROGRAM", None)]);
    let depth = |strength: Option<Strength>| {
        strength.filter(|strength| strength.nodes == u64::MAX).map(|strength| strength.depth)
    };
    let nodes = |strength: Option<Strength>| strength.map(|strength| strength.nodes).filter(|&nodes| nodes < u64::MAX);
    if common.json {
        let players = players.map(|(name, summary, strength)| json!({ "name": name, "summary": summary, "depth": depth(strength), "nodes": nodes(strength) }));
        return Ok(output::print_json(&json!({ "players": players.collect::<Vec<_>>() }))?);
    }
    let rows = players.map(|(name, summary, strength)| {
        let [depth, nodes] = [depth(strength).map(u64::from), nodes(strength)]
            .map(|limit| limit.map(|limit| limit.to_string()).unwrap_or_default());
        vec![name.into(), depth, nodes, summary.into()]
    });
    output::print(output::table(&["Player", ">Depth", ">Nodes", ""], rows))?;
    Ok(output::print(
        "\nA file of weights is a player too. Add settings after a comma: level5,depth=8 or level5,time=0.5",
    )?)
}
