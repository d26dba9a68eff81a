//! Who wins a game that has no draws and no repetitions, by depth-first search to the end.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use arrayvec::ArrayVec;
use fearless_simd::{Level, dispatch};
use rayon::prelude::*;

use crate::{Judge, Limits, Meter, MoveOf, Moves, Tree};

/// An entry is a key's upper bits, then the logarithm of the work behind it, then whether the mover wins.
const KEY_SHIFT: u32 = 7;
/// Within this many plies of the root, further threads take the moves in another order.
const SHUFFLED_PLIES: usize = 12;

pub struct Proof<Move> {
    pub wins: bool,
    /// A winning move, or in a lost position the likeliest.
    pub best: Option<Move>,
    pub nodes: u64,
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

struct Prover<'a, J: Judge> {
    judge: &'a J,
    table: &'a [Bucket],
    meter: Meter,
    thread: usize,
    level: Level,
}

/// `None` if the limits ended it. Moves are tried in the order of their `promise`.
pub fn prove<J: Judge>(judge: &J, position: &J::Position, limits: &Limits) -> Option<Proof<MoveOf<J>>> {
    // A small table first, so that an easy position does not wait for a large one.
    let quick = Limits { nodes: limits.nodes.min(200_000), megabytes: 1, threads: 1, ..limits.clone() };
    let mut nodes = 0;
    [&quick, limits].into_iter().find_map(|limits| {
        let table: Vec<Bucket> =
            (0..(limits.megabytes << 20) / size_of::<Bucket>()).map(|_| Bucket::default()).collect();
        let limits = Limits { stop: limits.stop.child(), ..limits.clone() };
        let attempt = |thread| {
            let mut prover = Prover { judge, table: &table, meter: Meter::new(&limits), thread, level: Level::new() };
            let answer = prover.root(position);
            limits.stop.request();
            (answer, prover.meter.nodes)
        };
        let attempts: Vec<_> = (0..limits.threads).into_par_iter().with_max_len(1).map(attempt).collect();
        nodes += attempts.iter().map(|(_, nodes)| nodes).sum::<u64>();
        attempts.into_iter().find_map(|(answer, _)| answer).map(|(wins, best)| Proof { wins, best, nodes })
    })
}

impl<J: Judge> Prover<'_, J> {
    fn root(&mut self, position: &J::Position) -> Option<(bool, Option<MoveOf<J>>)> {
        let mut moves = position.listed_moves();
        if moves.is_empty() {
            return Some((self.judge.final_score(position) > 0, None));
        }
        moves.sort_by_cached_key(|&step| -self.judge.promise(position, step, i32::MAX));
        for &step in &moves {
            let child = position.after(step);
            if !self.known(&child).or_else(|| self.wins(&child, 1))? {
                return Some((true, Some(step)));
            }
        }
        Some((false, Some(moves[0])))
    }

    fn bucket(&self, key: u64) -> &[AtomicU64; 4] {
        &self.table[((u64::from(key as u32) * self.table.len() as u64) >> 32) as usize].0
    }

    #[inline(always)]
    fn known(&self, position: &J::Position) -> Option<bool> {
        self.judge.settled(position).map(|score| score > 0).or_else(|| {
            let key = position.key();
            let mut entries = self.bucket(key).iter().map(|entry| entry.load(Relaxed));
            entries.find(|entry| entry >> KEY_SHIFT == key >> KEY_SHIFT).map(|entry| entry & 1 == 1)
        })
    }

    fn wins(&mut self, position: &J::Position, ply: usize) -> Option<bool> {
        let nodes_before = self.meter.nodes;
        if self.meter.tick() {
            return None;
        }
        let wins = dispatch!(self.level, _simd => self.has_winning_move(position, ply))?;
        let (key, work) = (position.key(), u64::from((self.meter.nodes - nodes_before).ilog2()));
        let cheapest = self.bucket(key).iter().min_by_key(|entry| entry.load(Relaxed) % (1 << KEY_SHIFT));
        cheapest?.store(key >> KEY_SHIFT << KEY_SHIFT | work << 1 | u64::from(wins), Relaxed);
        Some(wins)
    }

    #[inline(always)]
    fn has_winning_move(&mut self, position: &J::Position, ply: usize) -> Option<bool> {
        let mut moves = Moves::new();
        position.moves(&mut moves);
        if moves.is_empty() {
            return Some(self.judge.final_score(position) > 0);
        }
        let mut open = ArrayVec::<(i32, MoveOf<J>), 255>::new();
        for &step in &moves {
            match self.known(&position.after(step)) {
                Some(false) => return Some(true),
                Some(true) => {}
                None => open.push((0, step)),
            }
        }
        if open.len() > 1 {
            for (order, step) in &mut open {
                *order = -self.judge.promise(position, *step, i32::MAX);
            }
            open.sort_unstable_by_key(|&(order, _)| order);
        }
        // A position whose first move has failed is probably lost, so threads share out the rest.
        if ply < SHUFFLED_PLIES && open.len() > 2 {
            let turn = self.thread * (ply + 1) % (open.len() - 1);
            open[1..].rotate_right(turn);
        }
        for (index, &(_, step)) in open.iter().enumerate() {
            let child = position.after(step);
            // The search of an earlier move, or another thread, may have settled it since.
            if !(index > 0).then(|| self.known(&child)).flatten().or_else(|| self.wins(&child, ply + 1))? {
                return Some(true);
            }
        }
        Some(false)
    }
}
