//! The last few empty squares, with no table and no sorting. Each function answers whether the mover's margin is above
//! `alpha`, which is odd, with a bound on the side of the answer.

use fearless_simd::Simd;
use tavola_search::ones;

use crate::bits::{CORNERS, around, flips};
use crate::rules::Discs;

const QUARTERS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];
/// Below any margin.
pub const NO_MOVE: i32 = -99;

/// The quarters that have an odd number of empty squares. Moving there tends to get the last move there.
#[inline(always)]
pub fn odd_quarters(empty: u64) -> u64 {
    QUARTERS.iter().fold(0, |odd, quarter| odd | (quarter * u64::from((empty & quarter).count_ones() % 2)))
}

#[inline(always)]
fn one_left<S: Simd>(simd: S, discs: Discs, square: u8, alpha: i32) -> i32 {
    let level = 2 * discs.own.count_ones() as i32 - 63;
    match flips(simd, discs.own, discs.other, square).count_ones() as i32 {
        0 if level + level.signum() < alpha => level + level.signum(),
        0 => match flips(simd, discs.other, discs.own, square).count_ones() as i32 {
            0 => level + level.signum(),
            lost => level - 1 - 2 * lost,
        },
        won => level + 1 + 2 * won,
    }
}

/// Tries `$squares` in order, for the mover and if need be for the other side.
macro_rules! try_in_turn {
    ($simd:ident, $discs:ident, $alpha:ident, $nodes:ident, $squares:expr, |$child:ident, $bound:ident, $index:ident| $answer:expr) => {{
        *$nodes += 1;
        let (mut discs, mut alpha, mut sign) = ($discs, $alpha, 1);
        loop {
            let mut best = NO_MOVE;
            for ($index, square) in $squares.into_iter().enumerate() {
                let flipped = flips($simd, discs.own, discs.other, square);
                if flipped != 0 {
                    let ($child, $bound) = (discs.flipping(square, flipped), -alpha);
                    best = best.max(-$answer);
                    if best > alpha {
                        break;
                    }
                }
            }
            match (best, sign) {
                (NO_MOVE, 1) => (discs, alpha, sign) = (discs.passed(), -alpha, -1),
                (NO_MOVE, _) => break $discs.margin(),
                _ => break sign * best,
            }
        }
    }};
}

#[inline(always)]
fn two_left<S: Simd>(simd: S, discs: Discs, squares: [u8; 2], alpha: i32, nodes: &mut u64) -> i32 {
    try_in_turn!(simd, discs, alpha, nodes, squares, |child, bound, index| one_left(
        simd,
        child,
        squares[1 - index],
        bound
    ))
}

#[inline(always)]
fn three_left<S: Simd>(simd: S, discs: Discs, [a, b, c]: [u8; 3], alpha: i32, nodes: &mut u64) -> i32 {
    // A square alone in its quarter goes first.
    let together = |a: u8, b: u8| (a ^ b) & 0o44 == 0;
    let [a, b, c] = if together(a, b) {
        [c, a, b]
    } else if together(a, c) {
        [b, a, c]
    } else {
        [a, b, c]
    };
    let rest = [[b, c], [a, c], [a, b]];
    try_in_turn!(simd, discs, alpha, nodes, [a, b, c], |child, bound, index| two_left(
        simd,
        child,
        rest[index],
        bound,
        nodes
    ))
}

/// For four empty squares or fewer.
#[inline(always)]
pub fn few_left<S: Simd>(simd: S, discs: Discs, alpha: i32, nodes: &mut u64) -> i32 {
    let (empty, odd) = (discs.empty(), odd_quarters(discs.empty()));
    let risky = around(CORNERS) & !CORNERS;
    // The four kinds are laid out one after another, in the order in which to try them.
    let (mut squares, mut count) = ([0; 4], 0);
    for kind in [odd & !risky, odd & risky, !odd & !risky, !odd & risky] {
        for square in ones(empty & kind) {
            squares[count % 4] = square;
            count += 1;
        }
    }
    let [a, b, c, d] = squares;
    if count < 4 {
        return simd.vectorize(
            #[inline(always)]
            || match count {
                0 => discs.margin(),
                1 => one_left(simd, discs, a, alpha),
                2 => two_left(simd, discs, [a, b], alpha, nodes),
                _ => three_left(simd, discs, [a, b, c], alpha, nodes),
            },
        );
    }
    let rest = [[b, c, d], [a, c, d], [a, b, d], [a, b, c]];
    try_in_turn!(simd, discs, alpha, nodes, squares, |child, bound, index| three_left(
        simd,
        child,
        rest[index],
        bound,
        nodes
    ))
}
