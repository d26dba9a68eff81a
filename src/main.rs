//! The `tavola` command.

mod batch;
mod boards;
mod cluster;
mod commands;
mod files;
mod output;
mod running;

use std::io::ErrorKind;
use std::process::ExitCode;

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::{Args, CommandFactory, Parser, Subcommand, value_parser};
use clap_complete::Shell;
use rand::TryRng;
use tavola_catalog::KITS;

use boards::{book, endgames, perft, solve};
use commands::{
    bench, contest, convert, engine, evolve, hint, info, matches, play, players, review, rollout, serve, train,
};

const BACKGAMMON: &str = "backgammon";

/// Play, study and build board-game AIs. With no command, it opens the app in your browser.
#[derive(Parser)]
#[command(
    name = "tavola",
    version,
    after_help = "Examples:
  tavola                                        play in the browser
  tavola review match.mat --html match.html     find your errors
  tavola serve --lan                            play a friend
  tavola train --recipe classic --games 50000 --out mine.safetensors

Each command has its own --help. With --game, it shows that game's options."
)]
struct Cli<Own: Run> {
    #[command(subcommand)]
    command: Option<Command<Own>>,
    #[command(flatten)]
    common: Common,
}

/// The commands whose options depend on the game.
trait Run: Subcommand {
    fn run(self, common: &Common) -> Result<()>;
}

#[derive(Subcommand)]
enum Command<Own: Run> {
    /// Serve the app without opening a browser
    Serve(serve::Options),
    /// Play in the terminal, against the computer or in a room
    Play(play::Options),
    /// Find the errors in records, and rate their players
    Review(Box<review::Options>),
    /// Say what a record holds
    Info(info::Options),
    /// Write a record in another format
    Convert(convert::Options),
    #[command(flatten)]
    Own(Own),
    /// Find the exact value of a position, in a game without dice
    Solve(solve::Options),
    /// Count the sequences of moves, in a game without dice
    Perft(perft::Options),
    /// Build, verify or count checkers' endgame databases
    #[command(subcommand)]
    Endgames(endgames::Command),
    /// Build an opening book for checkers
    #[command(subcommand)]
    Book(book::Command),
    /// Run batches for jobs that were started with --nats
    Worker(cluster::worker::Options),
    /// Print the script that completes commands in a shell
    #[command(after_help = "Examples:
  tavola completions bash > ~/.local/share/bash-completion/completions/tavola
  tavola completions zsh > \"${fpath[1]}/_tavola\"
  tavola completions fish > ~/.config/fish/completions/tavola.fish")]
    Completions { shell: Shell },
}

#[derive(Subcommand)]
enum Backgammon {
    /// Rank the plays of a position, or judge its cube
    Hint(hint::Options),
    /// Play a position out many times
    Rollout(rollout::Options),
    /// Teach a net by self-play
    Train(train::Options),
    /// Set two players against each other, with duplicate dice
    Compete(contest::Compete<matches::Options>),
    /// Play a round robin, and rate its players
    Tournament(contest::RoundRobin<matches::Options>),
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
    #[arg(long, global = true, default_value = BACKGAMMON, ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new([BACKGAMMON].into_iter().chain(KITS.map(|kit| kit.name))))]
    game: String,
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
    let words: Vec<String> = std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let game = |(index, word): (usize, &String)| {
        if word == "--game" { words.get(index + 1).cloned() } else { word.strip_prefix("--game=").map(String::from) }
    };
    let has_dice = words.iter().enumerate().filter_map(game).all(|name| tavola_catalog::kit(&name).is_none());
    match if has_dice { run::<Backgammon>(Cli::parse()) } else { run::<boards::Command>(Cli::parse()) } {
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

fn run<Own: Run>(Cli { command, common }: Cli<Own>) -> Result<()> {
    // This thread is one of the workers, so one thread means no hand-over at all.
    rayon::ThreadPoolBuilder::new()
        .num_threads(common.threads.map_or(0, usize::from))
        .use_current_thread()
        .build_global()?;
    match command {
        None => serve::open_app(&common),
        Some(Command::Serve(options)) => serve::run(options, &common),
        Some(Command::Play(options)) => play::run(options, &common),
        Some(Command::Review(options)) => review::run(*options, &common),
        Some(Command::Info(options)) => info::run(options, &common),
        Some(Command::Convert(options)) => convert::run(options),
        Some(Command::Own(command)) => command.run(&common),
        Some(Command::Solve(options)) => solve::run(options, &common),
        Some(Command::Perft(options)) => perft::run(options, &common),
        Some(Command::Endgames(command)) => endgames::run(command, &common),
        Some(Command::Book(command)) => book::run(command, &common),
        Some(Command::Worker(options)) => cluster::worker::run(options, &common),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::<Own>::command(), "tavola", &mut script);
            Ok(output::print_document(&String::from_utf8(script)?)?)
        }
    }
}

impl Run for Backgammon {
    fn run(self, common: &Common) -> Result<()> {
        match self {
            Backgammon::Hint(options) => hint::run(options, common),
            Backgammon::Rollout(options) => rollout::run(options, common),
            Backgammon::Train(options) => train::run(options, common),
            Backgammon::Compete(options) => contest::compete(options, common),
            Backgammon::Tournament(options) => contest::tournament(options, common),
            Backgammon::Evolve(options) => evolve::run(options, common),
            Backgammon::Engine(options) => engine::run(options, common),
            Backgammon::Players => players::run(common),
            Backgammon::Bench(options) => bench::run(options, common),
        }
    }
}
