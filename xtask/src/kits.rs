//! What the page knows of the games without dice before it has loaded their module.

use std::fs;
use std::path::Path;

use anyhow::Result;
use serde_json::{Value, json};
use tavola_catalog::KITS;
use tavola_strategy::review::JudgedMove;
use tavola_strategy::{Action, Hint, Kit, Layout, Persona, Setup, View};
use ts_rs::{Config, TS};

pub fn export(folder: &Path) -> Result<()> {
    let config = &Config::new().with_out_dir(folder);
    Action::export_all(config)?;
    Hint::export_all(config)?;
    JudgedMove::export_all(config)?;
    Layout::export_all(config)?;
    Setup::export_all(config)?;
    View::export_all(config)?;
    Ok(fs::write(folder.join("kits.json"), serde_json::to_string(&KITS.map(describe))?)?)
}

fn describe(kit: &Kit) -> Value {
    let persona =
        |Persona { name, summary, files, .. }: &Persona| json!({ "name": name, "summary": summary, "files": files });
    json!({
        "name": kit.name,
        "title": kit.title,
        "sides": kit.sides,
        "layout": kit.layout,
        "sizes": (kit.sizes)(),
        "can_draw": kit.can_draw,
        "unit": kit.unit,
        "formats": kit.writable_formats().map(|format| json!({ "name": format.name, "ending": format.ending })).collect::<Value>(),
        "personas": kit.personas().map(persona).collect::<Value>(),
    })
}
