//! Opinions of one position, which is given as a `Setup`.

use serde_json::from_str;
use tavola_backgammon::advice::{Objection, Score};
use tavola_backgammon::engine::Stakes;
use tavola_backgammon::formula::{Formula, PARAMETERS};
use tavola_backgammon::hint::Hint;
use tavola_backgammon::notation::{read_position, read_position_id, write_gnu_id};
use wasm_bindgen::prelude::*;

use crate::engine::Engine;
use crate::{position, to_json};

fn formula(weights: &[f64]) -> Result<Formula, JsError> {
    if weights.len() != PARAMETERS.len() || !weights.iter().all(|weight| weight.is_finite()) {
        return Err(JsError::new("a formula has 24 numbers"));
    }
    Ok(Formula::new(weights))
}

#[wasm_bindgen]
impl Engine {
    /// `weights` replace a formula player's own.
    pub fn hint(
        &mut self,
        player: &str,
        setup: &str,
        top: usize,
        weights: Option<Vec<f64>>,
    ) -> Result<String, JsError> {
        let (game, player) = (position(setup)?, self.player(player)?);
        let mut bot = match weights {
            Some(weights) => player.with_formula(formula(&weights)?).bot()?,
            None => player.bot()?,
        };
        Ok(to_json(&Hint::new(&mut bot, &game, Stakes::of(&game), top, 0)))
    }

    /// Of the position after `action`.
    pub fn score(&mut self, player: &str, setup: &str, action: &str) -> Result<String, JsError> {
        Ok(to_json(&Score::after(&mut self.player(player)?.bot()?, &position(setup)?, from_str(action)?)?))
    }

    pub fn objection(&mut self, player: &str, setup: &str, action: &str) -> Result<String, JsError> {
        Ok(to_json(&Objection::to(&mut self.player(player)?.bot()?.analyst, &position(setup)?, from_str(action)?)?))
    }

    /// A formula player's names, meanings and values.
    pub fn weights(&mut self, player: &str) -> Result<String, JsError> {
        let model = self.player(player)?.model()?;
        let values = model.formula().ok_or_else(|| JsError::new("that is not a formula player"))?.parameters();
        Ok(to_json(
            &PARAMETERS.iter().zip(values).map(|(&(name, text), value)| (name, text, value)).collect::<Vec<_>>(),
        ))
    }
}

/// For the mover: of the position, or of the play that leads to the GNU Position ID `result`.
#[wasm_bindgen]
pub fn terms(weights: &[f64], setup: &str, result: Option<String>) -> Result<String, JsError> {
    let (formula, board) = (formula(weights)?, position(setup)?.board);
    Ok(to_json(&match result {
        Some(result) => formula.terms(&read_position_id(&result)?.flipped(), Some(&board)),
        None => formula.terms(&board, None),
    }))
}

#[wasm_bindgen(js_name = formulaText)]
pub fn formula_text(weights: &[f64]) -> Result<String, JsError> {
    Ok(formula(weights)?.to_string())
}

#[wasm_bindgen(js_name = readPosition)]
pub fn read_setup(text: &str) -> Result<String, JsError> {
    Ok(to_json(&*read_position(text)?))
}

#[wasm_bindgen(js_name = gnuId)]
pub fn gnu_id(setup: &str) -> Result<String, JsError> {
    Ok(write_gnu_id(&position(setup)?))
}
