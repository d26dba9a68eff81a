use anyhow::Result;
use clap::Args;
use serde::Serialize;
use tavola_backgammon::records::{Summary, date};
use tavola_table::Warning;

use super::record;
use crate::{Common, output};

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    source: record::Source,
}

#[derive(Serialize)]
struct Info<'a> {
    game: &'static str,
    players: [&'a str; 2],
    date: Option<String>,
    #[serde(flatten)]
    summary: Summary,
    warnings: &'a [Warning],
}

pub fn run(options: Options, common: &Common) -> Result<()> {
    let imported = options.source.read()?;
    let record = &imported.record;
    let players = [record.players.first.name.as_str(), &record.players.second.name];
    let info = Info {
        game: "backgammon",
        players,
        date: date(record).map(|date| date.to_string()),
        summary: Summary::of(record),
        warnings: &imported.warnings,
    };
    if common.json {
        return Ok(output::print_json(&info)?);
    }
    let Summary { length, games, score, moves, illegal } = info.summary;
    let stakes = if length == 0 { "money play".into() } else { format!("match to {length}") };
    let facts = [
        ("Players", players.join(" and ")),
        ("Score", format!("{}-{}", score[0], score[1])),
        ("Games", games.to_string()),
    ];
    let counts = [("Moves", moves.to_string()), ("Illegal plays", illegal.to_string())];
    let tags = record.tags.iter().map(|(key, value)| (key.as_str(), value.clone()));
    let rows = facts.into_iter().chain(counts).chain(tags).map(|(key, value)| vec![key.into(), value]);
    Ok(output::print(output::table(&["Backgammon", &stakes], rows))?)
}
