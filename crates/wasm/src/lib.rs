//! What the page's workers call for Play and Analyse. Values cross as JSON.

mod analysis;
mod engine;
mod records;

use serde::Serialize;
use tavola_backgammon::rules::{Backgammon, Setup};
use wasm_bindgen::JsError;

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("answers are plain data")
}

fn position(setup: &str) -> Result<Backgammon, JsError> {
    Ok(serde_json::from_str::<Setup>(setup)?.check()?)
}
