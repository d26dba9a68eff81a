use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum, value_parser};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tavola_arena::{Breeder, Evolution, EvolutionSettings, Method};
use tavola_backgammon::formula::Formula;
use tavola_backgammon::rules::Backgammon;
use tavola_catalog::{BackgammonPlayer, Host, PlayerSpec};
use tavola_engine::Native;
use tavola_jobs::{Job, Run};
use tavola_lab::{breeder, formula_weights, improvement_text};

use super::terms;
use crate::cluster::{self, Brief};
use crate::running::{Checkpoint, drive_and_watch};
use crate::{Common, files, output};

#[derive(Args)]
#[command(after_help = "Examples:
  tavola evolve --out evolved --generations 200
  tavola evolve --from mine.formula --method hill-climb --length 11 --cube money --out climbed
  tavola evolve --from champion --against origin reference --out rounded
  tavola compete evolved/best.formula origin")]
pub struct Options {
    /// The folder for each improvement, for best.formula, and for the checkpoint
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The formula player to start from
    #[arg(long, value_name = "PLAYER", default_value = "origin")]
    from: PlayerSpec,
    /// Also count matches won against these players
    #[arg(long, value_name = "PLAYER", num_args = 1..)]
    against: Vec<PlayerSpec>,
    #[arg(long, value_enum, default_value_t = MethodName::Gradient)]
    method: MethodName,
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u64).range(1..))]
    generations: u64,
    /// Matches in a comparison
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u64).range(2..=1_000_000))]
    matches: u64,
    /// The largest change of a weight, in percent [default: 25; for the hill climber 50]
    #[arg(long, value_name = "PERCENT", value_parser = value_parser!(u8).range(1..=100))]
    mutation: Option<u8>,
    /// The depth at which the evolving players search [default: that of --from]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=6))]
    depth: Option<u8>,
    #[command(flatten)]
    terms: terms::Options,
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
enum MethodName {
    /// Nudge every weight in every pair of matches, and follow the winners
    Gradient,
    /// The published hill climber
    HillClimb,
}

/// Who evolves, against whom, and on what terms.
#[derive(Serialize, Deserialize)]
pub struct Stock {
    from: String,
    against: Vec<String>,
    terms: terms::Options,
}

impl Stock {
    pub fn breeder(&self, host: &dyn Host) -> Result<Breeder<Backgammon>> {
        let (start, opponents) = self.players(host)?;
        Ok(breeder(start, opponents, self.terms.terms()?))
    }

    fn players(&self, host: &dyn Host) -> Result<(BackgammonPlayer, Vec<BackgammonPlayer>)> {
        let load = |spec: &String| self.terms.player(&spec.parse()?, host);
        Ok((load(&self.from)?, self.against.iter().map(load).collect::<Result<_>>()?))
    }
}

pub fn run(options: Options, common: &Common) -> Result<()> {
    let from = PlayerSpec { depth: options.depth.or(options.from.depth), ..options.from.clone() };
    let stock = Stock {
        from: from.to_string(),
        against: options.against.iter().map(PlayerSpec::to_string).collect(),
        terms: options.terms,
    };
    let (start, opponents) = stock.players(&Native)?;
    let weights = formula_weights(&start)?;
    let label = [json!(weights), json!(start.spec.depth), json!(options.terms)];
    let label =
        Value::from_iter(label.into_iter().chain(opponents.iter().map(|opponent| opponent.description().into())));
    let label = label.to_string();
    let breeder = breeder(start, opponents, options.terms.terms()?);
    let site = options.cluster.site(|| Ok(Brief::Evolution(stock)))?;

    files::make_folder(&options.out)?;
    let best = options.out.join("best.formula");
    let checkpoint = Checkpoint::beside(&best, Evolution::<Backgammon>::CHECKPOINT);
    let mut run: Run<Evolution<Backgammon>> = match options.resume {
        true => checkpoint.load()?,
        false => checkpoint.begin(&best, options.force, || {
            Ok(Evolution::new(label.clone(), weights, options.settings(common.seed()?)))
        })?,
    };
    let settings = &run.job().settings;
    ensure!(
        run.job().label == label && *settings == options.settings(common.seed.unwrap_or(settings.seed)),
        "the checkpoint is of another start or other settings"
    );

    let mut saved = 0;
    let mut save_improvements = |evolution: &Evolution<Backgammon>| -> Result<()> {
        for improvement in &evolution.improvements[std::mem::replace(&mut saved, evolution.improvements.len())..] {
            let text = improvement_text(improvement, &options.from.name, evolution.settings.seed);
            files::write(
                &options.out.join(format!(
                    "generation-{:01$}.formula",
                    improvement.generation,
                    options.generations.to_string().len()
                )),
                text.as_bytes(),
            )?;
            files::write(&best, text.as_bytes())?;
        }
        Ok(())
    };
    let ended = drive_and_watch(&mut run, site.stepper(&breeder), |run| checkpoint.save(run), &mut save_improvements)?;
    if run.job().improvements.is_empty() {
        files::write(&best, Formula::new(run.job().best()).to_string().as_bytes())?;
    }
    checkpoint.close(ended)?;

    let (progress, best) = (run.job().progress(), best.display());
    if common.json {
        return Ok(output::print_json(
            &json!({ "best": best.to_string(), "generations": progress.done, "improvements": run.job().improvements }),
        )?);
    }
    Ok(output::print(format_args!("{best}: {} of {} generations; {}", progress.done, progress.total, progress.detail))?)
}

impl Options {
    fn settings(&self, seed: u64) -> EvolutionSettings {
        let (method, mutation) = match self.method {
            MethodName::Gradient => (Method::Gradient, 25),
            MethodName::HillClimb => (Method::HillClimb, 50),
        };
        let mutation = f64::from(self.mutation.unwrap_or(mutation)) / 100.0;
        EvolutionSettings { method, generations: self.generations, matches: self.matches, mutation, seed }
    }
}
