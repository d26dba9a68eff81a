//! The five games without dice, and their players.

use std::borrow::Cow;
use std::io::ErrorKind;

use serde_json::json;
use tavola_core::{Clock, Contestant, Player};
use tavola_strategy::records::{Imported, Source};
use tavola_strategy::{Board, Bot, Fault, Kit, Mind, RandomPlayer, Strength};
use tavola_table::decode_text;

use crate::{CatalogError, Host, PlayerSpec, RANDOM};

pub static KITS: [&Kit; 5] =
    [&tavola_checkers::KIT, &tavola_othello::KIT, &tavola_hex::KIT, &tavola_breakthrough::KIT, &tavola_konane::KIT];

pub fn kit(name: &str) -> Option<&'static Kit> {
    KITS.into_iter().find(|kit| kit.name.eq_ignore_ascii_case(name))
}

/// `None` if the file is of none of these games.
pub fn read_board_record(bytes: &[u8]) -> Option<(&'static Kit, Result<Imported, Fault>)> {
    let text = decode_text(bytes).replace("\r\n", "\n").replace('\r', "\n");
    // Checkers is asked last, since a result such as 34-30 could be one of its moves.
    KITS.into_iter().rev().find_map(|kit| Some((kit, kit.read_record(&Source { bytes, text: &text })?)))
}

/// A player that has been found and loaded. Each thread makes its own working copy from it.
#[derive(Clone)]
pub struct BoardPlayer {
    pub spec: PlayerSpec,
    /// `None` for the random player.
    mind: Option<Mind>,
    strength: Strength,
    clock: Clock,
    /// Of each file that it was made from.
    checksums: Vec<u32>,
}

impl BoardPlayer {
    pub fn load(kit: &Kit, spec: PlayerSpec, host: &dyn Host) -> Result<BoardPlayer, CatalogError> {
        if spec.command.is_some() {
            return Err(CatalogError::NoOpinion(spec.name));
        }
        let persona = kit.personas().find(|persona| persona.name.eq_ignore_ascii_case(&spec.name));
        let (mind, files) = match persona {
            None if spec.name == RANDOM => (None, Vec::new()),
            None => {
                let bytes = host.file(&spec.name).map_err(|error| match error.kind() {
                    ErrorKind::NotFound => CatalogError::UnknownBoardPlayer { name: spec.name.clone(), game: kit.name },
                    _ => CatalogError::unusable(&spec.name, error),
                })?;
                (Some((kit.learned)(&bytes)), vec![Cow::Owned(bytes)])
            }
            Some(persona) => {
                let files = persona
                    .files
                    .iter()
                    .map(|name| own_or_shipped(name, &spec, host))
                    .collect::<Result<Vec<_>, _>>()?;
                (Some((persona.mind)(&files.iter().map(|file| &file[..]).collect::<Vec<_>>())), files)
            }
        };
        let takes = |key: &str| persona.is_some_and(|persona| persona.files.iter().any(|name| name.ends_with(key)));
        if let Some((key, _)) = spec.files.iter().find(|(key, _)| !takes(key)) {
            return Err(CatalogError::Setting {
                setting: (*key).into(),
                hint: "it is for checkers' level5 and chinook",
            });
        }
        let mind = mind.transpose().map_err(|fault| CatalogError::unusable(&spec.to_string(), fault))?;
        let own = persona.unwrap_or(kit.judge()).strength;
        let strength = match (spec.depth, spec.nodes, spec.time) {
            (None, None, None) => own,
            (depth, nodes, _) => {
                Strength { depth: depth.unwrap_or(PlayerSpec::MAX_DEPTH), nodes: nodes.unwrap_or(u64::MAX), ..own }
            }
        };
        Ok(BoardPlayer {
            mind,
            strength,
            clock: host.clock(),
            checksums: files.iter().map(|file| crc32fast::hash(file)).collect(),
            spec,
        })
    }

    pub fn bot(&self) -> Result<Bot, CatalogError> {
        let mind = self.mind.as_ref().ok_or_else(|| CatalogError::NoOpinion(self.spec.name.clone()))?;
        Ok(Bot { time: self.spec.time.map(|seconds| (seconds, self.clock)), ..Bot::new(mind(), self.strength) })
    }

    pub fn player(&self) -> Box<dyn Player<Board>> {
        self.bot().map_or(Box::new(RandomPlayer), |bot| Box::new(bot))
    }

    pub fn contestant(self) -> Contestant<Board> {
        Box::new(move || self.player())
    }

    /// All that decides how it plays, as JSON.
    pub fn description(&self) -> String {
        let engine = self.mind.as_ref().map(|_| json!({ "search": self.strength, "files_crc32": self.checksums }));
        json!({ "player": self.spec.to_string(), "engine": engine }).to_string()
    }
}

/// A key of the player's, such as `book`, replaces the shipped file that has that ending.
fn own_or_shipped<'a>(name: &str, spec: &PlayerSpec, host: &'a dyn Host) -> Result<Cow<'a, [u8]>, CatalogError> {
    match spec.files.iter().find(|(key, _)| name.ends_with(key)) {
        Some((_, path)) => host.file(path).map(Cow::Owned).map_err(|error| CatalogError::unusable(path, error)),
        None => host.shipped(name).map_err(|error| CatalogError::unusable(name, error)),
    }
}
