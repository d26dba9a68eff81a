//! Backgammon's players.

use std::io::ErrorKind;
use std::sync::{Arc, OnceLock};

use serde::Serialize;
use tavola_backgammon::engine::{Analyst, Bot, Effort, LEVELS, Model, RandomPlayer, Temperament, Weights};
use tavola_backgammon::rules::Backgammon;
use tavola_core::{Clock, Player};

use crate::{CatalogError, Host, PlayerSpec};

/// The shipped file that all levels play with.
pub const STANDARD_NET: &str = "backgammon.safetensors";
pub const DEFAULT_JUDGE: &str = "world-class";
const RANDOM: &str = "random";

#[derive(Clone, Debug, Serialize)]
pub struct PlayerInfo {
    pub name: &'static str,
    pub summary: &'static str,
    pub depth: Option<u8>,
    /// Measured; lower is better.
    pub pr: Option<f32>,
}

/// Weakest first.
pub fn backgammon_players() -> Vec<PlayerInfo> {
    let random = PlayerInfo { name: RANDOM, summary: "Any legal play", depth: None, pr: None };
    let levels = LEVELS.map(|level| PlayerInfo {
        name: level.name,
        summary: level.summary,
        depth: Some(level.effort.depth),
        pr: Some(level.pr),
    });
    [random].into_iter().chain(levels).collect()
}

/// A player that has been found and loaded. Each thread makes its own working copy from it.
#[derive(Clone)]
pub struct BackgammonPlayer {
    pub spec: PlayerSpec,
    /// `None` for the random player.
    mind: Option<Mind>,
}

#[derive(Clone)]
struct Mind {
    model: Arc<Model>,
    effort: Effort,
    temperament: Option<Temperament>,
    time: Option<(f64, Clock)>,
}

impl BackgammonPlayer {
    pub fn load(spec: PlayerSpec, host: &dyn Host) -> Result<BackgammonPlayer, CatalogError> {
        if spec.name == RANDOM {
            return Ok(BackgammonPlayer { spec, mind: None });
        }
        let (model, mut effort, temperament) =
            match LEVELS.iter().find(|level| level.name.eq_ignore_ascii_case(&spec.name)) {
                Some(level) => (standard_model(host)?, level.effort, level.temperament),
                None => (model_in_file(&spec.name, host)?, Effort::at_depth(1), None),
            };
        effort.depth = spec.depth.or(spec.time.map(|_| Effort::MAX_DEPTH)).unwrap_or(effort.depth);
        let time = spec.time.map(|seconds| (seconds, host.clock()));
        Ok(BackgammonPlayer { spec, mind: Some(Mind { model, effort, temperament, time }) })
    }

    pub fn player(&self) -> Box<dyn Player<Backgammon>> {
        match self.bot() {
            Ok(bot) => Box::new(bot),
            Err(_) => Box::new(RandomPlayer),
        }
    }

    pub fn bot(&self) -> Result<Bot, CatalogError> {
        let Mind { model, effort, temperament, time } = self.mind()?.clone();
        Ok(Bot { analyst: Analyst::new(model, effort), temperament, time })
    }

    pub fn model(&self) -> Result<Arc<Model>, CatalogError> {
        Ok(self.mind()?.model.clone())
    }

    fn mind(&self) -> Result<&Mind, CatalogError> {
        self.mind.as_ref().ok_or_else(|| CatalogError::NoOpinion(self.spec.name.clone()))
    }
}

fn unusable(name: &str, cause: impl ToString) -> CatalogError {
    CatalogError::File { name: name.into(), cause: cause.to_string() }
}

fn model(name: &str, bytes: &[u8]) -> Result<Arc<Model>, CatalogError> {
    Ok(Arc::new(Model::new(&Weights::from_bytes(bytes).map_err(|error| unusable(name, error))?)))
}

/// All levels share one copy, which also keeps it in the CPU's cache when they play each other.
fn standard_model(host: &dyn Host) -> Result<Arc<Model>, CatalogError> {
    static MODEL: OnceLock<Arc<Model>> = OnceLock::new();
    if let Some(model) = MODEL.get() {
        return Ok(model.clone());
    }
    let loaded = model(STANDARD_NET, &host.shipped(STANDARD_NET).map_err(|error| unusable(STANDARD_NET, error))?)?;
    Ok(MODEL.get_or_init(|| loaded).clone())
}

fn model_in_file(path: &str, host: &dyn Host) -> Result<Arc<Model>, CatalogError> {
    match host.file(path) {
        Ok(bytes) => model(path, &bytes),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            let known: Vec<&str> = backgammon_players().iter().map(|player| player.name).collect();
            Err(CatalogError::UnknownPlayer { name: path.into(), known: known.join(", ") })
        }
        Err(error) => Err(unusable(path, error)),
    }
}
