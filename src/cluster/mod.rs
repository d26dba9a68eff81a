//! `--nats`: where a job's batches run, and what the workers are told.

mod ahead;
mod brief;
pub mod worker;

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use tavola_cluster::{Access, Dispatcher};
use tavola_jobs::{Run, Sendable};

use crate::output;
use crate::running::{Stepper, on_threads, stop_on_ctrl_c};

pub use ahead::Ahead;
pub use brief::Brief;

#[derive(Args)]
#[group(id = "cluster")]
#[command(next_help_heading = "Many machines")]
pub struct Options {
    /// The NATS server at which jobs and `tavola worker`s meet: nats://[USER:PASSWORD@]HOST:4222, or tls://…
    #[arg(long, value_name = "URL")]
    nats: Option<String>,
    /// Its credentials file
    #[arg(long, value_name = "FILE", env = "NATS_CREDS")]
    creds: Option<PathBuf>,
    /// A file with an NKey's seed
    #[arg(long, value_name = "FILE", env = "NATS_NKEY")]
    nkey: Option<PathBuf>,
    /// The certificate authority to trust
    #[arg(long, value_name = "FILE", env = "NATS_CA")]
    tlsca: Option<PathBuf>,
    /// This client's certificate
    #[arg(long, value_name = "FILE", env = "NATS_CERT", requires = "tlskey")]
    tlscert: Option<PathBuf>,
    /// And its key
    #[arg(long, value_name = "FILE", env = "NATS_KEY", requires = "tlscert")]
    tlskey: Option<PathBuf>,
}

/// This machine's threads, or a cluster that is ready for one job.
pub struct Site(Option<Dispatcher>);

/// The release, and a checksum of the engines' sources and of the shipped files, so that two builds which might play
/// differently never share a job.
pub fn version() -> String {
    let mut checksum = crc32fast::Hasher::new();
    checksum.update(include_str!("../../web/dist.sha256").trim().as_bytes());
    tavola_engine::SHIPPED.iter().for_each(|(_, bytes)| checksum.update(bytes));
    format!("{}+{:08x}", env!("CARGO_PKG_VERSION"), checksum.finalize())
}

fn notice(line: &str) {
    eprintln!("{}", output::plain(line));
}

impl Options {
    fn access(&self) -> Option<Access> {
        // These have no option, since others on a machine can read its command lines.
        let secret = |name| std::env::var(name).ok();
        Some(Access {
            urls: self.nats.clone()?,
            user: secret("NATS_USER").zip(secret("NATS_PASSWORD")),
            token: secret("NATS_TOKEN"),
            credentials: self.creds.clone(),
            nkey: self.nkey.clone(),
            authority: self.tlsca.clone(),
            identity: self.tlscert.clone().zip(self.tlskey.clone()),
        })
    }

    /// Call it before the job writes anything, so that a server out of reach leaves nothing behind.
    pub fn site(&self, brief: impl FnOnce() -> Result<Brief>) -> Result<Site> {
        let connect =
            |access| Dispatcher::connect(&access, &version(), brief()?.commission()?, stop_on_ctrl_c()?, notice);
        Ok(Site(self.access().map(connect).transpose()?))
    }
}

impl Site {
    pub fn is_cluster(&self) -> bool {
        self.0.is_some()
    }

    pub fn stepper<J: Sendable>(self, context: &J::Context) -> Stepper<'_, J> {
        match self.0 {
            Some(mut dispatcher) => Box::new(move |run: &mut Run<J>| run.step_on(&mut dispatcher)),
            None => on_threads(context),
        }
    }
}
