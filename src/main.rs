//! The `tavola` command.

mod commands;
mod files;
mod host;
mod output;
mod running;

use std::io::ErrorKind;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use rand::TryRng;

use commands::{bench, contest, convert, engine, evolve, hint, info, players, review, rollout, serve, train};

/// Play, study and build board-game AIs. With no command, it opens the app in your browser.
#[derive(Parser)]
#[command(name = "tavola", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    common: Common,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the app without opening a browser
    Serve(serve::Options),
    /// Rank the plays of a position, or judge its cube
    Hint(hint::Options),
    /// Play a position out many times
    Rollout(rollout::Options),
    /// Find the errors in matches, and rate their players
    Review(review::Options),
    /// Say what a record holds
    Info(info::Options),
    /// Write a record in another format
    Convert(convert::Options),
    /// Teach a net by self-play
    Train(train::Options),
    /// Set two players against each other, with duplicate dice
    Compete(contest::Compete),
    /// Play a round robin, and rate its players
    Tournament(contest::RoundRobin),
    /// Evolve a formula player
    Evolve(evolve::Options),
    /// Be an engine for other programs, by UBGI or as gnubg's external player
    Engine(engine::Options),
    /// List the players
    Players,
    /// Print the engine's signature and speed
    Bench(bench::Options),
}

#[derive(Args)]
#[command(next_help_heading = "Common options")]
pub struct Common {
    /// The game
    #[arg(long, global = true, value_enum, default_value_t = GameName::Backgammon)]
    game: GameName,
    /// Threads to use [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Makes a run repeatable [default: a random one, which is printed]
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
    /// Print JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum GameName {
    Backgammon,
}

impl Common {
    fn seed(&self) -> Result<u64> {
        if let Some(seed) = self.seed {
            return Ok(seed);
        }
        // Short enough to type, and exact in JavaScript.
        let seed = rand::rngs::SysRng.try_next_u32()?;
        eprintln!("seed {seed}");
        Ok(seed.into())
    }
}

fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader, such as `head`, has all it wants.
        Err(error) if error.downcast_ref::<std::io::Error>().is_some_and(|io| io.kind() == ErrorKind::BrokenPipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("tavola: {}", output::plain(&format!("{error:#}")));
            ExitCode::FAILURE
        }
    }
}

fn run(Cli { command, common }: Cli) -> Result<()> {
    // This thread is one of the workers, so one thread means no hand-over at all.
    rayon::ThreadPoolBuilder::new()
        .num_threads(common.threads.map_or(0, usize::from))
        .use_current_thread()
        .build_global()?;
    match command {
        None => serve::open_app(&common),
        Some(Command::Serve(options)) => serve::run(options, &common),
        Some(Command::Hint(options)) => hint::run(options, &common),
        Some(Command::Rollout(options)) => rollout::run(options, &common),
        Some(Command::Review(options)) => review::run(options, &common),
        Some(Command::Info(options)) => info::run(options, &common),
        Some(Command::Convert(options)) => convert::run(options),
        Some(Command::Train(options)) => train::run(options, &common),
        Some(Command::Compete(options)) => contest::compete(options, &common),
        Some(Command::Tournament(options)) => contest::tournament(options, &common),
        Some(Command::Evolve(options)) => evolve::run(options, &common),
        Some(Command::Engine(options)) => engine::run(options, &common),
        Some(Command::Players) => players::run(&common),
        Some(Command::Bench(options)) => bench::run(options, &common),
    }
}
