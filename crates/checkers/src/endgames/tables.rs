//! Whole slices in memory, at two bits a position, with the positions that have a jump.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use tavola_search::{Moves, Tree};

use super::Slice;
use crate::pieces::Pieces;

pub struct Table(Vec<AtomicU64>);

impl Table {
    pub fn new(slice: Slice) -> Table {
        Table((0..slice.size().div_ceil(32)).map(|_| AtomicU64::new(0)).collect())
    }

    #[inline(always)]
    pub fn get(&self, index: u64) -> i32 {
        (self.0[(index / 32) as usize].load(Relaxed) >> (2 * (index % 32)) & 3) as i32 - 1
    }

    /// Each place is set once. Threads may set neighbouring blocks at the same time.
    pub fn set(&self, start: u64, results: impl Iterator<Item = i32>) {
        let (mut index, mut word) = (start, 0);
        for result in results {
            word |= ((result + 1) as u64) << (2 * (index % 32));
            index += 1;
            if index % 32 == 0 {
                self.0[(index / 32 - 1) as usize].fetch_or(std::mem::take(&mut word), Relaxed);
            }
        }
        if word != 0 {
            self.0[(index / 32) as usize].fetch_or(word, Relaxed);
        }
    }
}

/// By [`Slice::number`].
pub struct Tables(Vec<Option<Table>>);

impl Default for Tables {
    fn default() -> Tables {
        Tables(std::iter::repeat_with(|| None).take(Slice::NUMBERS).collect())
    }
}

impl Tables {
    pub fn add(&mut self, slice: Slice) {
        self.0[slice.number()] = Some(Table::new(slice));
    }

    pub fn remove(&mut self, slice: Slice) {
        self.0[slice.number()] = None;
    }

    #[inline(always)]
    pub fn table(&self, slice: Slice) -> &Table {
        self.0[slice.number()].as_ref().expect("a slice comes after those that it leads to")
    }

    #[inline(always)]
    pub fn result(&self, pieces: &Pieces) -> i32 {
        let slice = Slice::of(pieces);
        if pieces.own == 0 { -1 } else { self.table(slice).get(slice.index(pieces)) }
    }

    /// The result that a position's successors give it.
    #[inline(always)]
    pub fn backed_up(&self, pieces: &Pieces) -> i32 {
        let (mut moves, mut best) = (Moves::new(), -1);
        pieces.moves(&mut moves);
        for &step in &moves {
            best = best.max(-self.result(&pieces.after(step)));
            if best > 0 {
                break;
            }
        }
        best
    }
}
