use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use tavola_catalog::Host;
use tavola_checkers::samuel::{self, Rivalry};
use tavola_engine::Native;
use tavola_jobs::{Job, Run};
use tavola_strategy::{Kit, Recipe, Training};

use crate::cluster::{self, Brief};
use crate::running::{Checkpoint, Stepper, drive};
use crate::{Common, files, output};

#[derive(Args)]
#[command(after_help = "Examples:
  tavola train --game othello --games 20000 --out first.safetensors
  tavola train --game konane --from level5 --rate 0.01 --out better.safetensors
  tavola train --game checkers --recipe samuel --games 2000 --out mine.safetensors")]
pub struct Options {
    /// The file of weights to write. It is kept up to date while training, with a checkpoint beside it
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Go on from that checkpoint, with its settings
    #[arg(long)]
    resume: bool,
    /// Replace the file and its checkpoint if they exist
    #[arg(long, conflicts_with = "resume")]
    force: bool,
    /// In checkers, patterns or samuel. The other games have one each
    #[arg(long)]
    recipe: Option<String>,
    /// Train these weights further: a file or a player's name
    #[arg(long, value_name = "PLAYER")]
    from: Option<String>,
    /// Games of self-play; 0 writes the starting weights
    #[arg(long, value_name = "N")]
    games: Option<u64>,
    /// Of the search that plays them; in Hex, thousands of playouts
    #[arg(long, value_name = "N")]
    depth: Option<u8>,
    /// The learning rate
    #[arg(long)]
    rate: Option<f32>,
    /// How far back a result counts: 0 is one move, 1 the whole game
    #[arg(long)]
    lambda: Option<f32>,
    #[command(flatten)]
    cluster: cluster::Options,
}

pub fn run(options: Options, common: &Common) -> Result<()> {
    let kit = super::kit(&common.game)?;
    let [linear, rivalry] =
        [Training::CHECKPOINT, Rivalry::CHECKPOINT].map(|kind| Checkpoint::beside(&options.out, kind));
    let parent = options.from.as_deref().map(|name| weights_of(kit, name)).transpose()?;
    let is_samuel = match options.recipe.as_deref() {
        None if options.resume => rivalry.is_there(),
        None => parent.as_deref().is_some_and(|bytes| samuel::Polynomial::read(bytes).is_some()),
        Some(name) if name == kit.course.name => false,
        Some(samuel::RECIPE) => true,
        Some(name) => bail!("{} has no recipe called {name:?}; its own is {}", kit.title, kit.course.name),
    };
    if is_samuel {
        ensure!(kit.name == tavola_checkers::KIT.name, "the samuel recipe is for checkers");
        let new = || Ok(Rivalry::new(options.applied_to(samuel::recipe(common.seed()?), common), parent.as_deref())?);
        let step = options.cluster.site(|| Ok(Brief::Samuel))?.stepper(&());
        return options.train(&rivalry, new, step, Rivalry::recipe, Rivalry::to_file, common);
    }
    let new = || {
        let parent = parent.map(|bytes| kit.course.read(kit, &bytes)).transpose()?;
        Ok(Training::new(kit, options.applied_to(kit.course.recipe(common.seed()?), common), parent)?)
    };
    ensure!(!options.resume || linear.load::<Training>()?.job().game == kit.name, "the checkpoint is of another game");
    let step = options.cluster.site(|| Ok(Brief::Weights { game: kit.name.into() }))?.stepper(&kit.course);
    options.train(&linear, new, step, Training::recipe, Training::to_file, common)
}

fn weights_of(kit: &Kit, name: &str) -> Result<Vec<u8>> {
    let persona = kit.personas().find(|persona| persona.name == name);
    let bytes = match persona.map(|persona| persona.files.iter().find(|file| file.ends_with(".safetensors"))) {
        Some(Some(file)) => Native.shipped(file).map(Into::into),
        Some(None) => bail!("{name} has no learned weights"),
        None => Native.file(name),
    };
    bytes.with_context(|| format!("cannot read {}", Path::new(name).display()))
}

impl Options {
    fn applied_to(&self, base: Recipe, common: &Common) -> Recipe {
        Recipe {
            seed: common.seed.unwrap_or(base.seed),
            games: self.games.unwrap_or(base.games),
            depth: self.depth.unwrap_or(base.depth),
            rate: self.rate.unwrap_or(base.rate),
            lambda: self.lambda.unwrap_or(base.lambda),
            ..base
        }
    }

    fn train<J: Job>(
        &self,
        checkpoint: &Checkpoint,
        new: impl FnOnce() -> Result<J>,
        step: Stepper<J>,
        recipe: fn(&J) -> &Recipe,
        file: fn(&J) -> Vec<u8>,
        common: &Common,
    ) -> Result<()>
    where
        Run<J>: Serialize + DeserializeOwned,
    {
        let mut run = if self.resume { checkpoint.load()? } else { checkpoint.begin(&self.out, self.force, new)? };
        let kept = recipe(run.job());
        ensure!(
            self.applied_to(kept.clone(), common) == *kept,
            "--resume keeps the checkpoint's settings, which differ from those given: {}",
            json!(kept)
        );
        let write = |run: &Run<J>| files::write(&self.out, &file(run.job()));
        let ended = drive(&mut run, step, |run| write(run).and_then(|()| checkpoint.save(run)))?;
        write(&run)?;
        checkpoint.close(ended)?;
        Ok(output::print_training(&self.out, &run.job().progress(), recipe(run.job()), common.json)?)
    }
}
