//! Tavola's streams and buckets on the server. Whoever comes first makes them.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use async_nats::jetstream::consumer::{PullConsumer, pull};
use async_nats::jetstream::object_store::{self, GetErrorKind, ObjectStore};
use async_nats::jetstream::stream::{self, RetentionPolicy, Stream};
use async_nats::{Client, jetstream};

use rand::TryRng;
use sha2::{Digest, Sha256};
use tokio::io::AsyncReadExt;

use crate::messages::{Hash, Parcel};

/// A batch whose worker is silent for this long goes to another.
pub const SILENCE: Duration = Duration::from_secs(6);
/// What a coordinator that died leaves behind goes after this.
const LEFTOVERS: Duration = Duration::from_secs(7 * 24 * 3600);
/// The largest parcels that go within a message. A snapshot is repeated for each batch; a server takes 1 MB by default.
pub const ENCLOSED_SNAPSHOT: usize = 4 << 10;
const ENCLOSED_OUTPUT: usize = 512 << 10;
const MAX_THREADS: i64 = 1 << 16;

pub struct Depot {
    pub client: Client,
    pub jetstream: jetstream::Context,
    pub version: String,
    tasks: Stream,
    outcomes: Stream,
    /// By content, for good.
    files: ObjectStore,
    /// Large snapshots and outputs, until their round ends.
    parcels: ObjectStore,
}

pub fn new_number() -> Result<u64> {
    Ok(rand::rngs::SysRng.try_next_u64()?)
}

pub fn outcomes_subject(job: u64) -> String {
    format!("tavola.outcomes.{job}")
}

impl Depot {
    pub async fn open(client: Client, version: &str) -> Result<Depot> {
        ensure!(client.server_info().jetstream, "this NATS server has no JetStream: start it with -js");
        let jetstream = jetstream::new(client.clone());
        let queue = async |name: &str, max_age| {
            let config = stream::Config {
                name: format!("tavola-{name}"),
                subjects: vec![format!("tavola.{name}.*")],
                retention: RetentionPolicy::WorkQueue,
                max_age,
                ..Default::default()
            };
            jetstream
                .get_or_create_stream(config)
                .await
                .with_context(|| format!("cannot open the stream tavola-{name}"))
        };
        let bucket = async |name: &str, max_age| {
            let config = object_store::Config { bucket: name.into(), max_age, ..Default::default() };
            match jetstream.get_object_store(name).await {
                Ok(bucket) => Ok(bucket),
                Err(_) => jetstream.create_object_store(config).await.with_context(|| format!("cannot open {name}")),
            }
        };
        Ok(Depot {
            tasks: queue("tasks", Duration::ZERO).await?,
            outcomes: queue("outcomes", LEFTOVERS).await?,
            files: bucket("tavola-files", Duration::ZERO).await?,
            parcels: bucket("tavola-parcels", LEFTOVERS).await?,
            client,
            jetstream,
            version: version.into(),
        })
    }

    /// Each version has a queue of its own. Its name is spelled in hexadecimal, since a dot divides a subject.
    pub fn tasks_subject(&self) -> String {
        format!("tavola.tasks.{}", hex::encode(&self.version))
    }

    /// The one that all workers of this version share.
    pub async fn tasks(&self) -> Result<PullConsumer> {
        let name = hex::encode(&self.version);
        let config = pull::Config {
            durable_name: Some(name.clone()),
            filter_subject: self.tasks_subject(),
            ack_wait: SILENCE,
            max_ack_pending: MAX_THREADS,
            max_waiting: MAX_THREADS,
            ..Default::default()
        };
        Ok(self.tasks.get_or_create_consumer(&name, config).await?)
    }

    pub async fn outcomes(&self, job: u64) -> Result<PullConsumer> {
        let config = pull::Config {
            durable_name: Some(job.to_string()),
            filter_subject: outcomes_subject(job),
            ack_wait: SILENCE,
            inactive_threshold: LEFTOVERS,
            ..Default::default()
        };
        Ok(self.outcomes.create_consumer(config).await?)
    }

    pub async fn close(&self, job: u64) -> Result<()> {
        self.outcomes.delete_consumer(&job.to_string()).await?;
        Ok(self.outcomes.purge().filter(outcomes_subject(job)).await.map(drop)?)
    }

    /// Sends nothing if the server has these bytes already.
    pub async fn keep(&self, mut bytes: &[u8]) -> Result<Hash> {
        let hash: Hash = Sha256::digest(bytes).into();
        let name = hex::encode(hash);
        if !self.files.info(&name).await.is_ok_and(|info| !info.deleted) {
            self.files.put(name.as_str(), &mut bytes).await?;
        }
        Ok(hash)
    }

    /// `None` if it is not there, or is not what its hash says.
    pub async fn fetch(&self, hash: &Hash) -> Result<Option<Vec<u8>>> {
        Ok(read(&self.files, &hex::encode(hash)).await?.filter(|bytes| Sha256::digest(bytes)[..] == hash[..]))
    }

    pub fn enclosed_output(&self) -> usize {
        ENCLOSED_OUTPUT.min(self.client.server_info().max_payload / 2)
    }

    pub async fn wrap(&self, bytes: Vec<u8>, most_enclosed: usize) -> Result<Parcel> {
        if bytes.len() <= most_enclosed {
            return Ok(Parcel::Enclosed(bytes));
        }
        let number = new_number()?;
        self.parcels.put(number.to_string().as_str(), &mut &bytes[..]).await?;
        Ok(Parcel::Stored(number))
    }

    /// `None` once it has been discarded.
    pub async fn unwrap(&self, parcel: &Parcel) -> Result<Option<Vec<u8>>> {
        match parcel {
            Parcel::Enclosed(bytes) => Ok(Some(bytes.clone())),
            Parcel::Stored(number) => read(&self.parcels, &number.to_string()).await,
        }
    }

    /// One that this fails to remove expires.
    pub async fn discard(&self, parcel: &Parcel) {
        if let Parcel::Stored(number) = parcel {
            self.parcels.delete(number.to_string()).await.ok();
        }
    }
}

async fn read(bucket: &ObjectStore, name: &str) -> Result<Option<Vec<u8>>> {
    let mut object = match bucket.get(name).await {
        Err(error) if error.kind() == GetErrorKind::NotFound => return Ok(None),
        found => found?,
    };
    // A reader waits for ever for the rest of an object that is removed under it.
    let mut bytes = Vec::new();
    while bytes.len() < object.info().size {
        ensure!(tokio::time::timeout(SILENCE, object.read_buf(&mut bytes)).await?? > 0, "{name} ends early");
    }
    Ok(Some(bytes))
}
