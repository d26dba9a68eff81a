//! The games without dice, for the page. Values cross as JSON, and games as Tavola's own record.

mod engine;
mod sheet;

use serde::Serialize;
use serde_json::{from_str, json};
use tavola_catalog::read_board_record;
use tavola_core::Game;
use tavola_strategy::records::{self, GameRecord, Imported};
use tavola_strategy::review::{Accuracy, JudgedMove};
use tavola_strategy::{Board, Kit};
use wasm_bindgen::prelude::*;

fn to_json(value: &impl Serialize) -> Result<String, JsError> {
    Ok(serde_json::to_string(value)?)
}

fn kit(game: &str) -> Result<&'static Kit, JsError> {
    tavola_catalog::kit(game).ok_or_else(|| JsError::new("there is no such game"))
}

fn view(board: &Board) -> Result<String, JsError> {
    to_json(&board.view(board.mover(), &[]))
}

fn read(bytes: &[u8]) -> Result<(&'static Kit, Imported), JsError> {
    let (kit, imported) = read_board_record(bytes).ok_or_else(|| JsError::new("this is no record of a game"))?;
    Ok((kit, imported?))
}

#[wasm_bindgen(js_name = startView)]
pub fn start_view(game: &str, setup: &str) -> Result<String, JsError> {
    view(&kit(game)?.start(from_str(setup)?)?)
}

#[wasm_bindgen(js_name = diagramView)]
pub fn diagram_view(game: &str, diagram: &str) -> Result<String, JsError> {
    view(&kit(game)?.arrange(&from_str(diagram)?)?)
}

#[wasm_bindgen(js_name = positionView)]
pub fn position_view(game: &str, text: &str) -> Result<String, JsError> {
    view(&kit(game)?.read_position(text)?)
}

/// What a file holds, or nothing if it is of none of these games.
#[wasm_bindgen]
pub fn contents(bytes: &[u8]) -> Result<Option<String>, JsError> {
    let Some((kit, imported)) = read_board_record(bytes) else { return Ok(None) };
    let Imported { games, warnings, .. } = imported?;
    let entry = |game: &GameRecord| {
        json!({
            "names": { "first": game.players.first.name, "second": game.players.second.name },
            "event": game.tag("event"),
            "date": game.tag("date"),
            "moves": records::count_moves(game),
            "outcome": records::outcome(game),
        })
    };
    let warnings: Vec<String> = warnings.iter().map(ToString::to_string).collect();
    let games: Vec<_> = games.iter().map(entry).collect();
    Ok(Some(json!({ "game": kit.name, "games": games, "warnings": warnings }).to_string()))
}

/// One game of a file, counted from 0.
#[wasm_bindgen]
pub fn extract(bytes: &[u8], number: usize) -> Result<String, JsError> {
    let (kit, imported) = read(bytes)?;
    let game = imported.games.get(number..=number).ok_or_else(|| JsError::new("the file has no such game"))?;
    Ok(kit.write_record(game, records::NATIVE.name)?)
}

#[wasm_bindgen]
pub fn accuracy(judged: &str) -> Result<String, JsError> {
    to_json(&Accuracy::of_both(&from_str::<Vec<JudgedMove>>(judged)?))
}
