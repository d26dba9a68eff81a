//! Backgammon's players.

use std::io::ErrorKind;
use std::sync::{Arc, OnceLock};

use serde::Serialize;
use serde_json::{Value, json};
use tavola_backgammon::engine::{Analyst, Bot, Effort, LEVELS, Level, Model, RandomPlayer, Temperament, Weights};
use tavola_backgammon::formula::{Formula, PARAMETERS};
use tavola_backgammon::rules::Backgammon;
use tavola_core::{Clock, Contestant, Player};
use tavola_table::decode_text;

use crate::roster::ROSTER;
use crate::{CatalogError, Host, PlayerSpec, RANDOM};

/// The shipped file that all levels play with.
pub const STANDARD_NET: &str = "backgammon.safetensors";
pub const DEFAULT_JUDGE: &str = "world-class";
/// Outside engines, which only a program that can start others can seat.
pub const GNUBG: &str = "gnubg";
pub const ENGINE: &str = "engine";

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct PlayerInfo {
    pub name: &'static str,
    pub summary: &'static str,
    pub depth: Option<u8>,
    /// A level's measured error rating; lower is better.
    pub pr: Option<f32>,
    /// A roster member's measured rating.
    pub elo: Option<i32>,
    /// The shipped file that it plays with.
    pub file: Option<&'static str>,
    /// Whether it has equities and never errs on purpose.
    pub judges: bool,
}

/// The levels and then the roster, each weakest first, and then the rest.
pub fn backgammon_players() -> Vec<PlayerInfo> {
    let info =
        |name, summary, depth| PlayerInfo { name, summary, depth, pr: None, elo: None, file: None, judges: false };
    let levels = LEVELS.map(|level| PlayerInfo {
        pr: Some(level.pr),
        file: Some(STANDARD_NET),
        judges: level.temperament.is_none(),
        ..info(level.name, level.summary, Some(level.effort.depth))
    });
    let roster = ROSTER.iter().map(|member| PlayerInfo {
        elo: Some(member.elo),
        file: Some(member.file),
        judges: member.file.ends_with(".safetensors"),
        ..info(member.name, member.summary, Some(1))
    });
    let rest = [
        info(RANDOM, "Any legal play", None),
        info(GNUBG, "GNU Backgammon, if it is installed", Some(3)),
        info(ENGINE, "An outside UBGI engine: engine,cmd=PROGRAM", None),
    ];
    levels.into_iter().chain(roster).chain(rest).collect()
}

/// The net file behind a level's or a roster member's name, or at a path.
pub fn load_weights(name: &str, host: &dyn Host) -> Result<Weights, CatalogError> {
    Weights::from_bytes(&bytes(name, host)?).map_err(|error| CatalogError::unusable(name, error))
}

/// A player that has been found and loaded. Each thread makes its own working copy from it.
#[derive(Clone)]
pub struct BackgammonPlayer {
    pub spec: PlayerSpec,
    /// Whether it plays a match as if for money.
    pub money_rules: bool,
    /// `None` for the random player.
    mind: Option<Mind>,
}

#[derive(Clone)]
struct Mind {
    source: Source,
    effort: Effort,
    temperament: Option<Temperament>,
    time: Option<(f64, Clock)>,
}

#[derive(Clone)]
struct Source {
    model: Arc<Model>,
    /// A formula's weights, or a net's checksum and lineage.
    description: Value,
}

impl BackgammonPlayer {
    pub fn load(spec: PlayerSpec, host: &dyn Host) -> Result<BackgammonPlayer, CatalogError> {
        if spec.depth > Some(Effort::MAX_DEPTH) || spec.nodes.is_some() || !spec.files.is_empty() {
            let hint = "in backgammon the keys are time, and depth from 0 to 6";
            return Err(CatalogError::Setting { setting: spec.to_string(), hint });
        }
        let level = LEVELS.iter().find(|level| level.name.eq_ignore_ascii_case(&spec.name));
        let source = match spec.name.as_str() {
            GNUBG | ENGINE => return Err(CatalogError::NoOpinion(spec.name)),
            RANDOM => return Ok(BackgammonPlayer { spec, money_rules: false, mind: None }),
            name if level.is_some() => standard_net(name, host)?,
            name => Source::read(name, &bytes(name, host)?)?,
        };
        let own_effort = if source.model.formula().is_some() { Effort::for_formula(1) } else { Effort::at_depth(1) };
        // Filters made for a glance would hold a deeper search back.
        let keeps_its_filters =
            |level: &&Level| level.effort.depth > 1 || spec.depth.unwrap_or(1) <= 1 && spec.time.is_none();
        let mut effort = level.filter(keeps_its_filters).map_or(own_effort, |level| level.effort);
        effort.depth = spec.depth.or(spec.time.map(|_| Effort::MAX_DEPTH)).unwrap_or(effort.depth);
        let (temperament, time) =
            (level.and_then(|level| level.temperament), spec.time.map(|seconds| (seconds, host.clock())));
        Ok(BackgammonPlayer { spec, money_rules: false, mind: Some(Mind { source, effort, temperament, time }) })
    }

    /// The same player with other weights.
    pub fn with_formula(&self, formula: Formula) -> BackgammonPlayer {
        let mind = self.mind.as_ref().map(|mind| Mind { source: Source::of_formula(formula), ..*mind });
        BackgammonPlayer { spec: self.spec.clone(), money_rules: self.money_rules, mind }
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
        let mind = self.mind.as_ref().map(|Mind { source, effort, temperament, .. }| {
            json!({ "search": effort, "temperament": temperament, "money_rules": self.money_rules, "source": source.description })
        });
        json!({ "player": self.spec.to_string(), "engine": mind }).to_string()
    }

    pub fn bot(&self) -> Result<Bot, CatalogError> {
        let &Mind { effort, temperament, time, .. } = self.mind()?;
        Ok(Bot { analyst: Analyst::new(self.model()?, effort), temperament, time, money_rules: self.money_rules })
    }

    pub fn model(&self) -> Result<Arc<Model>, CatalogError> {
        Ok(self.mind()?.source.model.clone())
    }

    /// Its model, for work that needs chances rather than scores.
    pub fn net(&self) -> Result<Arc<Model>, CatalogError> {
        Some(self.model()?)
            .filter(|model| model.formula().is_none())
            .ok_or_else(|| CatalogError::NoEquities(self.spec.name.clone()))
    }

    fn mind(&self) -> Result<&Mind, CatalogError> {
        self.mind.as_ref().ok_or_else(|| CatalogError::NoOpinion(self.spec.name.clone()))
    }
}

impl Source {
    /// Safetensors begins with a length whose high bytes are zero, which no text does.
    fn read(name: &str, bytes: &[u8]) -> Result<Source, CatalogError> {
        if bytes.get(4..8) != Some(&[0; 4]) {
            return Ok(Source::of_formula(
                decode_text(bytes).parse().map_err(|error| CatalogError::unusable(name, error))?,
            ));
        }
        let weights = Weights::from_bytes(bytes).map_err(|error| CatalogError::unusable(name, error))?;
        let description = json!({ "net_crc32": crc32fast::hash(bytes), "lineage": weights.lineage });
        Ok(Source { model: Arc::new(Model::new(&weights)), description })
    }

    fn of_formula(formula: Formula) -> Source {
        let description =
            PARAMETERS.iter().zip(formula.parameters()).map(|((name, _), value)| (*name, value)).collect();
        Source { model: Arc::new(Model::of_formula(formula)), description }
    }
}

/// All levels share one copy, which also keeps it in the CPU's cache when they play each other.
fn standard_net(level: &str, host: &dyn Host) -> Result<Source, CatalogError> {
    static NET: OnceLock<Source> = OnceLock::new();
    if let Some(net) = NET.get() {
        return Ok(net.clone());
    }
    let loaded = Source::read(STANDARD_NET, &bytes(level, host)?)?;
    Ok(NET.get_or_init(|| loaded).clone())
}

fn bytes(name: &str, host: &dyn Host) -> Result<Vec<u8>, CatalogError> {
    let mut files = LEVELS
        .iter()
        .map(|level| (level.name, STANDARD_NET))
        .chain(ROSTER.iter().map(|member| (member.name, member.file)));
    let read = match files.find(|(known, _)| known.eq_ignore_ascii_case(name)) {
        Some((_, file)) => host.shipped(file).map(Into::into),
        None => host.file(name),
    };
    read.map_err(|error| match error.kind() {
        ErrorKind::NotFound => CatalogError::UnknownPlayer(name.into()),
        _ => CatalogError::unusable(name, error),
    })
}
