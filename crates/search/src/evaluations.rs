//! One thread's recent evaluations. It changes no result, only the time taken.

use std::cell::Cell;

use crate::{Judge, Score, Tree};

const MOST_BYTES: usize = 2 << 20;

/// Each entry holds the top 48 bits of a key above a score.
pub struct Evaluations(Vec<Cell<u64>>);

impl Evaluations {
    pub fn new<J: Judge>(bytes: usize) -> Evaluations {
        let entries = (bytes.min(MOST_BYTES) / size_of::<u64>()).next_power_of_two();
        Evaluations(vec![Cell::new(0); if J::STYLE.keeps_evaluations { entries } else { 0 }])
    }

    #[inline(always)]
    pub fn of<J: Judge>(&self, judge: &J, position: &J::Position) -> Score {
        if !J::STYLE.keeps_evaluations {
            return judge.evaluate(position);
        }
        let key = position.key();
        let entry = &self.0[key as usize & (self.0.len() - 1)];
        if (entry.get() ^ key) >> 16 != 0 {
            entry.set(key & !0xffff | u64::from(judge.evaluate(position) as u16));
        }
        (entry.get() as i16).into()
    }
}
