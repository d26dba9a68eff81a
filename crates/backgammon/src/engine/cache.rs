//! The main net's latest answers. Different rolls often reach one position, and each depth revisits the last one's.

use super::Chances;
use crate::rules::Board;

const BITS: u32 = 13;

/// Each board has one slot, by its hash. Two boards share a whole hash once in 2⁵¹ look-ups.
#[derive(Default)]
pub struct Cache(Vec<(u64, Chances)>);

impl Cache {
    #[inline(always)]
    pub fn get_or_insert_with(&mut self, board: &Board, judge: impl FnOnce() -> Chances) -> Chances {
        // Some evaluators never ask.
        self.0.resize(1 << BITS, (0, Chances::default()));
        let hash = board.fingerprint();
        let slot = &mut self.0[(hash >> (64 - BITS)) as usize];
        if slot.0 != hash {
            *slot = (hash, judge());
        }
        slot.1
    }
}
