use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum, value_parser};
use serde_json::json;
use tavola_checkers::blondie::{Population, Settings, Shape};
use tavola_jobs::{Job, Run};

use crate::cluster::{self, Brief};
use crate::running::{Checkpoint, drive_and_watch};
use crate::{Common, files, output};

const GENERATIONS_A_FILE: usize = 10;

#[derive(Args)]
#[command(after_help = "The defaults are the published settings.

Examples:
  tavola evolve --game checkers --net plain --generations 50 --out evolved
  tavola compete --game checkers evolved/best.safetensors,depth=4 counter,depth=4")]
pub struct Options {
    /// The folder for every tenth generation's best net, for best.safetensors, for history.csv and for the checkpoint
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[arg(long, value_enum, default_value_t = Net::Spatial)]
    net: Net,
    #[arg(long, value_name = "N", default_value_t = Settings::default().generations, value_parser = value_parser!(u64).range(1..=1_000_000))]
    generations: u64,
    /// Nets; the better half survives
    #[arg(long, value_name = "N", default_value_t = Settings::default().population)]
    population: usize,
    /// Games that each net plays with the first move
    #[arg(long, visible_alias = "matches", value_name = "N", default_value_t = Settings::default().games)]
    games: usize,
    #[arg(long, value_name = "N", default_value_t = Settings::default().depth)]
    depth: u8,
    /// For a win, a draw and a loss
    #[arg(long, value_name = "W,D,L", default_value = "2,0,-1", value_delimiter = ',', allow_hyphen_values = true)]
    points: Vec<i32>,
    /// Go on from the checkpoint; give the same settings
    #[arg(long)]
    resume: bool,
    /// Replace an earlier run's files
    #[arg(long, conflicts_with = "resume")]
    force: bool,
    #[command(flatten)]
    cluster: cluster::Options,
}

#[derive(Clone, Copy, ValueEnum)]
enum Net {
    /// 32-40-10-1
    Plain,
    /// With a first layer of 91 sub-squares
    Spatial,
}

pub fn run(options: Options, common: &Common) -> Result<()> {
    ensure!(
        super::kit(&common.game)?.name == tavola_checkers::KIT.name,
        "evolve is for backgammon and checkers; try train"
    );
    let site = options.cluster.site(|| Ok(Brief::Blondie))?;
    files::make_folder(&options.out)?;
    let best = options.out.join("best.safetensors");
    let checkpoint = Checkpoint::beside(&best, Population::CHECKPOINT);
    let new = || Ok(Population::new(options.settings(common.seed()?)?)?);
    let mut run: Run<Population> =
        if options.resume { checkpoint.load()? } else { checkpoint.begin(&best, options.force, new)? };
    let settings = run.job().settings;
    ensure!(settings == options.settings(common.seed.unwrap_or(settings.seed))?, "the checkpoint is of other settings");

    let mut seen = run.job().history.len();
    let keep_tenths = |population: &Population| {
        let (generation, digits) = (population.history.len(), options.generations.to_string().len());
        let is_due =
            std::mem::replace(&mut seen, generation) < generation && generation.is_multiple_of(GENERATIONS_A_FILE);
        if is_due {
            files::write(&options.out.join(format!("generation-{generation:0digits$}.safetensors")), &population.best())
        } else {
            Ok(())
        }
    };
    let write = |run: &Run<Population>| {
        files::write(&best, &run.job().best())?;
        files::write(&options.out.join("history.csv"), history(run.job()).as_bytes())
    };
    let ended = drive_and_watch(
        &mut run,
        site.stepper(&()),
        |run| write(run).and_then(|()| checkpoint.save(run)),
        keep_tenths,
    )?;
    write(&run)?;
    checkpoint.close(ended)?;
    let (progress, best) = (run.job().progress(), best.display());
    if common.json {
        return Ok(output::print_json(
            &json!({ "best": best.to_string(), "generations": progress.done, "history": run.job().history }),
        )?);
    }
    Ok(output::print(format_args!("{best}: {} of {} generations; {}", progress.done, progress.total, progress.detail))?)
}

fn history(population: &Population) -> String {
    let rows = population.history.iter().zip(1..).map(|(generation, number)| {
        let shares = generation.shares.map_or(",".into(), |[counter, chinook]| format!("{counter},{chinook}"));
        format!("{number},{:.1},{shares}\n", generation.king)
    });
    "generation,king,against_counter,against_chinook\n".to_owned() + &rows.collect::<String>()
}

impl Options {
    fn settings(&self, seed: u64) -> Result<Settings> {
        let &Options { generations, population, games, depth, .. } = self;
        let points = self.points[..].try_into().context("--points takes three numbers, such as 1,0,-2")?;
        let shape = if let Net::Plain = self.net { Shape::Plain } else { Shape::Spatial };
        Ok(Settings { shape, generations, population, games, depth, points, seed })
    }
}
