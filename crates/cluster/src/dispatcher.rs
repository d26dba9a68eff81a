//! The coordinator's side.

use std::ops::Range;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use async_nats::jetstream::consumer::{PullConsumer, pull};
use futures_util::StreamExt;
use futures_util::future::try_join_all;
use tavola_core::Stop;
use tavola_jobs::{Executor, Round};
use tokio::runtime::Runtime;
use tokio::time::timeout;

use crate::depot::{Depot, ENCLOSED_SNAPSHOT, new_number};
use crate::messages::{Hash, Manifest, Outcome, Parcel, Task, encode};
use crate::{Access, Commission, Notice, roll_call};

/// After this long with no result, it sees whether it is to stop and whether the server is still there.
const LULL: Duration = Duration::from_secs(3);
const LULLS_WITHOUT_A_SERVER: u32 = 5;
const PUBLISHED_AT_ONCE: usize = 256;

/// Has one job's rounds run by the workers.
pub struct Dispatcher {
    /// First, since it must go while the runtime is there.
    line: Line,
    runtime: Runtime,
}

struct Line {
    depot: Depot,
    job: u64,
    manifest: Hash,
    consumer: PullConsumer,
    outcomes: Option<pull::Stream>,
    stop: Stop,
    round: u64,
    out: Round<Parcel>,
}

pub(crate) fn runtime() -> Result<Runtime> {
    Ok(tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?)
}

impl Dispatcher {
    /// `stop` ends the wait for a round, once no results are coming in.
    pub fn connect(access: &Access, version: &str, commission: Commission, stop: Stop, notice: Notice) -> Result<Self> {
        let runtime = runtime()?;
        let line = runtime.block_on(async {
            let depot = Depot::open(access.connect().await?, version).await?;
            let mut manifest = Manifest { brief: commission.brief, files: Vec::new() };
            for (name, bytes) in commission.files {
                let hash = depot.keep(&bytes).await.with_context(|| format!("cannot store {name} on the server"))?;
                manifest.files.push((name, hash));
            }
            let (job, manifest) = (new_number()?, depot.keep(&encode(&manifest)).await?);
            let consumer = depot.outcomes(job).await?;
            let outcomes = Some(consumer.messages().await?);
            tokio::spawn(roll_call::call(depot.client.clone(), version.into(), notice));
            let out = Round { snapshot: Parcel::Enclosed(Vec::new()), batches: 0..0 };
            anyhow::Ok(Line { depot, job, manifest, consumer, outcomes, stop, round: 0, out })
        })?;
        Ok(Dispatcher { line, runtime })
    }
}

impl Executor for Dispatcher {
    type Error = anyhow::Error;

    fn send(&mut self, round: Round<Vec<u8>>) -> Result<()> {
        self.runtime.block_on(self.line.send(round)).context("cannot queue batches on the NATS server")
    }

    fn collect(&mut self) -> Result<Vec<Vec<u8>>> {
        self.runtime.block_on(self.line.collect())
    }
}

impl Drop for Dispatcher {
    fn drop(&mut self) {
        self.runtime.block_on(async {
            self.line.outcomes = None;
            timeout(LULL, self.line.depot.close(self.line.job)).await.ok();
        });
    }
}

impl Line {
    async fn send(&mut self, Round { snapshot, batches }: Round<Vec<u8>>) -> Result<()> {
        self.round += 1;
        self.out = Round { snapshot: self.depot.wrap(snapshot, ENCLOSED_SNAPSHOT).await?, batches: batches.clone() };
        let Line { depot, job, manifest, round, out, .. } = &*self;
        let publish = async |batch| {
            let task = Task { job: *job, manifest: *manifest, round: *round, snapshot: out.snapshot.clone(), batch };
            anyhow::Ok(depot.jetstream.publish(depot.tasks_subject(), encode(&task).into()).await?.await?)
        };
        for some in batches.collect::<Vec<_>>().chunks(PUBLISHED_AT_ONCE) {
            try_join_all(some.iter().copied().map(&publish)).await?;
        }
        Ok(())
    }

    async fn collect(&mut self) -> Result<Vec<Vec<u8>>> {
        let Range { start, end } = self.out.batches;
        let (mut outputs, mut missing) = (vec![None; (end - start) as usize], end - start);
        while missing > 0 {
            let Outcome { round, batch, output } = self.next_outcome().await?;
            let place = batch.checked_sub(start).and_then(|place| outputs.get_mut(place as usize));
            if let Some(place) = place.filter(|place| round == self.round && place.is_none()) {
                let parcel =
                    output.as_ref().map_err(|cause| anyhow!("a worker could not run batch {batch}: {cause}"))?;
                *place = Some(self.depot.unwrap(parcel).await?.context("a result is gone from the NATS server")?);
                missing -= 1;
            }
            if let Ok(parcel) = &output {
                self.depot.discard(parcel).await;
            }
        }
        self.depot.discard(&self.out.snapshot).await;
        Ok(outputs.into_iter().flatten().collect())
    }

    async fn next_outcome(&mut self) -> Result<Outcome> {
        let (outcomes, mut failures) = (self.outcomes.as_mut().expect("it goes only at the end"), 0);
        loop {
            match timeout(LULL, outcomes.next()).await {
                Ok(Some(Ok(message))) => {
                    // Should this be lost, the result comes again and is ignored.
                    message.ack().await.ok();
                    return postcard::from_bytes(&message.payload).context("a worker's result is damaged");
                }
                Ok(None) => failures = LULLS_WITHOUT_A_SERVER,
                Ok(Some(Err(_))) | Err(_) => {
                    ensure!(!self.stop.is_due(), "stopped while waiting for workers; the last checkpoint stands");
                    let is_there = matches!(timeout(LULL, self.consumer.info()).await, Ok(Ok(_)));
                    failures = if is_there { 0 } else { failures + 1 };
                }
            }
            ensure!(failures < LULLS_WITHOUT_A_SERVER, "the NATS server is gone, or has lost this job's queue");
        }
    }
}
