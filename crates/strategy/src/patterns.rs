//! Turning parts of bitboards into places in tables of weights. Boards have eight bits to a row.

/// Each number of up to ten bits, read in base 3.
static BASE_THREE: [u16; 1024] = {
    let (mut table, mut bits) = ([0; 1024], 1);
    while bits < 1024 {
        table[bits] = 3 * table[bits / 2] + bits as u16 % 2;
        bits += 1;
    }
    table
};

/// Up to ten cells, each empty or one side's, as a number below 3 to that power.
#[inline(always)]
pub fn ternary(own: u64, other: u64) -> usize {
    usize::from(BASE_THREE[own as usize % 1024]) + 2 * usize::from(BASE_THREE[other as usize % 1024])
}

/// The nine cells of the corner at bit 0.
#[inline(always)]
pub fn three_by_three(bits: u64) -> u64 {
    ((bits & 0x07_0707) * 0x0421) >> 10 & 0x1ff
}

/// Exchanges rows and columns.
#[inline(always)]
pub fn transposed(mut bits: u64) -> u64 {
    for (distance, mask) in [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0x0000_0000_f0f0_f0f0)] {
        let changed = (bits ^ bits >> distance) & mask;
        bits ^= changed | changed << distance;
    }
    bits
}
