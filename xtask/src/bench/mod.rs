//! Benchmarks. Each part prints a Markdown table. Nothing else should be running.

mod boards;
mod cluster;
mod commands;
mod inputs;
mod measure;
mod recipes;
mod rooms;
mod speed;
mod strength;
mod terminal;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueEnum};

#[derive(Args)]
pub struct Options {
    /// What to measure [default: everything, which takes about six hours]
    parts: Vec<Part>,
    /// The folder with the yardstick and the real records
    #[arg(long, default_value = "../shared")]
    shared: PathBuf,
    #[command(flatten)]
    peers: boards::Peers,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    Yardstick,
    HeadToHead,
    Levels,
    Review,
    Rollouts,
    Threads,
    Page,
    Recipes,
    Ladders,
    Peers,
    Speeds,
    Solve,
    Rooms,
    Cold,
    Growth,
    Actions,
    Terminal,
    Cluster,
}

pub fn run(Options { parts, shared, peers }: Options) -> Result<()> {
    crate::build_release()?;
    for part in if parts.is_empty() { Part::value_variants() } else { &parts } {
        match part {
            Part::Yardstick => strength::yardstick(&shared),
            Part::HeadToHead => strength::head_to_head(),
            Part::Levels => strength::levels(),
            Part::Review => speed::review(&shared),
            Part::Rollouts => speed::rollouts(),
            Part::Threads => speed::threads(),
            Part::Recipes => recipes::compare(),
            Part::Ladders => boards::ladders(),
            Part::Peers => boards::against_peers(&peers),
            Part::Speeds => boards::speeds(&peers),
            Part::Solve => boards::solve(&shared, &peers),
            Part::Rooms => rooms::load(),
            Part::Page => speed::page(),
            Part::Cold => commands::cold(&shared),
            Part::Growth => commands::growth(),
            Part::Actions => speed::page_actions(),
            Part::Terminal => terminal::actions(),
            Part::Cluster => cluster::overhead(),
        }?;
        println!();
    }
    Ok(())
}

fn heading(cells: &[&str]) {
    println!("| {} |\n|{}", cells.join(" | "), "---|".repeat(cells.len()));
}
