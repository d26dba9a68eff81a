//! All that the page needs before its first move: the table, and the four weak levels. It is built for
//! size, since it shares one megabyte with the net. Values cross as JSON.

use std::sync::Arc;

use serde::Serialize;
use serde_json::from_str;
use tavola_backgammon::engine::{Analyst, Bot, LEVELS, Model, Weights, bearoff};
use tavola_backgammon::rules::{Action, Backgammon, Phase, Setup};
use tavola_core::{Game, Player, Turn, game_seed};
use wasm_bindgen::prelude::*;

fn to_json(value: &impl Serialize) -> Result<String, JsError> {
    Ok(serde_json::to_string(value)?)
}

#[wasm_bindgen]
pub struct Table(tavola_table::Table<Backgammon>);

#[wasm_bindgen]
impl Table {
    #[wasm_bindgen(constructor)]
    pub fn new(setup: &str) -> Result<Table, JsError> {
        Ok(Table(tavola_table::Table::new(from_str::<Setup>(setup)?.check()?)))
    }

    pub fn command(&mut self, seat: &str, command: &str) -> Result<(), JsError> {
        Ok(self.0.command(from_str(seat)?, from_str(command)?)?)
    }

    pub fn view(&self, seat: &str) -> Result<String, JsError> {
        to_json(&self.0.view(from_str(seat)?))
    }

    pub fn state(&self) -> Result<String, JsError> {
        to_json(self.0.state())
    }

    /// The action that the steps entered make, once they are a whole play.
    pub fn entered(&self, seat: &str) -> Result<String, JsError> {
        to_json(&self.0.entered(from_str(seat)?))
    }

    /// The play of the dice on the board, if there is only one.
    pub fn forced(&self) -> Result<String, JsError> {
        let state = self.0.state();
        let plays = if let Phase::Moving(roll) = state.phase { state.board.plays(roll) } else { Vec::new() };
        to_json(&if let [(play, _)] = plays[..] { Some(Action::Play(play)) } else { None })
    }

    /// Who rolls what, by the match's seed and the game's number from 0.
    pub fn dice(&self, seed: u64, game: usize) -> Result<String, JsError> {
        to_json(&self.0.state().dice(game_seed(seed, game)))
    }

    #[wasm_bindgen(js_name = nextGame)]
    pub fn next_game(&self) -> Result<String, JsError> {
        to_json(&self.0.state().next_game().as_deref())
    }
}

#[wasm_bindgen]
pub struct Levels(Arc<Model>);

#[wasm_bindgen]
impl Levels {
    #[wasm_bindgen(constructor)]
    pub fn new(packed: &[u8]) -> Levels {
        Levels(Arc::new(Model::new(&Weights::unpack(packed))))
    }

    /// Computes the bear-off databases, which would otherwise be done in the middle of a late move.
    pub fn prepare(&self) {
        bearoff::prepare();
    }

    pub fn decide(&self, level: &str, state: &str, seed: u64, game: usize) -> Result<String, JsError> {
        let state: Backgammon = from_str(state)?;
        let (Turn::Decision(seat), Some(level)) = (state.turn(), LEVELS.iter().find(|known| known.name == level))
        else {
            return Err(JsError::new("there is no such level, or nothing to decide"));
        };
        let analyst = Analyst::new(self.0.clone(), level.effort);
        let mut bot = Bot { analyst, temperament: level.temperament, time: None, money_rules: false };
        to_json(&bot.decide(&state, seat, game_seed(seed, game))?)
    }
}
