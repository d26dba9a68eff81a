//! What a file is, going by its content.

use anyhow::Result;
use serde::Serialize;
use tavola_backgammon::engine::Weights;
use tavola_backgammon::formula::{Formula, PARAMETERS};
use tavola_backgammon::records::{self, Format};
use tavola_table::decode_text;

use super::{Facts, PositionSet};

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum Dropped {
    /// With its text in Tavola's own format.
    Record {
        text: String,
        facts: Facts,
    },
    Net,
    Formula,
    Positions {
        set: PositionSet,
    },
}

/// A file that is plainly of one kind but unusable gets that kind's error.
pub fn recognise(bytes: &[u8]) -> Result<Dropped> {
    // Safetensors begins with a length whose high bytes are zero, and then JSON.
    if bytes.get(4..9) == Some(b"\0\0\0\0{") {
        Weights::from_bytes(bytes)?;
        return Ok(Dropped::Net);
    }
    let text = decode_text(bytes);
    let first_line = text.split(['\n', '\r']).map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#'));
    let first_line = first_line.unwrap_or_default();
    let first_word = first_line.split([' ', '\t', '=', ':']).next().unwrap_or_default();
    if first_word == "tavola_formula" || PARAMETERS.iter().any(|(name, _)| name.eq_ignore_ascii_case(first_word)) {
        text.parse::<Formula>()?;
        return Ok(Dropped::Formula);
    }
    if PositionSet::recognises(first_line) {
        return Ok(Dropped::Positions { set: PositionSet::from_text(&text)? });
    }
    let imported = records::read(bytes, None)?;
    Ok(Dropped::Record { text: records::write(&imported.record, Format::Tavola)?, facts: Facts::of(imported) })
}
