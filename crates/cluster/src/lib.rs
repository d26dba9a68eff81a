//! The third executor of batches. A [`Dispatcher`] puts them on a JetStream work queue, and any number of processes in
//! [`work`] take them off. NATS does the queueing and redelivery; since a batch may thus run twice, results are keyed by
//! round and number.
//!
//! This crate knows no job. It carries a [`Commission`], which only the worker's own code turns into work.

mod access;
mod depot;
mod dispatcher;
mod messages;
mod roll_call;
mod worker;

pub use access::Access;
pub use dispatcher::Dispatcher;
pub use worker::{Hire, Hired, Worked, work};

/// All that a worker is told of a job.
#[derive(Default)]
pub struct Commission {
    /// Which job, in the program's own words.
    pub brief: String,
    /// The user's files that the brief names, such as nets.
    pub files: Vec<(String, std::sync::Arc<[u8]>)>,
}

/// Shows the user a line.
pub type Notice = fn(&str);
