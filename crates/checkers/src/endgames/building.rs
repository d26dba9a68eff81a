//! Building, verifying and counting, as one job. A batch is a slice and its mirror, worked on by all threads.

use std::sync::Mutex;

use fearless_simd::{Level, dispatch};
use rayon::prelude::*;
use serde::Serialize;
use tavola_jobs::{Job, Progress, Round};
use tavola_strategy::{Fault, Rules};

use super::runs::{Encoder, Runs};
use super::tables::Tables;
use super::{Endgames, Slice, file, retrograde};
use crate::pieces::Pieces;
use crate::rules::Checkers;

/// A little under what five pieces measure, on one core of a 2025 server.
const POSITIONS_A_SECOND: f64 = 14e6;
const POSITIONS_A_BYTE: f64 = 80.0;

/// What a build will take.
#[derive(Serialize)]
pub struct Needs {
    pub positions: f64,
    pub disk_bytes: f64,
    pub memory_bytes: f64,
    pub seconds: f64,
}

impl Needs {
    pub fn of(pieces: u32, threads: usize) -> Needs {
        let slices: Vec<Slice> = Slice::up_to(pieces).collect();
        let positions = slices.iter().map(|slice| slice.positions() as f64).sum();
        let table_bytes = |slices: &[Slice]| slices.iter().map(|slice| slice.size() as f64 / 4.0).sum::<f64>();
        let (fewer, most) = slices.split_at(slices.partition_point(|slice| slice.pieces() < pieces));
        let largest_material = most.chunk_by(|a, b| a.material() == b.material()).map(table_bytes).fold(0.0, f64::max);
        // Two states and a piece of news for each position of a block, of which a slice with no men has only one.
        let scratch = |slice: &Slice| {
            26.0 * slice.block_size() as f64 * if slice.men == [0, 0] { 1.0 } else { threads.min(28) as f64 }
        };
        let disk_bytes = positions / POSITIONS_A_BYTE;
        let memory_bytes =
            table_bytes(fewer) + largest_material + slices.iter().map(scratch).fold(0.0, f64::max) + disk_bytes;
        Needs { positions, disk_bytes, memory_bytes, seconds: positions / POSITIONS_A_SECOND / threads as f64 }
    }
}

type Keeper = Box<dyn Fn(&[u8]) -> Result<(), Fault> + Send + Sync>;

pub enum Task {
    /// Solves the slices that are missing, and hands over each one's entry for the file.
    Build(Keeper),
    /// Checks every position against its successors.
    Verify,
    Count,
}

pub struct Workshop {
    endgames: Endgames,
    task: Task,
    tables: Mutex<Tables>,
}

/// Results are the mover's wins, draws and losses.
#[derive(Clone, Debug, Serialize)]
pub struct SliceReport {
    #[serde(flatten)]
    pub slice: Slice,
    pub results: [u64; 3],
    /// Where neither side has a jump.
    pub quiet: [u64; 3],
    pub bytes: usize,
}

pub struct Building {
    /// The first of each slice and its mirror.
    slices: Vec<Slice>,
    planned: usize,
    pub reports: Vec<SliceReport>,
    pub failure: Option<Fault>,
}

impl Workshop {
    pub fn new(endgames: Endgames, task: Task) -> Workshop {
        Workshop { endgames, task, tables: Mutex::default() }
    }

    fn work_on(&self, slice: Slice) -> Result<Vec<SliceReport>, Fault> {
        let (pair, tables) = (
            &[slice, slice.turned()][..1 + usize::from(slice != slice.turned())],
            &mut *self.tables.lock().expect("no batch panics"),
        );
        let is_done_with =
            |other: &Slice| other.pieces() == self.endgames.pieces && other.material() != slice.material();
        Slice::up_to(self.endgames.pieces).filter(is_done_with).for_each(|other| tables.remove(other));
        pair.iter().for_each(|&slice| tables.add(slice));
        match pair.iter().map(|&slice| self.endgames.slice(slice)).collect::<Option<Vec<_>>>() {
            Some(stored) => {
                pair.iter().zip(stored).for_each(|(&slice, stored)| expand(slice, &stored.unpack(), tables))
            }
            None => retrograde::solve(slice, tables),
        }
        // Encoded side by side but kept in order, so that the file is the same on any number of threads.
        let new_entry = |&slice: &Slice| {
            let is_new = self.endgames.slice(slice).is_none();
            is_new.then(|| file::entry(slice, &dispatch!(Level::new(), _simd => encode(slice, tables))))
        };
        let entries: Vec<_> = pair.par_iter().map(new_entry).collect();
        let report = |(&slice, entry): (&Slice, Option<Vec<u8>>)| {
            let mut bytes = self.endgames.slice(slice).map(file::Stored::bytes);
            match (&self.task, entry) {
                (Task::Build(keep), Some(entry)) => bytes = keep(&entry).map(|()| Some(entry.len()))?,
                (Task::Verify, _) => verify(slice, tables)?,
                _ => {}
            }
            let [results, quiet] = if let Task::Count = self.task { tally(slice, tables) } else { [[0; 3]; 2] };
            Ok(SliceReport { slice, results, quiet, bytes: bytes.unwrap_or(0) })
        };
        pair.iter().zip(entries).map(report).collect()
    }
}

fn used_blocks(slice: Slice) -> impl ParallelIterator<Item = [u32; 2]> {
    slice.blocks().filter(|men| men[0] & men[1] == 0).collect::<Vec<_>>().into_par_iter()
}

/// Fills a table from the file, and works out the positions with a jump.
fn expand(slice: Slice, runs: &Runs, tables: &Tables) {
    used_blocks(slice).for_each_init(Vec::new, |results: &mut Vec<i8>, men| {
        let mut next = runs.reader(slice.block_start(men));
        dispatch!(Level::new(), _simd => slice.each_in_block(men, #[inline(always)] |pieces| {
            let stored = next();
            results.push(if pieces.jumpers() == 0 { stored } else { tables.backed_up(&pieces) } as i8);
        }));
        tables.table(slice).set(slice.block_start(men), results.drain(..).map(i32::from));
    });
}

#[inline(always)]
fn encode(slice: Slice, tables: &Tables) -> Vec<u8> {
    let (mut encoder, table) = (Encoder::default(), tables.table(slice));
    for men in slice.blocks() {
        if men[0] & men[1] != 0 {
            encoder.skip(slice.block_size());
            continue;
        }
        let mut index = slice.block_start(men);
        slice.each_in_block(
            men,
            #[inline(always)]
            |pieces| {
                encoder.push((pieces.jumpers() == 0).then(|| table.get(index)));
                index += 1;
            },
        );
    }
    encoder.finish()
}

/// Visits each position of a block with its result.
#[inline(always)]
fn each_result(slice: Slice, men: [u32; 2], tables: &Tables, mut visit: impl FnMut(Pieces, i32)) {
    let (mut index, table) = (slice.block_start(men), tables.table(slice));
    dispatch!(Level::new(), _simd => slice.each_in_block(men, #[inline(always)] |pieces| {
        visit(pieces, table.get(index));
        index += 1;
    }));
}

fn verify(slice: Slice, tables: &Tables) -> Result<(), Fault> {
    let wrong = used_blocks(slice).find_map_first(|men| {
        let mut wrong = None;
        each_result(
            slice,
            men,
            tables,
            #[inline(always)]
            |pieces, result| {
                if pieces.jumpers() == 0 && tables.backed_up(&pieces) != result {
                    wrong = Some(pieces);
                }
            },
        );
        wrong
    });
    let named = |pieces| Checkers::for_black(pieces).write_position();
    wrong.map_or(Ok(()), |pieces| {
        Err(Fault::new(format!("in the slice {slice}, {} disagrees with its successors", named(pieces))))
    })
}

fn tally(slice: Slice, tables: &Tables) -> [[u64; 3]; 2] {
    let of_block = |men| {
        let mut counts = [[0; 3]; 2];
        each_result(
            slice,
            men,
            tables,
            #[inline(always)]
            |pieces, result| {
                counts[0][(1 - result) as usize] += 1;
                counts[1][(1 - result) as usize] += u64::from(pieces.jumpers() == 0 && pieces.turned().jumpers() == 0);
            },
        );
        counts
    };
    used_blocks(slice)
        .map(of_block)
        .reduce(|| [[0; 3]; 2], |a, b| [0, 1].map(|kind| [0, 1, 2].map(|result| a[kind][result] + b[kind][result])))
}

impl Building {
    pub fn new(workshop: &Workshop) -> Building {
        let slices = Slice::up_to(workshop.endgames.pieces).filter(|&slice| slice <= slice.turned()).collect();
        Building { slices, planned: 0, reports: Vec::new(), failure: None }
    }
}

impl Job for Building {
    type Context = Workshop;
    type Snapshot = Slice;
    type Output = Result<Vec<SliceReport>, Fault>;

    fn plan(&mut self) -> Option<Round<Slice>> {
        let slice = *self.slices.get(self.planned).filter(|_| self.failure.is_none())?;
        self.planned += 1;
        Some(Round { snapshot: slice, batches: 0..1 })
    }

    fn run(workshop: &Workshop, slice: &Slice, _: u64) -> Self::Output {
        workshop.work_on(*slice)
    }

    fn fold(&mut self, outputs: Vec<Self::Output>) {
        for output in outputs {
            match output {
                Ok(reports) => self.reports.extend(reports),
                Err(fault) => drop(self.failure.get_or_insert(fault)),
            }
        }
    }

    fn progress(&self) -> Progress {
        let with_mirror = |&slice: &Slice| slice.positions() as u64 * (1 + u64::from(slice != slice.turned()));
        let done = self.reports.iter().map(|report| report.slice.positions() as u64).sum();
        let detail = self.reports.last().map_or(String::new(), |report| report.slice.to_string());
        Progress { done, total: self.slices.iter().map(with_mirror).sum(), unit: "positions", detail }
    }
}
