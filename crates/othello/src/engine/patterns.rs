//! A learned weight for every way to fill each line and corner, at each stage of the game, after Buro's Logistello.

use fearless_simd::{Level, dispatch};
use tavola_strategy::{ternary, three_by_three, transposed};

use crate::rules::Discs;

const STAGES: usize = 8;
/// The cells of each pattern, in the order of [`features`].
const CELLS: [u32; 11] = [10, 9, 8, 8, 8, 8, 8, 7, 6, 5, 4];
/// Where each pattern's weights begin within a stage's, and then those of both sides' mobility and of the empty squares.
const STARTS: [usize; 12] = {
    let (mut starts, mut pattern) = ([0; 12], 0);
    while pattern < 11 {
        starts[pattern + 1] = starts[pattern] + 3usize.pow(CELLS[pattern]);
        pattern += 1;
    }
    starts
};
const MOST_MOVES: usize = 20;
const STAGE: usize = STARTS[11] + 2 * (MOST_MOVES + 1) + 64;
pub const WEIGHTS: usize = STAGES * STAGE;

/// The diagonal that starts this many columns along the first row.
#[inline(always)]
fn diagonal(bits: u64, offset: u32) -> u64 {
    ((bits >> offset) & (0x8040_2010_0804_0201 & u64::MAX >> (8 * offset))).wrapping_mul(0x0101_0101_0101_0101) >> 56
}

/// The board turned by none to three quarters, and then the mirror images of those.
#[inline(always)]
fn views(bits: u64) -> [u64; 8] {
    let (across, half) = (transposed(bits), bits.reverse_bits());
    let half_across = across.reverse_bits();
    [
        bits,
        across.swap_bytes(),
        half,
        half_across.swap_bytes(),
        across,
        bits.swap_bytes(),
        half_across,
        half.swap_bytes(),
    ]
}

#[inline(always)]
pub fn features(discs: &Discs, mut add: impl FnMut(usize, i32)) {
    let empties = discs.empty().count_ones() as usize;
    // The last stage is the longest, since the solver has taken over by then.
    let base = STAGE * (empties.saturating_sub(8) / 6).min(STAGES - 1);
    let (own, other) = (views(discs.own), views(discs.other));
    macro_rules! pattern {
        ($number:expr, $views:expr, $cells:expr) => {
            for view in 0..$views {
                add(base + STARTS[$number] + ternary($cells(own[view]), $cells(other[view])), 1);
            }
        };
    }
    // An edge with its two X-squares, the corner's 3×3 and 2×4, the inner rows, and the diagonals.
    pattern!(0, 4, |bits: u64| bits & 0xff | bits >> 1 & 0x100 | bits >> 5 & 0x200);
    pattern!(1, 4, three_by_three);
    pattern!(2, 8, |bits: u64| bits & 0x0f | bits >> 4 & 0xf0);
    for row in 1..4 {
        pattern!(2 + row, 4, |bits: u64| bits >> (8 * row) & 0xff);
    }
    pattern!(6, 2, |bits| diagonal(bits, 0));
    for offset in 1..5 {
        pattern!(6 + offset as usize, 4, |bits| diagonal(bits, offset));
    }
    let mobility = dispatch!(Level::new(), simd => [discs.squares(simd), discs.passed().squares(simd)]);
    for (side, squares) in mobility.into_iter().enumerate() {
        add(base + STARTS[11] + side * (MOST_MOVES + 1) + MOST_MOVES.min(squares.count_ones() as usize), 1);
    }
    add(base + STAGE - 64 + empties % 64, 1);
}
