//! Sets of the 32 dark squares. Bit 0 is square 1, and up is away from it.

pub const FIRST_ROW: u32 = 0xf;
pub const LAST_ROW: u32 = FIRST_ROW << 28;
const EVEN_ROWS: u32 = 0x0f0f_0f0f;
const ODD_ROWS: u32 = !EVEN_ROWS;

/// Up and left, up and right, down and left, down and right. Opposite ones add up to 3.
pub type Way = usize;
pub const WAYS: [Way; 4] = [0, 1, 2, 3];

#[inline(always)]
pub const fn step(squares: u32, way: Way) -> u32 {
    match way {
        0 => (squares & EVEN_ROWS) << 4 | (squares & 0xe0e0_e0e0) << 3,
        1 => (squares & 0x0707_0707) << 5 | (squares & ODD_ROWS) << 4,
        2 => (squares & EVEN_ROWS) >> 4 | (squares & 0xe0e0_e0e0) >> 5,
        _ => (squares & 0x0707_0707) >> 3 | (squares & ODD_ROWS) >> 4,
    }
}

#[inline(always)]
pub const fn step_back(squares: u32, way: Way) -> u32 {
    step(squares, 3 - way)
}

#[inline(always)]
pub const fn up(squares: u32) -> u32 {
    step(squares, 0) | step(squares, 1)
}

#[inline(always)]
pub const fn down(squares: u32) -> u32 {
    step(squares, 2) | step(squares, 3)
}

#[inline(always)]
pub const fn around(squares: u32) -> u32 {
    up(squares) | down(squares)
}

/// The set of these square numbers.
pub const fn numbered(numbers: &[u32]) -> u32 {
    match numbers {
        [] => 0,
        [first, rest @ ..] => 1 << (*first - 1) | numbered(rest),
    }
}

/// Each square as a set of its own, lowest first.
#[inline(always)]
pub fn each(mut squares: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = squares & squares.wrapping_neg();
        squares ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

#[inline(always)]
pub const fn count(squares: u32) -> i32 {
    squares.count_ones() as i32
}

/// The sum of the squares' rows, counted from 0.
#[inline(always)]
pub const fn advancement(squares: u32) -> i32 {
    count(squares & ODD_ROWS) + 2 * count(squares & 0xff00_ff00) + 4 * count(squares & 0xffff_0000)
}

/// Of a square's bit, on the whole board.
pub const fn row_and_column(bit: u32) -> (u32, u32) {
    (bit / 4, 2 * (bit % 4) + 1 - bit / 4 % 2)
}
