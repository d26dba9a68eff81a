use serde::{Deserialize, Serialize};
use tavola_jobs::{Coordinator, Job, Labourer, Progress, Round, Run, Runner};

/// Each batch depends on the state at its planning, and the fold on the order, so any slip shows in `hash`.
#[derive(Default, Serialize, Deserialize)]
struct Chain {
    planned: u64,
    folded: u64,
    hash: u64,
}

impl Job for Chain {
    type Context = u64;
    type Snapshot = u64;
    type Output = u64;

    fn plan(&mut self) -> Option<Round<u64>> {
        let batches = self.planned..100.min(self.planned + 7);
        self.planned = batches.end;
        (!batches.is_empty()).then_some(Round { snapshot: self.hash, batches })
    }

    fn run(salt: &u64, snapshot: &u64, batch: u64) -> u64 {
        (snapshot ^ batch).wrapping_mul(*salt)
    }

    fn fold(&mut self, outputs: Vec<u64>) {
        for output in outputs {
            (self.hash, self.folded) = (self.hash.rotate_left(5) ^ output, self.folded + 1);
        }
    }

    fn progress(&self) -> Progress {
        Progress { done: self.folded, total: 100, unit: "batches", detail: String::new() }
    }
}

#[test]
fn any_number_of_threads_gives_one_result() {
    let results = [1, 2, 7].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let job = pool.install(|| Run::new(Chain::default()).finish(&31));
        (job.folded, job.hash)
    });
    assert_eq!(results, [(100, results[0].1); 3]);
}

#[test]
fn resuming_after_every_round_changes_nothing() {
    let mut run = Run::new(Chain::default());
    while run.step(&31) {
        run = Run::from_checkpoint(&run.to_checkpoint("chain 1"), "chain 1").unwrap();
    }
    assert_eq!(run.job().hash, Run::new(Chain::default()).finish(&31).hash);
}

#[test]
fn a_damaged_or_foreign_checkpoint_is_never_used() {
    let mut run = Run::new(Chain::default());
    run.step(&31);
    let bytes = run.to_checkpoint("chain 1");
    let refusal = |bytes: &[u8], kind| Run::<Chain>::from_checkpoint(bytes, kind).err().map(|error| error.to_string());
    for place in 0..bytes.len() {
        let mut flipped = bytes.clone();
        flipped[place] ^= 1;
        assert!(refusal(&flipped, "chain 1").is_some() && refusal(&bytes[..place], "chain 1").is_some());
    }
    assert!(refusal(&bytes, "other 1").unwrap().contains("\"chain 1\""));
}

#[test]
fn batches_run_elsewhere_give_the_same_result_wherever_the_job_is_saved() {
    let reloaded =
        |coordinator: Coordinator<Chain>| Coordinator::from_checkpoint(&coordinator.to_checkpoint("c"), "c").unwrap();
    let (mut coordinator, mut runner) = (Coordinator::new(Chain::default()), Runner::<Chain>::new(31));
    while coordinator.round().is_some() {
        coordinator = reloaded(coordinator);
        coordinator.fold();
        coordinator = reloaded(coordinator);
        let round = coordinator.round().unwrap();
        runner.enter_round(&round.snapshot).unwrap();
        let outputs: Vec<_> = round.batches.clone().map(|batch| runner.run(batch).unwrap()).collect();
        assert!(coordinator.deliver(&outputs[1..]).is_err());
        coordinator.deliver(&outputs).unwrap();
        coordinator = reloaded(coordinator);
    }
    coordinator.fold();
    assert_eq!((coordinator.job().folded, coordinator.job().hash), (100, Run::new(Chain::default()).finish(&31).hash));
}
