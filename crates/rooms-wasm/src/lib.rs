//! The page's copy of an online room. Values cross as JSON, and `now` is in milliseconds on the page's clock. What
//! returns an optional text returns a request to send.

use serde_json::{from_str, to_string};
use tavola_backgammon::records::Transcript;
use tavola_rooms::{Request, Sitting};
use wasm_bindgen::prelude::*;

fn written(request: Option<Request>) -> Result<Option<String>, JsError> {
    Ok(request.as_ref().map(to_string).transpose()?)
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Replica(tavola_rooms::Replica);

#[wasm_bindgen]
impl Replica {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Replica {
        Replica::default()
    }

    pub fn receive(&mut self, reply: &str, now: f64) -> Result<Option<String>, JsError> {
        let reply = from_str(reply).map_err(|_| JsError::new("the server speaks another version of the protocol"))?;
        written(self.0.receive(reply, now)?)
    }

    pub fn command(&mut self, command: &str) -> Result<Option<String>, JsError> {
        written(self.0.command(&from_str(command)?)?)
    }

    pub fn ready(&mut self, entropy: String, duplicate: bool) -> Result<Option<String>, JsError> {
        written(self.0.ready(entropy, duplicate))
    }

    #[wasm_bindgen(js_name = shouldBeReady)]
    pub fn should_be_ready(&self) -> bool {
        self.0.should_be_ready()
    }

    pub fn view(&self, now: f64) -> Result<String, JsError> {
        Ok(to_string(&self.0.view(now))?)
    }

    /// Counts all the notices that there have been.
    pub fn noticed(&self) -> usize {
        self.0.noticed
    }

    /// Counts the changes of the board.
    pub fn moves(&self) -> u32 {
        self.0.room.moves
    }

    /// Begun so far.
    pub fn matches(&self) -> u32 {
        self.0.room.matches
    }

    /// Backgammon's state, as an engine takes it.
    pub fn state(&self) -> Result<String, JsError> {
        Ok(to_string(&self.sitting()?.backgammon())?)
    }

    /// A backgammon match, as Play keeps one.
    pub fn transcript(&self) -> Result<String, JsError> {
        let Sitting::Backgammon(record) = self.sitting()? else { return Err(JsError::new("it is not backgammon")) };
        Ok(to_string(&Transcript::of(record))?)
    }

    pub fn record(&self) -> Result<String, JsError> {
        Ok(self.sitting()?.record())
    }

    /// The place that is so many decisions away, or as near to it as the game goes.
    pub fn neighbour(&self, forwards: bool, decisions: usize) -> Result<usize, JsError> {
        let mut sitting = self.sitting()?.clone();
        for _ in 0..decisions {
            sitting.go_to(sitting.neighbour(forwards))?;
        }
        Ok(sitting.place())
    }

    fn sitting(&self) -> Result<&Sitting, JsError> {
        self.0.sitting().ok_or_else(|| JsError::new("the game has not started"))
    }
}
