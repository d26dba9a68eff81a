//! The commands of the five games without dice, one file a subcommand.

mod bench;
pub mod book;
pub mod contest;
pub mod endgames;
mod engine;
mod evolve;
mod hint;
pub mod perft;
mod players;
mod position;
pub mod review;
pub mod solve;
mod train;

use anyhow::{Context, Result};
use clap::Subcommand;
use tavola_catalog::{BoardPlayer, PlayerSpec};
use tavola_engine::Native;
use tavola_strategy::Kit;

use crate::Common;
use crate::commands::contest::{self as contests, Compete, RoundRobin};

#[derive(Subcommand)]
pub enum Command {
    /// Rank the moves of a position
    Hint(hint::Options),
    /// Teach an evaluation by self-play
    Train(train::Options),
    /// Set two players against each other, from varied openings
    Compete(Compete<contest::Options>),
    /// Play a round robin, and rate its players
    Tournament(RoundRobin<contest::Options>),
    /// Evolve a checkers net, as Blondie24 was
    Evolve(evolve::Options),
    /// Be an engine for other programs, by GTP
    Engine(engine::Options),
    /// List the players
    Players,
    /// Print the engine's signature and speed
    Bench(bench::Options),
}

impl crate::Run for Command {
    fn run(self, common: &Common) -> Result<()> {
        match self {
            Command::Hint(options) => hint::run(options, common),
            Command::Train(options) => train::run(options, common),
            Command::Compete(options) => contests::compete(options, common),
            Command::Tournament(options) => contests::tournament(options, common),
            Command::Evolve(options) => evolve::run(options, common),
            Command::Engine(options) => engine::run(options, common),
            Command::Players => players::run(common),
            Command::Bench(options) => bench::run(options, common),
        }
    }
}

pub fn kit(game: &str) -> Result<&'static Kit> {
    let names = || tavola_catalog::KITS.map(|kit| kit.name).join(", ");
    tavola_catalog::kit(game)
        .with_context(|| format!("this is for the games without dice: add --game and one of {}", names()))
}

/// The strongest level, if none is named.
fn player(kit: &Kit, spec: Option<&PlayerSpec>) -> Result<BoardPlayer> {
    Ok(BoardPlayer::load(kit, spec.cloned().map_or_else(|| kit.judge().name.parse(), Ok)?, &Native)?)
}
