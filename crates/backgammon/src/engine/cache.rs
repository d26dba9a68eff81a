//! The main net's latest answers. Different rolls often reach one position, and each depth revisits the last one's.

use super::Chances;
use crate::rules::Board;

const BITS: u32 = 13;

/// Each board has one slot, by its hash. Two boards share a whole hash once in 2⁵¹ look-ups.
pub struct Cache(Vec<(u64, Chances)>);

impl Cache {
    pub fn new() -> Cache {
        Cache(vec![(0, Chances::default()); 1 << BITS])
    }

    #[inline(always)]
    pub fn get_or_insert_with(&mut self, board: &Board, judge: impl FnOnce() -> Chances) -> Chances {
        let hash = hash(board);
        let slot = &mut self.0[(hash >> (64 - BITS)) as usize];
        if slot.0 != hash {
            *slot = (hash, judge());
        }
        slot.1
    }
}

#[inline(always)]
fn hash(board: &Board) -> u64 {
    let words = board.mover().counts().as_chunks().0.iter().zip(board.opponent().counts().as_chunks().0);
    // A count fits in half a byte, so both sides share each word.
    let packed = words.map(|(own, other)| u64::from_le_bytes(*own) | u64::from_le_bytes(*other) << 4);
    packed.fold(0x243f_6a88_85a3_08d3, |hash, word| {
        let product = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
        product as u64 ^ (product >> 64) as u64
    })
}
