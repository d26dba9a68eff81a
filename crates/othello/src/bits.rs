//! Legal squares and flips, four directions at a time. Bit 0 is `a1` and bit 7 is `h1`.

use fearless_simd::{prelude::*, u64x4};

pub const CORNERS: u64 = 0x8100_0000_0000_0081;
pub const SIDE_COLUMNS: u64 = 0x8181_8181_8181_8181;
const STRIDES: [u64; 4] = [1, 8, 9, 7];

/// For each square, the squares beyond it in each direction: those of higher bits, then those of lower ones.
pub static RAYS: [[[u64; 4]; 2]; 64] = {
    let steps = [(0, 1), (1, 0), (1, 1), (1, -1)];
    let (mut rays, mut index) = ([[[0; 4]; 2]; 64], 0);
    while index < 64 * 8 * 7 {
        let (square, way, lane, distance) = (index / 56, index / 28 % 2, index / 7 % 4, index as i32 % 7 + 1);
        let length = if way == 0 { distance } else { -distance };
        let (row, column) = (square as i32 / 8 + length * steps[lane].0, square as i32 % 8 + length * steps[lane].1);
        if row >= 0 && row < 8 && column >= 0 && column < 8 {
            rays[square][way][lane] |= 1 << (8 * row + column);
        }
        index += 1;
    }
    rays
};

#[inline(always)]
fn union<S: Simd>(lanes: u64x4<S>) -> u64 {
    let (low, high) = lanes.split();
    let half = low | high;
    half[0] | half[1]
}

#[inline(always)]
pub fn legal_squares<S: Simd>(simd: S, own: u64, other: u64) -> u64 {
    let stride = u64x4::simd_from(simd, STRIDES);
    let double = stride + stride;
    let inner =
        u64x4::splat(simd, other) & u64x4::simd_from(simd, [!SIDE_COLUMNS, u64::MAX, !SIDE_COLUMNS, !SIDE_COLUMNS]);
    let starts = u64x4::splat(simd, own);
    let (mut up, mut down) = (inner & (starts << stride), inner & (starts >> stride));
    up |= inner & (up << stride);
    down |= inner & (down >> stride);
    let pairs_up = inner & (inner << stride);
    let pairs_down = pairs_up >> stride;
    for _ in 0..2 {
        up |= pairs_up & (up << double);
        down |= pairs_down & (down >> double);
    }
    union((up << stride) | (down >> stride)) & !(own | other)
}

/// None, if the square is not legal.
#[inline(always)]
pub fn flips<S: Simd>(simd: S, own: u64, other: u64, square: u8) -> u64 {
    let [up, down] = RAYS[usize::from(square) % 64];
    let (up, down, stride) =
        (u64x4::simd_from(simd, up), u64x4::simd_from(simd, down), u64x4::simd_from(simd, STRIDES));
    let (own, open, none) = (u64x4::splat(simd, own), u64x4::splat(simd, !other), u64x4::splat(simd, 0));

    // Upwards, subtracting one marks all below the first square that is not the opponent's.
    let stops = up & open;
    let below = stops - u64x4::splat(simd, 1);
    let upwards = (stops & !below & own).simd_eq(none).select(none, below & !stops & up);

    // Downwards, that square is smeared along the ray.
    let mut beyond = down & open;
    beyond |= beyond >> stride;
    beyond |= beyond >> (stride + stride);
    beyond |= beyond >> (stride << 2);
    let downwards = (beyond & !(beyond >> stride) & own).simd_eq(none).select(none, down & !beyond);
    union(upwards | downwards)
}

/// The squares next to any of these.
#[inline(always)]
pub fn around(bits: u64) -> u64 {
    let row = bits | bits << 1 & 0xfefe_fefe_fefe_fefe | bits >> 1 & 0x7f7f_7f7f_7f7f_7f7f;
    row | row << 8 | row >> 8
}

/// Some of the discs that can never be flipped: each of their four lines is full, ends there, or has such a disc
/// of their own next to them.
#[inline(always)]
pub fn stable<S: Simd>(simd: S, discs: u64, occupied: u64) -> u64 {
    const RIM: u64 = 0xff81_8181_8181_81ff;
    let stride = u64x4::simd_from(simd, STRIDES);
    let (left, right) = (0xfefe_fefe_fefe_fefe, 0x7f7f_7f7f_7f7f_7f7f);
    let mut may_rise = u64x4::simd_from(simd, [left, u64::MAX, left, right]);
    let mut may_sink = u64x4::simd_from(simd, [right, u64::MAX, right, left]);
    let (mut unfilled, mut reach) = (u64x4::splat(simd, !occupied), stride);
    for _ in 0..3 {
        unfilled |= (unfilled << reach) & may_rise | (unfilled >> reach) & may_sink;
        may_rise &= may_rise << reach;
        may_sink &= may_sink >> reach;
        reach += reach;
    }
    let exposed = unfilled & !u64x4::simd_from(simd, [SIDE_COLUMNS, 0xff00_0000_0000_00ff, RIM, RIM]);
    let mut stable = 0;
    loop {
        let known = u64x4::splat(simd, stable);
        let more = discs & !union(exposed & !((known << stride) | (known >> stride)));
        if more == stable {
            return stable;
        }
        stable = more;
    }
}
