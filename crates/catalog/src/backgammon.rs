//! Backgammon's players.

use std::io::ErrorKind;
use std::sync::{Arc, OnceLock};

use serde::Serialize;
use serde_json::json;
use tavola_backgammon::engine::{Analyst, Bot, Effort, LEVELS, Model, RandomPlayer, Temperament, Weights};
use tavola_backgammon::learn::Recipe;
use tavola_backgammon::rules::Backgammon;
use tavola_core::{Clock, Contestant, Player};

use crate::{CatalogError, Host, PlayerSpec};

/// The shipped file that all levels play with.
pub const STANDARD_NET: &str = "backgammon.safetensors";
pub const DEFAULT_JUDGE: &str = "world-class";
/// An outside engine, which only a program that can start others can seat.
pub const GNUBG: &str = "gnubg";
const RANDOM: &str = "random";

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct PlayerInfo {
    pub name: &'static str,
    pub summary: &'static str,
    pub depth: Option<u8>,
    /// Measured; lower is better.
    pub pr: Option<f32>,
}

/// The levels are in order of strength.
pub fn backgammon_players() -> Vec<PlayerInfo> {
    let random = PlayerInfo { name: RANDOM, summary: "Any legal play", depth: None, pr: None };
    let levels = LEVELS.map(|level| PlayerInfo {
        name: level.name,
        summary: level.summary,
        depth: Some(level.effort.depth),
        pr: Some(level.pr),
    });
    let gnubg = PlayerInfo { name: GNUBG, summary: "GNU Backgammon, if it is installed", depth: Some(3), pr: None };
    [random].into_iter().chain(levels).chain([gnubg]).collect()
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
    net: LoadedNet,
    effort: Effort,
    temperament: Option<Temperament>,
    time: Option<(f64, Clock)>,
}

#[derive(Clone)]
struct LoadedNet {
    model: Arc<Model>,
    lineage: Vec<Recipe>,
    /// The file's CRC-32.
    checksum: u32,
}

impl BackgammonPlayer {
    pub fn load(spec: PlayerSpec, host: &dyn Host) -> Result<BackgammonPlayer, CatalogError> {
        if spec.name == GNUBG {
            return Err(CatalogError::NoOpinion(spec.name));
        }
        if spec.name == RANDOM {
            return Ok(BackgammonPlayer { spec, mind: None });
        }
        let (net, mut effort, temperament) =
            match LEVELS.iter().find(|level| level.name.eq_ignore_ascii_case(&spec.name)) {
                Some(level) => (standard_net(host)?, level.effort, level.temperament),
                None => (net_in_file(&spec.name, host)?, Effort::at_depth(1), None),
            };
        effort.depth = spec.depth.or(spec.time.map(|_| Effort::MAX_DEPTH)).unwrap_or(effort.depth);
        let time = spec.time.map(|seconds| (seconds, host.clock()));
        Ok(BackgammonPlayer { spec, mind: Some(Mind { net, effort, temperament, time }) })
    }

    pub fn player(&self) -> Box<dyn Player<Backgammon>> {
        match self.bot() {
            Ok(bot) => Box::new(bot),
            Err(_) => Box::new(RandomPlayer),
        }
    }

    pub fn contestant(self) -> Contestant<Backgammon> {
        Box::new(move || self.player())
    }

    /// All that decides how it plays, as JSON.
    pub fn description(&self) -> String {
        let mind = self.mind.as_ref().map(|Mind { net, effort, temperament, .. }| {
            json!({ "search": effort, "temperament": temperament, "net_crc32": net.checksum, "lineage": net.lineage })
        });
        json!({ "player": self.spec.to_string(), "engine": mind }).to_string()
    }

    pub fn bot(&self) -> Result<Bot, CatalogError> {
        let &Mind { effort, temperament, time, .. } = self.mind()?;
        Ok(Bot { analyst: Analyst::new(self.model()?, effort), temperament, time })
    }

    pub fn model(&self) -> Result<Arc<Model>, CatalogError> {
        Ok(self.mind()?.net.model.clone())
    }

    fn mind(&self) -> Result<&Mind, CatalogError> {
        self.mind.as_ref().ok_or_else(|| CatalogError::NoOpinion(self.spec.name.clone()))
    }
}

fn unusable(name: &str, cause: impl ToString) -> CatalogError {
    CatalogError::File { name: name.into(), cause: cause.to_string() }
}

fn net(name: &str, bytes: &[u8]) -> Result<LoadedNet, CatalogError> {
    let weights = Weights::from_bytes(bytes).map_err(|error| unusable(name, error))?;
    Ok(LoadedNet { model: Arc::new(Model::new(&weights)), lineage: weights.lineage, checksum: crc32fast::hash(bytes) })
}

/// All levels share one copy, which also keeps it in the CPU's cache when they play each other.
fn standard_net(host: &dyn Host) -> Result<LoadedNet, CatalogError> {
    static NET: OnceLock<LoadedNet> = OnceLock::new();
    if let Some(net) = NET.get() {
        return Ok(net.clone());
    }
    let loaded = net(STANDARD_NET, &host.shipped(STANDARD_NET).map_err(|error| unusable(STANDARD_NET, error))?)?;
    Ok(NET.get_or_init(|| loaded).clone())
}

fn net_in_file(path: &str, host: &dyn Host) -> Result<LoadedNet, CatalogError> {
    match host.file(path) {
        Ok(bytes) => net(path, &bytes),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            let known: Vec<&str> = backgammon_players().iter().map(|player| player.name).collect();
            Err(CatalogError::UnknownPlayer { name: path.into(), known: known.join(", ") })
        }
        Err(error) => Err(unusable(path, error)),
    }
}
