use std::collections::HashMap;

use tavola_backgammon::bench::signature;
use tavola_backgammon::engine::bearoff;
use tavola_backgammon::rules::Backgammon;
use tavola_catalog::{BackgammonPlayer, Files};
use tavola_core::{Game, Turn, game_seed};
use wasm_bindgen::prelude::*;

use crate::to_json;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

/// Players are named as on the command line, once their files have been added.
#[wasm_bindgen]
pub struct Engine {
    files: Files,
    loaded: HashMap<String, BackgammonPlayer>,
}

impl Default for Engine {
    fn default() -> Engine {
        Engine { files: Files::new(|| milliseconds() / 1000.0), loaded: HashMap::new() }
    }
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Engine {
        Engine::default()
    }

    #[wasm_bindgen(js_name = addFile)]
    pub fn add_file(&mut self, name: String, bytes: Vec<u8>) {
        self.files.add(name, bytes);
        self.loaded.clear();
    }

    /// Computes the bear-off databases, which would otherwise be done in the middle of a late move.
    pub fn prepare(&self) {
        bearoff::prepare();
    }

    pub fn describe(&mut self, player: &str) -> Result<String, JsError> {
        Ok(self.player(player)?.description())
    }

    /// `seed` is the match's, and `game` counts from 0.
    pub fn decide(&mut self, player: &str, state: &str, seed: u64, game: usize) -> Result<String, JsError> {
        let state: Backgammon = serde_json::from_str(state)?;
        let Turn::Decision(seat) = state.turn() else { return Err(JsError::new("there is nothing to decide")) };
        Ok(to_json(&self.player(player)?.player().decide(&state, seat, game_seed(seed, game))?))
    }

    /// The signature of `tavola bench`, and its number of decisions.
    pub fn bench(&mut self, player: &str) -> Result<Vec<u32>, JsError> {
        Ok(<[u32; 2]>::from(signature(&mut self.player(player)?.bot()?.analyst)).into())
    }
}

impl Engine {
    pub(crate) fn player(&mut self, spec: &str) -> Result<&BackgammonPlayer, JsError> {
        if !self.loaded.contains_key(spec) {
            self.loaded.insert(spec.into(), BackgammonPlayer::load(spec.parse()?, &self.files)?);
        }
        Ok(&self.loaded[spec])
    }
}
