//! What the page calls. The table runs on the page's own thread and the engine in a worker; values cross as JSON.

mod engine;
mod session;

use serde::Serialize;

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("views are plain data")
}
