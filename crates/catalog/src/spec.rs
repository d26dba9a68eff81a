use std::fmt;
use std::str::FromStr;

use crate::{CatalogError, ENGINE};

/// A player as users name one: `NAME[,key=value]…`, where NAME may be a file.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayerSpec {
    pub name: String,
    pub depth: Option<u8>,
    /// Seconds a move.
    pub time: Option<f64>,
    pub nodes: Option<u64>,
    /// Paths to use instead of shipped files, by their keys.
    pub files: Vec<(&'static str, String)>,
    /// An outside engine's command line. It comes last, and may hold anything.
    pub command: Option<String>,
}

impl PlayerSpec {
    pub const MAX_DEPTH: u8 = 100;
}

impl FromStr for PlayerSpec {
    type Err = CatalogError;

    fn from_str(text: &str) -> Result<PlayerSpec, CatalogError> {
        let (text, command) =
            text.split_once(",cmd=").map_or((text, None), |(text, command)| (text, Some(command.into())));
        let mut spec =
            PlayerSpec { name: text.trim().into(), depth: None, time: None, nodes: None, files: Vec::new(), command };
        // Settings are taken from the end, since a file's name may hold a comma.
        while let Some((name, setting)) = spec.name.rsplit_once(',')
            && let Some((key, value)) = setting.split_once('=')
        {
            let refused = |hint| CatalogError::Setting { setting: setting.trim().into(), hint };
            match key.trim() {
                "depth" => {
                    let depth = value.trim().parse().ok().filter(|&depth| depth <= PlayerSpec::MAX_DEPTH);
                    spec.depth.get_or_insert(
                        depth.ok_or_else(|| refused("depth is a whole number from 0 to 6, or to 100 without dice"))?,
                    );
                }
                "time" => {
                    let time = value.trim().parse().ok().filter(|&seconds: &f64| seconds > 0.0 && seconds.is_finite());
                    spec.time.get_or_insert(time.ok_or_else(|| refused("time is a number of seconds above 0"))?);
                }
                "nodes" => {
                    let nodes = value.trim().parse().ok().filter(|&nodes| nodes > 0);
                    spec.nodes.get_or_insert(nodes.ok_or_else(|| refused("nodes is a whole number above 0"))?);
                }
                "book" => spec.files.insert(0, ("book", value.trim().into())),
                "endgames" => spec.files.insert(0, ("endgames", value.trim().into())),
                _ => return Err(refused("the keys are depth, time, nodes, book, endgames and cmd")),
            }
            spec.name = name.trim_end().into();
        }
        if spec.command.is_some() != (spec.name == ENGINE) {
            return Err(CatalogError::Setting {
                setting: text.into(),
                hint: "an outside engine is engine,cmd=PROGRAM",
            });
        }
        Ok(spec)
    }
}

impl fmt::Display for PlayerSpec {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.name)?;
        self.depth.map_or(Ok(()), |depth| write!(f, ",depth={depth}"))?;
        self.time.map_or(Ok(()), |time| write!(f, ",time={time}"))?;
        self.nodes.map_or(Ok(()), |nodes| write!(f, ",nodes={nodes}"))?;
        self.files.iter().try_for_each(|(key, path)| write!(f, ",{key}={path}"))?;
        self.command.as_ref().map_or(Ok(()), |command| write!(f, ",cmd={command}"))
    }
}
