//! Chores for developers: `cargo xtask --help`.

mod bench;
mod dist;
mod kits;
mod stamp;
mod web;

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::Parser;

#[derive(Parser)]
enum Task {
    /// Rebuild the page in web/dist. It needs Node and Rust's wasm32-unknown-unknown target
    Web(web::Options),
    /// Measure the release build beside its peers, and print the tables of docs/performance.md
    Bench(bench::Options),
    /// Pack the release binary and the manual into an archive in target
    Dist,
}

fn main() -> Result<()> {
    std::env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    match Task::parse() {
        Task::Web(options) => web::main(options),
        Task::Bench(options) => bench::run(options),
        Task::Dist => dist::main(),
    }
}

fn build_release() -> Result<()> {
    let mut cargo = Command::new(env!("CARGO"));
    // `cargo run` sets these, and `ring` is built again whenever they differ from the last build's.
    for (name, _) in std::env::vars_os() {
        if name.to_str().is_some_and(|name| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")) {
            cargo.env_remove(name);
        }
    }
    run(cargo.args(["build", "--release", "--quiet", "--locked", "--bin", "tavola"]))
}

fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(status.success(), "{command:?} failed");
    Ok(())
}
