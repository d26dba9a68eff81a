//! The worker's side. It keeps what it fetches in memory, and touches no file.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, RwLock};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use async_nats::jetstream::consumer::PullConsumer;
use async_nats::jetstream::{AckKind, Message};
use futures_util::StreamExt;
use serde::Serialize;
use tavola_core::Stop;
use tavola_jobs::Labourer;
use tokio::runtime::Runtime;

use crate::depot::{Depot, SILENCE, outcomes_subject};
use crate::messages::{Hash, Manifest, Outcome, Task, encode};
use crate::{Access, Commission, Notice, dispatcher, roll_call};

/// How long one request for a batch waits, and so how soon an idle worker stops.
const PULL: Duration = Duration::from_secs(1);
const JOBS_KEPT: usize = 8;
/// A batch that has ended this many workers is given up, before it ends them all.
const MAX_DELIVERIES: i64 = 10;

/// Makes the runner of a job, or refuses it.
pub type Hire = fn(Commission) -> Result<Hired>;
pub type Hired = Box<dyn Labourer + Send + Sync>;

#[derive(Default, Serialize)]
pub struct Worked {
    pub batches: u64,
    pub rounds: u64,
    /// Within batches, over all threads.
    pub seconds: f64,
    pub files_fetched: u64,
}

struct KnownJob {
    manifest: Hash,
    files: Vec<(Hash, Arc<[u8]>)>,
    /// With the job and round whose snapshot it has.
    labourer: RwLock<(Option<(u64, u64)>, Hired)>,
}

/// Why a batch has no output.
enum Setback {
    /// The coordinator is told.
    Refusal(anyhow::Error),
    /// The batch is left for NATS to deliver again.
    Network(anyhow::Error),
}

struct Worker<'a> {
    runtime: &'a Runtime,
    depot: Depot,
    hire: Hire,
    /// The latest last.
    jobs: Mutex<VecDeque<Arc<KnownJob>>>,
    worked: Mutex<Worked>,
}

/// Runs batches on each of rayon's threads until `stop`. It outlasts the server's absence.
pub fn work(access: &Access, version: &str, hire: Hire, stop: &Stop, notice: Notice) -> Result<Worked> {
    let runtime = dispatcher::runtime()?;
    let depot = runtime.block_on(async { Depot::open(access.connect().await?, version).await })?;
    let tasks = runtime.block_on(depot.tasks())?;
    runtime.spawn(roll_call::answer(depot.client.clone(), version.into(), notice));
    notice(&format!("version {version} is ready; threads: {}", rayon::current_num_threads()));
    let worker = Worker { runtime: &runtime, depot, hire, jobs: Mutex::default(), worked: Mutex::default() };
    rayon::broadcast(|thread| {
        let mut was_well = true;
        while !stop.is_due() {
            let turn = worker.take_a_turn(&tasks);
            if let Err(error) = &turn {
                if was_well && thread.index() == 0 {
                    notice(&format!("{error:#}; trying again"));
                }
                std::thread::sleep(PULL);
                // The server may have come back empty.
                let Depot { client, version, .. } = &worker.depot;
                runtime.block_on(async { Depot::open(client.clone(), version).await?.tasks().await }).ok();
            }
            was_well = turn.is_ok();
        }
    });
    // The last acknowledgements must be out.
    runtime.block_on(async { tokio::time::timeout(PULL, worker.depot.client.flush()).await.ok() });
    Ok(worker.worked.into_inner().expect("no count panics"))
}

impl Worker<'_> {
    fn take_a_turn(&self, tasks: &PullConsumer) -> Result<()> {
        let pull = async { anyhow::Ok(tasks.batch().max_messages(1).expires(PULL).messages().await?.next().await) };
        let Some(message) = self.runtime.block_on(pull)? else { return Ok(()) };
        let message = Arc::new(message.map_err(|error| anyhow!(error))?);
        let heartbeat = self.runtime.spawn(keep_claiming(message.clone()));
        let answered = self.answer(&message);
        heartbeat.abort();
        answered.and_then(|()| self.runtime.block_on(message.ack()).map_err(|error| anyhow!(error)))
    }

    fn answer(&self, message: &Message) -> Result<()> {
        // What is no task has nobody to tell.
        let Ok(task) = postcard::from_bytes::<Task>(&message.payload) else { return Ok(()) };
        let is_cursed = message.info().is_ok_and(|info| info.delivered > MAX_DELIVERIES);
        let output = match is_cursed {
            true => Err(Setback::Refusal(anyhow!("{MAX_DELIVERIES} workers took it, and none finished"))),
            false => self.run(&task),
        };
        self.runtime.block_on(async {
            let output = match output {
                Ok(bytes) => Ok(self.depot.wrap(bytes, self.depot.enclosed_output()).await?),
                Err(Setback::Refusal(cause)) => Err(format!("{cause:#}")),
                Err(Setback::Network(error)) => return Err(error),
            };
            let outcome = encode(&Outcome { round: task.round, batch: task.batch, output });
            self.depot.jetstream.publish(outcomes_subject(task.job), outcome.into()).await?.await?;
            Ok(())
        })
    }

    fn run(&self, task: &Task) -> Result<Vec<u8>, Setback> {
        let (job, round) = (self.job(&task.manifest)?, Some((task.job, task.round)));
        if job.labourer.read().expect("no writer panics").0 != round {
            let mut entered = job.labourer.write().expect("no writer panics");
            if entered.0 != round {
                let snapshot = self.needed(self.depot.unwrap(&task.snapshot))?;
                guarded(|| Ok(entered.1.enter_round(&snapshot)?))?;
                entered.0 = round;
                self.count(|worked| worked.rounds += 1);
            }
        }
        let entered = job.labourer.read().expect("no writer panics");
        if entered.0 != round {
            // Another thread has a batch of another round.
            drop(entered);
            return self.run(task);
        }
        let started = Instant::now();
        let output = guarded(|| Ok(entered.1.run(task.batch)?))?;
        self.count(|worked| {
            worked.batches += 1;
            worked.seconds += started.elapsed().as_secs_f64();
        });
        Ok(output)
    }

    fn job(&self, hash: &Hash) -> Result<Arc<KnownJob>, Setback> {
        let mut jobs = self.jobs.lock().expect("hiring is guarded");
        let job = match jobs.iter().position(|job| job.manifest == *hash).and_then(|place| jobs.remove(place)) {
            Some(job) => job,
            None => Arc::new(self.learn(hash, &jobs)?),
        };
        jobs.push_back(job.clone());
        if jobs.len() > JOBS_KEPT {
            jobs.pop_front();
        }
        Ok(job)
    }

    fn learn(&self, hash: &Hash, known: &VecDeque<Arc<KnownJob>>) -> Result<KnownJob, Setback> {
        let manifest = self.needed(self.depot.fetch(hash))?;
        let Manifest { brief, files: wanted } = guarded(|| Ok(postcard::from_bytes(&manifest)?))?;
        let (mut commission, mut files) = (Commission { brief, files: Vec::new() }, Vec::new());
        for (name, hash) in wanted {
            let bytes = match known.iter().flat_map(|job| &job.files).find(|(other, _)| *other == hash) {
                Some((_, bytes)) => bytes.clone(),
                None => {
                    self.count(|worked| worked.files_fetched += 1);
                    self.needed(self.depot.fetch(&hash))?.into()
                }
            };
            commission.files.push((name, bytes.clone()));
            files.push((hash, bytes));
        }
        Ok(KnownJob { manifest: *hash, files, labourer: RwLock::new((None, guarded(|| (self.hire)(commission))?)) })
    }

    fn needed(&self, fetch: impl Future<Output = Result<Option<Vec<u8>>>>) -> Result<Vec<u8>, Setback> {
        let bytes = self.runtime.block_on(fetch).map_err(Setback::Network)?;
        bytes.context("part of the job is missing or damaged on the NATS server").map_err(Setback::Refusal)
    }

    fn count(&self, change: impl FnOnce(&mut Worked)) {
        change(&mut self.worked.lock().expect("no count panics"));
    }
}

/// One bad job must not end the worker.
fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Result<T, Setback> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(anyhow!("it panicked"))).map_err(Setback::Refusal)
}

async fn keep_claiming(message: Arc<Message>) {
    loop {
        tokio::time::sleep(SILENCE / 4).await;
        message.ack_with(AckKind::Progress).await.ok();
    }
}
