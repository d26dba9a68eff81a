use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use clap::{Args, ValueEnum};
use serde_json::json;
use tavola_backgammon::engine::{Inputs, Weights};
use tavola_backgammon::learn::{Classic, ClassicTraining, Modern, Recipe, Training};
use tavola_catalog::load_weights;
use tavola_engine::Native;
use tavola_jobs::Run;
use tavola_lab::Trainer;
use tavola_net::Activation;

use crate::cluster::{self, Brief};
use crate::running::{Checkpoint, drive};
use crate::{Common, files, output};

#[derive(Args)]
#[command(after_help = "Examples:
  tavola train --games 50000 --out first.safetensors
  tavola train --out first.safetensors --resume
  tavola train --from expert --games 1000000 --out better.safetensors
  tavola train --recipe classic --games 100000 --out classic.safetensors
  tavola train --like reference --width 40 --out narrow.safetensors")]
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
    /// [default: modern]
    #[arg(long, value_enum)]
    recipe: Option<RecipeName>,
    /// Take the settings of this net's last run, but not its weights or seed: a file or a player's name
    #[arg(long, value_name = "NET")]
    like: Option<String>,
    /// Train this net further, by default with the settings of its last run
    #[arg(long, value_name = "NET", conflicts_with_all = ["like", "activation", "raw_inputs"])]
    from: Option<String>,
    /// Games of self-play [default: 100000; classic 800000]
    #[arg(long, value_name = "N")]
    games: Option<u64>,
    /// sigmoid, tanh, relu, leaky-relu, arctan or identity [default: relu; classic sigmoid]
    #[arg(long, value_name = "NAME")]
    activation: Option<Activation>,
    /// The learning rate [default: 0.002, falling to zero; classic 0.01]
    #[arg(long)]
    rate: Option<f32>,
    #[command(flatten)]
    modern: ModernOptions,
    #[command(flatten)]
    classic: ClassicOptions,
    #[command(flatten)]
    cluster: cluster::Options,
}

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "The modern recipe")]
struct ModernOptions {
    /// The widths of the hidden layers; with --from they can grow [default: 512,256,128]
    #[arg(long, value_name = "N,…", value_delimiter = ',')]
    hidden: Option<Vec<usize>>,
    /// The same for the pruning net [default: 128,16]
    #[arg(long, value_name = "N,…", value_delimiter = ',')]
    pruner: Option<Vec<usize>>,
    /// Show the net only the checkers, with no computed features
    #[arg(long)]
    raw_inputs: bool,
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

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "The classic recipe")]
struct ClassicOptions {
    /// Units in each hidden layer [default: 80]
    #[arg(long, value_name = "N")]
    width: Option<usize>,
    /// Hidden layers [default: 2]
    #[arg(long, value_name = "N")]
    layers: Option<usize>,
    /// How far back a result counts: 0 is one move, 1 the whole game [default: 0.7]
    #[arg(long)]
    lambda: Option<f32>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum RecipeName {
    /// Exact targets over all 21 rolls, with a pruning net
    Modern,
    /// TD(λ) on 196 inputs, by plain gradient descent
    Classic,
}

impl Options {
    /// `base` with every setting that was given.
    fn applied_to(&self, base: Recipe, seed: Option<u64>) -> Result<Recipe> {
        let (modern, classic) = (&self.modern, &self.classic);
        Ok(match base {
            Recipe::Modern(base)
                if self.recipe != Some(RecipeName::Classic) && *classic == ClassicOptions::default() =>
            {
                Recipe::Modern(Modern {
                    seed: seed.unwrap_or(base.seed),
                    games: self.games.unwrap_or(base.games),
                    inputs: if modern.raw_inputs { Inputs::Raw } else { base.inputs },
                    hidden: modern.hidden.clone().unwrap_or(base.hidden),
                    pruner_hidden: modern.pruner.clone().unwrap_or(base.pruner_hidden),
                    activation: self.activation.unwrap_or(base.activation),
                    rate: self.rate.unwrap_or(base.rate),
                    uses: modern.uses.unwrap_or(base.uses),
                    ranking: modern.ranking.unwrap_or(base.ranking),
                    density: modern.density.unwrap_or(base.density),
                    target_depth: modern.target_depth.unwrap_or(base.target_depth),
                    games_played: base.games_played,
                })
            }
            Recipe::Classic(base) if self.recipe != Some(RecipeName::Modern) && *modern == ModernOptions::default() => {
                Recipe::Classic(Classic {
                    seed: seed.unwrap_or(base.seed),
                    games: self.games.unwrap_or(base.games),
                    width: classic.width.unwrap_or(base.width),
                    layers: classic.layers.unwrap_or(base.layers),
                    activation: self.activation.unwrap_or(base.activation),
                    lambda: classic.lambda.unwrap_or(base.lambda),
                    rate: self.rate.unwrap_or(base.rate),
                    games_played: base.games_played,
                })
            }
            Recipe::Modern(_) => {
                bail!("this run is by the modern recipe; --width, --layers and --lambda are for --recipe classic")
            }
            Recipe::Classic(_) => {
                bail!("this run is by the classic recipe, which takes --width, --layers and --lambda instead")
            }
        })
    }

    /// The recipe of a new run, and the net that it starts from.
    fn fresh(&self, common: &Common) -> Result<(Recipe, Option<Weights>)> {
        let model = self.from.as_ref().or(self.like.as_ref()).map(|name| load_weights(name, &Native)).transpose()?;
        let base = match model.as_ref().and_then(|weights| weights.lineage.last().cloned()) {
            Some(Recipe::Modern(last)) => Recipe::Modern(Modern { games_played: 0, ..last }),
            Some(Recipe::Classic(last)) => Recipe::Classic(Classic { games_played: 0, ..last }),
            None if self.recipe == Some(RecipeName::Classic) => Recipe::Classic(Classic::default()),
            None => Recipe::Modern(Modern::default()),
        };
        Ok((self.applied_to(base, Some(common.seed()?))?, model.filter(|_| self.from.is_some())))
    }
}

pub fn run(options: Options, common: &Common) -> Result<()> {
    let [modern, classic] =
        [Training::CHECKPOINT, ClassicTraining::CHECKPOINT].map(|kind| Checkpoint::beside(&options.out, kind));
    let (recipe, parent) = if options.resume { None } else { Some(options.fresh(common)?) }.unzip();
    let is_classic = recipe.as_ref().map_or_else(|| classic.is_there(), |recipe| matches!(recipe, Recipe::Classic(_)));
    let fresh = recipe.zip(parent);
    match is_classic {
        true => train::<ClassicTraining>(fresh, Brief::ClassicTraining, &classic, &options, common),
        false => train::<Training>(fresh, Brief::ModernTraining, &modern, &options, common),
    }
}

fn train<J: Trainer>(
    fresh: Option<(Recipe, Option<Weights>)>,
    brief: Brief,
    checkpoint: &Checkpoint,
    options: &Options,
    common: &Common,
) -> Result<()> {
    let (context, site) = (J::context(&Native)?, options.cluster.site(|| Ok(brief))?);
    let mut run = match fresh {
        Some((recipe, parent)) => checkpoint.begin(&options.out, options.force, || J::begin(recipe, parent))?,
        None => checkpoint.load()?,
    };
    let recipe = |run: &Run<J>| Ok::<_, anyhow::Error>(run.job().net()?.lineage.pop().expect("a run adds its recipe"));
    let kept = recipe(&run)?;
    ensure!(
        options.applied_to(kept.clone(), common.seed)? == kept,
        "--resume keeps the checkpoint's settings, which differ from those given: {}",
        json!(kept)
    );

    let write_net = |run: &Run<J>| files::write(&options.out, &run.job().net()?.to_bytes());
    let ended = drive(&mut run, site.stepper(&context), |run| write_net(run).and_then(|()| checkpoint.save(run)))?;
    write_net(&run)?;
    checkpoint.close(ended)?;
    Ok(output::print_training(&options.out, &run.job().progress(), &recipe(&run)?, common.json)?)
}
