use fearless_simd::{Level, dispatch};
use rayon::prelude::*;

use crate::{Moves, Tree};

/// Shallower subtrees are not worth handing to another thread.
const SHARED_DEPTH: u8 = 6;

/// The number of move sequences of exactly `depth` plies, on all threads.
pub fn perft<T: Tree>(position: &T, depth: u8) -> u64 {
    match depth {
        0 => 1,
        1 => position.count_moves() as u64,
        2..SHARED_DEPTH => count(Level::new(), position, depth),
        _ => position.listed_moves().par_iter().map(|&step| perft(&position.after(step), depth - 1)).sum(),
    }
}

fn count<T: Tree>(level: Level, position: &T, depth: u8) -> u64 {
    dispatch!(level, _simd => {
        let (mut moves, mut leaves) = (Moves::new(), 0);
        position.moves(&mut moves);
        for &step in &moves {
            let child = position.after(step);
            leaves += if depth == 2 { child.count_moves() as u64 } else { count(level, &child, depth - 1) };
        }
        leaves
    })
}
