//! Positions gathered to drill. The file is TOML; a plain list of IDs, one a line, is read too.

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use tavola_backgammon::notation::{read_position, write_xgid};

use super::Question;

const MARK: &str = "tavola_positions";
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct PositionSet {
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub positions: Vec<SetPosition>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct SetPosition {
    pub xgid: String,
    /// Shown with the answer.
    #[serde(default)]
    pub comment: String,
}

#[derive(Deserialize)]
struct Label {
    tavola_positions: u32,
}

impl PositionSet {
    pub(super) fn recognises(first_line: &str) -> bool {
        first_line.starts_with(MARK)
            || first_line.starts_with("XGID=")
            || read_position(first_line.split('#').next().unwrap_or_default()).is_ok()
    }

    pub fn to_text(&self) -> Result<String> {
        Ok(format!("{MARK} = {VERSION}\n{}", toml::to_string(self)?))
    }

    pub fn from_text(text: &str) -> Result<PositionSet> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        if text.lines().any(|line| line.trim_start().starts_with(MARK)) {
            let label: Label = toml::from_str(&text)?;
            ensure!(label.tavola_positions <= VERSION, "the set is of a later version: upgrade Tavola");
            let PositionSet { name, positions } = toml::from_str(&text)?;
            let check = |(SetPosition { xgid, comment }, number): (_, usize)| {
                checked(&xgid, &comment).with_context(|| format!("position {number}"))
            };
            return Ok(PositionSet {
                name,
                positions: positions.into_iter().zip(1..).map(check).collect::<Result<_>>()?,
            });
        }
        let listed = text.lines().zip(1..).filter_map(|(line, number): (_, usize)| {
            let (id, comment) = line.split_once('#').unwrap_or((line, ""));
            (!id.trim().is_empty()).then(|| checked(id, comment).with_context(|| format!("line {number}")))
        });
        Ok(PositionSet { name: String::new(), positions: listed.collect::<Result<_>>()? })
    }
}

fn checked(id: &str, comment: &str) -> Result<SetPosition> {
    Question::new(id, &[])?;
    Ok(SetPosition { xgid: write_xgid(&*read_position(id)?), comment: comment.trim().into() })
}
