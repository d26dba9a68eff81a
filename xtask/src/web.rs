//! Builds the page: the wasm modules, their bindings and types, then the bundle.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use clap::Args;
use tavola_backgammon::advice::{Objection, Score};
use tavola_backgammon::engine::Weights;
use tavola_backgammon::formula::Term;
use tavola_backgammon::hint::Hint;
use tavola_backgammon::records::Transcript;
use tavola_backgammon::rules::{Action, Step};
use tavola_backgammon::view::View;
use tavola_catalog::{PlayerInfo, STANDARD_NET, backgammon_players};
use tavola_table::TableView;
use ts_rs::{Config, TS};
use wasm_bindgen_cli_support::Bindgen;

use crate::run;
use crate::stamp::{GENERATED, SHIPPED, SHIPPED_FOLDERS, STAMP, sources_hash};

/// Each module's crate and profile.
const MODULES: &[(&str, &str)] = &[
    ("table-wasm", "web-small"),
    ("rooms-wasm", "web-small"),
    ("wasm", "web"),
    ("lab-wasm", "web"),
    ("games-wasm", "web"),
];

#[derive(Args)]
pub struct Options {
    /// While developing, only these parts: a module's crate such as `wasm`, `types` or `bundle`
    #[arg(long, value_name = "PART", value_delimiter = ',')]
    only: Vec<String>,
    /// While developing, compile sooner to larger and slower modules
    #[arg(long)]
    quick: bool,
}

pub fn main(Options { only, quick }: Options) -> Result<()> {
    let wanted = |part: &str| only.is_empty() || only.iter().any(|wanted| wanted == part);
    for stale in [GENERATED, SHIPPED].into_iter().filter(|folder| only.is_empty() && Path::new(folder).exists()) {
        fs::remove_dir_all(stale)?;
    }
    if wanted("types") {
        export_types(&Config::new().with_out_dir(GENERATED))?;
        tavola_lab::export_types(&format!("{GENERATED}/lab"))?;
        crate::kits::export(&Path::new(GENERATED).join("games"))?;
        export_data()?;
    }
    for (name, profile) in MODULES.iter().filter(|(name, _)| wanted(name)) {
        module(name, profile, quick)?;
    }
    if wanted("bundle") {
        if !Path::new("web/node_modules").exists() {
            run(Command::new("npm").arg("ci").current_dir("web"))?;
        }
        run(Command::new("npm").args(["run", "build"]).current_dir("web"))?;
    }
    if only.is_empty() && !quick {
        fs::write(STAMP, sources_hash()?)?;
    }
    Ok(())
}

fn module(name: &str, profile: &str, quick: bool) -> Result<()> {
    let (package, mut cargo) = (format!("tavola-{name}"), Command::new(env!("CARGO")));
    cargo.args(["build", "--package", &package, "--profile", profile, "--target", "wasm32-unknown-unknown"]);
    let mut flags = vec!["-Ctarget-feature=+simd128".to_owned()];
    // Panic messages would otherwise carry the builder's own paths into the page.
    for registry in fs::read_dir(Path::new(&std::env::var("CARGO_HOME")?).join("registry/src"))? {
        flags.push(format!("--remap-path-prefix={}=crates", registry?.path().display()));
    }
    cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
    cargo.envs(std::env::var_os("WASM_RUSTC").map(|rustc| ("RUSTC", rustc)));
    if quick {
        cargo.envs([("CARGO_PROFILE_WEB_LTO", "off"), ("CARGO_PROFILE_WEB_CODEGEN_UNITS", "16")]);
    }
    run(&mut cargo)?;
    Bindgen::new()
        .input_path(format!("target/wasm32-unknown-unknown/{profile}/{}.wasm", package.replace('-', "_")))
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .omit_default_module_path(false)
        .generate(GENERATED)
}

fn export_types(config: &Config) -> Result<()> {
    TableView::<View>::export_all(config)?;
    tavola_table::Command::<Action, Step>::export_all(config)?;
    View::export_all(config)?;
    Hint::export_all(config)?;
    Term::export_all(config)?;
    Score::export_all(config)?;
    Objection::export_all(config)?;
    Transcript::export_all(config)?;
    PlayerInfo::export_all(config)?;
    tavola_rooms::RoomView::export_all(config)?;
    tavola_rooms::Request::export_all(config)?;
    tavola_rooms::Refusal::export_all(config)?;
    tavola_rooms::Rung::export_all(config)?;
    Ok(())
}

/// The players' files, and what the page needs before it has loaded an engine.
fn export_data() -> Result<()> {
    fs::create_dir_all(SHIPPED)?;
    for folder in SHIPPED_FOLDERS {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            fs::copy(entry.path(), Path::new(SHIPPED).join(entry.file_name()))?;
        }
    }
    let net = Weights::from_bytes(&fs::read(Path::new("nets").join(STANDARD_NET))?)?;
    fs::write(Path::new(GENERATED).join("levels.pack"), net.main.pack())?;
    Ok(fs::write(Path::new(GENERATED).join("players.json"), serde_json::to_string_pretty(&backgammon_players())?)?)
}
