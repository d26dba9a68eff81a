//! What players are made of.

use anyhow::{Result, ensure};
use serde::Serialize;
use tavola_backgammon::formula::{Formula, PARAMETERS};
use tavola_backgammon::learn::{Classic, Modern, Recipe};
use tavola_catalog::{Host, load_weights};

use crate::jobs::load;

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum Makeup {
    Formula {
        weights: Vec<f64>,
    },
    Net {
        /// The widths, from the inputs to the outputs.
        layers: Vec<usize>,
        /// Its training runs, oldest first.
        lineage: Vec<Recipe>,
    },
}

impl Makeup {
    pub fn of(name: &str, host: &dyn Host) -> Result<Makeup> {
        if let Some(formula) = load(name, host)?.model()?.formula() {
            return Ok(Makeup::Formula { weights: formula.parameters() });
        }
        let weights = load_weights(name, host)?;
        let shape = weights.main.shape();
        let layers = [vec![shape.inputs], shape.hidden, vec![shape.outputs]].concat();
        Ok(Makeup::Net { layers, lineage: weights.lineage })
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Defaults {
    modern: Modern,
    classic: Classic,
    /// The name and meaning of each of a formula's weights.
    parameters: Vec<(&'static str, &'static str)>,
}

impl Defaults {
    pub(super) fn new() -> Defaults {
        Defaults { modern: Modern::default(), classic: Classic::default(), parameters: PARAMETERS.into() }
    }
}

pub fn formula_file(weights: &[f64]) -> Result<String> {
    ensure!(weights.len() == PARAMETERS.len(), "a formula has {} weights", PARAMETERS.len());
    let text = Formula::new(weights).to_string();
    text.parse::<Formula>()?;
    Ok(text)
}
