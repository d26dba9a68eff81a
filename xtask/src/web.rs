//! Builds the page: the wasm, its bindings and types, then the bundle.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use sha2::{Digest, Sha256};
use tavola_backgammon::hint::Hint;
use tavola_backgammon::rules::{Action, Step};
use tavola_backgammon::view::View;
use tavola_catalog::PlayerInfo;
use tavola_table::TableView;
use ts_rs::{Config, TS};
use walkdir::WalkDir;
use wasm_bindgen_cli_support::Bindgen;

use crate::run;

const GENERATED: &str = "web/src/generated";
const STAMP: &str = "web/dist.sha256";
/// The crates that go into the wasm.
const CRATES: [&str; 9] = ["backgammon", "bearoff", "catalog", "core", "jobs", "net", "review", "table", "wasm"];
const PAGE_SOURCES: [&str; 5] =
    ["web/src", "web/public", "web/index.html", "web/vite.config.ts", "web/package-lock.json"];

pub fn build() -> Result<()> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--package", "tavola-wasm", "--profile", "web", "--target", "wasm32-unknown-unknown"]);
    let mut flags = vec!["-Ctarget-feature=+simd128".to_owned()];
    // Panic messages would otherwise carry the builder's own paths into the page.
    for registry in fs::read_dir(Path::new(&std::env::var("CARGO_HOME")?).join("registry/src"))? {
        flags.push(format!("--remap-path-prefix={}=crates", registry?.path().display()));
    }
    cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
    if let Some(rustc) = std::env::var_os("WASM_RUSTC") {
        cargo.env("RUSTC", rustc);
    }
    run(&mut cargo)?;

    if Path::new(GENERATED).exists() {
        fs::remove_dir_all(GENERATED)?;
    }
    let wasm = "target/wasm32-unknown-unknown/web/tavola_wasm.wasm";
    Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .omit_default_module_path(false)
        .generate(GENERATED)?;
    let config = Config::new().with_out_dir(GENERATED);
    TableView::<View>::export_all(&config)?;
    tavola_table::Command::<Action, Step>::export_all(&config)?;
    View::export_all(&config)?;
    Hint::export_all(&config)?;
    PlayerInfo::export_all(&config)?;

    if !Path::new("web/node_modules").exists() {
        run(Command::new("npm").arg("ci").current_dir("web"))?;
    }
    run(Command::new("npm").args(["run", "build"]).current_dir("web"))?;
    Ok(fs::write(STAMP, sources_hash()?)?)
}

pub fn check() -> Result<()> {
    ensure!(fs::read_to_string(STAMP)? == sources_hash()?, "web/dist is older than its sources: run cargo xtask web");
    Ok(())
}

fn sources_hash() -> Result<String> {
    let crates = CRATES.iter().flat_map(|name| [format!("crates/{name}/src"), format!("crates/{name}/Cargo.toml")]);
    let mut hash = Sha256::new();
    for root in crates.chain(PAGE_SOURCES.map(String::from)) {
        for entry in WalkDir::new(root)
            .sort_by_file_name()
            .into_iter()
            .filter_entry(|entry| !entry.path().starts_with(GENERATED))
        {
            let entry = entry?;
            if entry.file_type().is_file() {
                hash.update(entry.file_name().as_encoded_bytes());
                hash.update(fs::read(entry.path())?);
            }
        }
    }
    Ok(hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect::<String>() + "\n")
}
