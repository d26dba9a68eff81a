use anyhow::Result;
use clap::Args;
use serde::Serialize;
use serde_json::json;
use tavola_backgammon::records::{Summary, date};
use tavola_strategy::Kit;
use tavola_strategy::records::{self, Imported};
use tavola_table::Warning;

use super::record::{self, Read};
use crate::{Common, output};

#[derive(Args)]
#[command(after_help = "Examples:
  tavola info final.mat
  tavola info games.pdn --json")]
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
    let imported = match options.source.read()? {
        Read::Backgammon(imported) => imported,
        Read::Board(kit, imported) => return board_games(kit, &imported, common.json),
    };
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

fn board_games(kit: &Kit, Imported { games, warnings, .. }: &Imported, json: bool) -> Result<()> {
    let result = |game| {
        records::outcome(game)
            .map(|outcome| outcome.winner.map_or("Drawn".into(), |winner| format!("{} wins", kit.sides[winner])))
    };
    let moves: usize = games.iter().map(records::count_moves).sum();
    if json {
        let each = games.iter().map(|game| json!({ "players": [game.players.first.name, game.players.second.name], "moves": records::count_moves(game), "result": result(game) }));
        // A record with an illegal move is refused.
        let info = json!({ "game": kit.name, "games": games.len(), "moves": moves, "illegal": 0, "warnings": warnings, "each": each.collect::<Vec<_>>() });
        return Ok(output::print(info)?);
    }
    let rows = games.iter().zip(1..).map(|(game, number)| {
        let (names, event) = (&game.players, game.tag("Event").unwrap_or_default());
        vec![
            format!("{number}"),
            names.first.name.clone(),
            names.second.name.clone(),
            records::count_moves(game).to_string(),
            result(game).unwrap_or_default(),
            event.into(),
        ]
    });
    let table = output::table(&[">", kit.sides.first, kit.sides.second, ">Moves", "Result", "Event"], rows);
    Ok(output::print(format_args!("{}. Games: {}. Moves: {moves}.\n\n{table}", kit.title, games.len()))?)
}
