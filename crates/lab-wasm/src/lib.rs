//! `tavola-lab` for the page's workers. It is a module of its own, so that those who only play never download it.
//! Values cross as JSON, and files, snapshots and outputs as bytes.

use serde::Serialize;
use serde_json::from_str;
use tavola_catalog::Files;
use tavola_lab::{JobSpec, Labourer, Manager, Request, StoredMatch};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

type Answer<T> = Result<T, JsError>;

/// With its causes.
fn told<T>(result: anyhow::Result<T>) -> Answer<T> {
    result.map_err(|error| JsError::new(&format!("{error:#}")))
}

fn json(result: anyhow::Result<impl Serialize>) -> Answer<String> {
    Ok(serde_json::to_string(&told(result)?)?)
}

/// The players' files that one worker has been given, and all that can be done with them.
#[wasm_bindgen]
pub struct Lab(Files);

impl Default for Lab {
    fn default() -> Lab {
        Lab(Files::new(|| milliseconds() / 1000.0))
    }
}

#[wasm_bindgen]
impl Lab {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Lab {
        Lab::default()
    }

    #[wasm_bindgen(js_name = addFile)]
    pub fn add_file(&mut self, name: String, bytes: Vec<u8>) {
        self.0.add(name, bytes);
    }

    pub fn ask(&self, request: &str) -> Answer<String> {
        told(from_str::<Request>(request)?.answer(&self.0))
    }

    pub fn recognise(&self, bytes: &[u8]) -> Answer<String> {
        json(tavola_lab::recognise(bytes))
    }

    #[wasm_bindgen(js_name = exportMatches)]
    pub fn export_matches(&self, matches: &str, ending: &str) -> Answer<Vec<u8>> {
        told(tavola_lab::export(&from_str::<Vec<StoredMatch>>(matches)?, ending))
    }

    pub fn workbook(&self, headings: Vec<String>, rows: &str) -> Answer<Vec<u8>> {
        told(tavola_lab::workbook(headings, &from_str::<Vec<_>>(rows)?))
    }

    #[wasm_bindgen(js_name = playersOf)]
    pub fn players_of(&self, spec: &str) -> Answer<Vec<String>> {
        Ok(from_str::<JobSpec>(spec)?.players().into_iter().map(Into::into).collect())
    }

    pub fn manage(&self, spec: &str, checkpoint: Option<Vec<u8>>) -> Answer<Managed> {
        let manager = told(from_str::<JobSpec>(spec)?.manager(&self.0, checkpoint.as_deref()))?;
        Ok(Managed { manager, outputs: Vec::new() })
    }

    pub fn labour(&self, spec: &str) -> Answer<Labour> {
        Ok(Labour(told(from_str::<JobSpec>(spec)?.labourer(&self.0))?))
    }
}

/// A job's planning and folding.
#[wasm_bindgen]
pub struct Managed {
    manager: Box<dyn Manager>,
    outputs: Vec<Vec<u8>>,
}

#[wasm_bindgen]
impl Managed {
    /// The first batch of the round to run and the one past its last, or nothing at the job's end.
    pub fn batches(&mut self) -> Option<Vec<f64>> {
        self.manager.round().map(|round| vec![round.batches.start as f64, round.batches.end as f64])
    }

    pub fn snapshot(&mut self) -> Option<Vec<u8>> {
        self.manager.round().map(|round| round.snapshot.clone())
    }

    pub fn fold(&mut self) {
        self.manager.fold();
    }

    /// The next output of the round.
    pub fn receive(&mut self, output: Vec<u8>) {
        self.outputs.push(output);
    }

    pub fn deliver(&mut self) -> Answer<()> {
        told(self.manager.deliver(&std::mem::take(&mut self.outputs)))
    }

    pub fn checkpoint(&self) -> Vec<u8> {
        self.manager.checkpoint()
    }

    pub fn status(&self, lab: &Lab) -> Answer<String> {
        json(self.manager.status(&lab.0))
    }

    pub fn file(&self, ending: &str) -> Answer<Vec<u8>> {
        told(self.manager.file(ending))
    }
}

/// A job's batches, on one worker.
#[wasm_bindgen]
pub struct Labour(Box<dyn Labourer>);

#[wasm_bindgen]
impl Labour {
    #[wasm_bindgen(js_name = enterRound)]
    pub fn enter_round(&mut self, snapshot: &[u8]) -> Answer<()> {
        Ok(self.0.enter_round(snapshot)?)
    }

    pub fn run(&self, batch: f64) -> Answer<Vec<u8>> {
        Ok(self.0.run(batch as u64)?)
    }
}
