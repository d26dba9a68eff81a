//! What crosses the wire, in postcard. Only equal versions ever read each other's, so the layout may change freely.

use serde::{Deserialize, Serialize};

/// SHA-256.
pub type Hash = [u8; 32];

/// Bytes within the message, or if they are many, the number of an object.
#[derive(Clone, Serialize, Deserialize)]
pub enum Parcel {
    Enclosed(Vec<u8>),
    Stored(u64),
}

/// A [`Commission`](crate::Commission) whose files are in the object store.
#[derive(Serialize, Deserialize)]
pub struct Manifest {
    pub brief: String,
    pub files: Vec<(String, Hash)>,
}

#[derive(Serialize, Deserialize)]
pub struct Task {
    /// New for each start of a coordinator, so that what is left of an earlier one is never taken for its own.
    pub job: u64,
    pub manifest: Hash,
    pub round: u64,
    pub snapshot: Parcel,
    pub batch: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Outcome {
    pub round: u64,
    pub batch: u64,
    pub output: Result<Parcel, String>,
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(message).expect("a message is plain data")
}
