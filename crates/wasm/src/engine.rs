use std::borrow::Cow;
use std::io;

use tavola_backgammon::bench::signature;
use tavola_backgammon::engine::{Stakes, bearoff};
use tavola_backgammon::hint::Hint;
use tavola_backgammon::rules::Backgammon;
use tavola_catalog::{BackgammonPlayer, DEFAULT_JUDGE, Host, STANDARD_NET};
use tavola_core::{Clock, Game, Turn};
use wasm_bindgen::prelude::*;

use crate::to_json;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

#[wasm_bindgen]
pub struct Engine {
    net: Vec<u8>,
}

impl Host for Engine {
    fn shipped(&self, _: &str) -> io::Result<Cow<'_, [u8]>> {
        Ok(Cow::Borrowed(&self.net))
    }

    fn file(&self, _: &str) -> io::Result<Vec<u8>> {
        Err(io::ErrorKind::NotFound.into())
    }

    fn clock(&self) -> Clock {
        || milliseconds() / 1000.0
    }
}

#[wasm_bindgen]
impl Engine {
    /// The file to fetch for the constructor.
    #[wasm_bindgen(js_name = netName)]
    pub fn net_name() -> String {
        STANDARD_NET.into()
    }

    #[wasm_bindgen(constructor)]
    pub fn new(net: Vec<u8>) -> Engine {
        Engine { net }
    }

    /// Computes the bear-off databases, which would otherwise be done in the middle of a late move.
    pub fn prepare(&self) {
        bearoff::prepare();
    }

    pub fn describe(&self, player: &str) -> Result<String, JsError> {
        Ok(self.player(player)?.description())
    }

    pub fn decide(&self, player: &str, state: &str, seed: u64) -> Result<String, JsError> {
        let game: Backgammon = serde_json::from_str(state)?;
        let Turn::Decision(seat) = game.turn() else { return Err(JsError::new("there is nothing to decide")) };
        Ok(to_json(&self.player(player)?.player().decide(&game, seat, seed)?))
    }

    pub fn hint(&self, state: &str, top: usize) -> Result<String, JsError> {
        let game: Backgammon = serde_json::from_str(state)?;
        Ok(to_json(&Hint::new(&mut self.player(DEFAULT_JUDGE)?.bot()?, &game, Stakes::of(&game), top, 0)))
    }

    /// The signature of `tavola bench`, and its number of decisions.
    pub fn bench(&self) -> Result<Vec<u32>, JsError> {
        Ok(<[u32; 2]>::from(signature(&mut self.player(DEFAULT_JUDGE)?.bot()?.analyst)).into())
    }
}

impl Engine {
    fn player(&self, spec: &str) -> Result<BackgammonPlayer, JsError> {
        Ok(BackgammonPlayer::load(spec.parse()?, self)?)
    }
}
