//! Records to and from the plain form that Play keeps.

use tavola_backgammon::records::{self, Format, Transcript};
use wasm_bindgen::prelude::*;

use crate::to_json;

/// The transcript, and what was repaired.
#[wasm_bindgen(js_name = readRecord)]
pub fn read_record(bytes: &[u8]) -> Result<String, JsError> {
    let imported = records::read(bytes, None)?;
    let warnings: Vec<String> = imported.warnings.iter().map(ToString::to_string).collect();
    Ok(to_json(&(Transcript::of(&imported.record), warnings)))
}

#[wasm_bindgen(js_name = writeRecord)]
pub fn write_record(transcript: &str, ending: &str) -> Result<String, JsError> {
    let format = match ending {
        "mat" => Format::Mat,
        "sgf" => Format::Sgf,
        _ => Format::Tavola,
    };
    Ok(records::write(&serde_json::from_str::<Transcript>(transcript)?.record()?, format)?)
}
