use std::collections::HashMap;

use tavola_catalog::{BoardPlayer, Files};
use tavola_core::Player;
use tavola_strategy::{Ask, Board, Bot, Kit, review, signature};
use wasm_bindgen::prelude::*;

use crate::sheet::Sheet;
use crate::{kit, to_json};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

/// Players are named as on the command line, once their files have been added.
#[wasm_bindgen]
pub struct Engine {
    files: Files,
    /// By game and player.
    loaded: HashMap<(&'static str, String), BoardPlayer>,
}

impl Default for Engine {
    fn default() -> Engine {
        Engine { files: Files::new(|| milliseconds() / 1000.0), loaded: HashMap::new() }
    }
}

fn unfinished(board: &Board) -> Result<&Board, JsError> {
    board.ending().is_none().then_some(board).ok_or_else(|| JsError::new("the game is over"))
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

    pub fn decide(&mut self, player: &str, record: &str, seed: u64) -> Result<String, JsError> {
        let sheet = Sheet::new(record)?;
        let board = unfinished(sheet.table().state())?;
        to_json(&self.bot(board.kit, player)?.decide(board, board.mover(), seed)?)
    }

    pub fn rank(&mut self, player: &str, record: &str, at: usize, top: usize) -> Result<String, JsError> {
        let sheet = Sheet::new(record)?;
        let board = unfinished(sheet.board(at))?;
        to_json(&self.bot(board.kit, player)?.rank(board, Ask { top, also: None }))
    }

    /// The move that was made at `at`.
    pub fn judge(&mut self, player: &str, record: &str, at: usize) -> Result<String, JsError> {
        let mut sheet = Sheet::new(record)?;
        sheet.cut(at + 1)?;
        let case = review::cases(sheet.table()).pop().ok_or_else(|| JsError::new("there is no move to judge"))?;
        to_json(&case.judge(&mut self.bot(case.before.kit, player)?))
    }

    /// The signature of `tavola bench`, and its nodes.
    pub fn bench(&mut self, game: &str, player: &str) -> Result<String, JsError> {
        let kit = kit(game)?;
        to_json(&signature(kit, &mut self.bot(kit, player)?))
    }
}

impl Engine {
    fn bot(&mut self, kit: &'static Kit, spec: &str) -> Result<Bot, JsError> {
        let key = (kit.name, spec.to_owned());
        if !self.loaded.contains_key(&key) {
            self.loaded.insert(key.clone(), BoardPlayer::load(kit, spec.parse()?, &self.files)?);
        }
        Ok(self.loaded[&key].bot()?)
    }
}
