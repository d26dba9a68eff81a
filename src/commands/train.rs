use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use serde_json::json;
use tavola_backgammon::engine::{Inputs, LEVELS, Weights};
use tavola_backgammon::learn::{Modern, Training};
use tavola_catalog::{Host, STANDARD_NET};
use tavola_jobs::{Job, Run};
use tavola_net::Activation;

use crate::host::Native;
use crate::running::{Checkpoint, Ended, drive};
use crate::{Common, files, output};

#[derive(Args)]
#[command(after_help = "Examples:
  tavola train --games 50000 --out first.safetensors
  tavola train --out first.safetensors --resume
  tavola train --from expert --games 1000000 --rate 0.0003 --out better.safetensors")]
pub struct Options {
    /// The net file to write. It is kept up to date while training, with a checkpoint beside it
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Go on from that checkpoint, with its settings
    #[arg(long)]
    resume: bool,
    /// Replace the net file and its checkpoint if they exist
    #[arg(long, conflicts_with = "resume")]
    force: bool,
    #[arg(long, value_enum, default_value_t = RecipeName::Modern)]
    recipe: RecipeName,
    /// Games of self-play [default: 100000]
    #[arg(long, value_name = "N")]
    games: Option<u64>,
    /// Train this net further: a file, or the name of a level for the shipped net
    #[arg(long, value_name = "NET", conflicts_with_all = ["activation", "raw_inputs"])]
    from: Option<String>,
    /// The widths of the hidden layers; with --from they can grow [default: 512,256,128]
    #[arg(long, value_name = "N,…", value_delimiter = ',')]
    hidden: Option<Vec<usize>>,
    /// The same for the pruning net [default: 128,16]
    #[arg(long, value_name = "N,…", value_delimiter = ',')]
    pruner: Option<Vec<usize>>,
    /// sigmoid, tanh, relu, leaky-relu, arctan or identity [default: relu]
    #[arg(long, value_name = "NAME")]
    activation: Option<Activation>,
    /// Show the net only the checkers, with no computed features
    #[arg(long)]
    raw_inputs: bool,
    /// The learning rate at the start; it falls to zero [default: 0.002]
    #[arg(long)]
    rate: Option<f32>,
    /// How often each target is learned from [default: 4]
    #[arg(long)]
    uses: Option<f32>,
    /// The weight of errors in the differences between plays of one roll [default: 6]
    #[arg(long)]
    ranking: Option<f32>,
    /// The share of ReLU units that may be active at once [default: 0.25]
    #[arg(long)]
    density: Option<f32>,
    /// The depth of the search that makes the targets; 3 is twenty times slower [default: 2]
    #[arg(long, value_name = "N")]
    target_depth: Option<u8>,
}

#[derive(Clone, Copy, ValueEnum)]
enum RecipeName {
    /// Exact targets over all 21 rolls, with a pruning net
    Modern,
}

impl Options {
    /// `base` with every setting that was given.
    fn applied_to(&self, base: Modern, seed: Option<u64>) -> Modern {
        Modern {
            seed: seed.unwrap_or(base.seed),
            games: self.games.unwrap_or(base.games),
            inputs: if self.raw_inputs { Inputs::Raw } else { base.inputs },
            hidden: self.hidden.clone().unwrap_or(base.hidden),
            pruner_hidden: self.pruner.clone().unwrap_or(base.pruner_hidden),
            activation: self.activation.unwrap_or(base.activation),
            rate: self.rate.unwrap_or(base.rate),
            uses: self.uses.unwrap_or(base.uses),
            ranking: self.ranking.unwrap_or(base.ranking),
            density: self.density.unwrap_or(base.density),
            target_depth: self.target_depth.unwrap_or(base.target_depth),
            games_played: base.games_played,
        }
    }
}

pub fn run(options: Options, common: &Common) -> Result<()> {
    let checkpoint = Checkpoint::beside(&options.out, Training::CHECKPOINT);
    let save = |run: &Run<Training>| {
        checkpoint.save(run)?;
        files::write(&options.out, &run.job().weights().to_bytes())
    };
    let mut run = if options.resume {
        let run: Run<Training> = checkpoint.load()?;
        let recipe = run.job().recipe();
        ensure!(
            options.applied_to(recipe.clone(), common.seed) == *recipe,
            "--resume keeps the checkpoint's settings, which differ from those given: {}",
            json!(recipe)
        );
        run
    } else {
        checkpoint.begin(&options.out, options.force, || {
            let parent = options
                .from
                .as_deref()
                .map(|name| parent(name).with_context(|| format!("cannot train from {name}")))
                .transpose()?;
            let base = parent.as_ref().map(Modern::shaped_like).unwrap_or_default();
            Ok(Training::new(options.applied_to(base, Some(common.seed()?)), parent)?)
        })?
    };

    if drive(&mut run, &(), save)? == Ended::Finished {
        files::write(&options.out, &run.job().weights().to_bytes())?;
        checkpoint.remove()?;
    } else {
        eprintln!("Stopped and saved. Go on with: tavola train --out {} --resume", options.out.display());
    }
    let progress = run.job().progress();
    if common.json {
        return Ok(output::print_json(
            &json!({ "out": options.out.display().to_string(), "recipe": run.job().recipe() }),
        )?);
    }
    Ok(output::print(format_args!(
        "{}: {} of {} games; {}",
        options.out.display(),
        progress.done,
        progress.total,
        progress.detail
    ))?)
}

fn parent(name: &str) -> Result<Weights> {
    let is_level = LEVELS.iter().any(|level| level.name == name);
    let bytes = if is_level { Native.shipped(STANDARD_NET)? } else { Native.file(name)?.into() };
    Ok(Weights::from_bytes(&bytes)?)
}
