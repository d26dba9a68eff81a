//! The positions with given numbers of men and kings, and their order.
//!
//! Positions with the same men are one block. Blocks are ordered by the mover's men and then the other side's, each
//! among their 28 squares, so a block in which they overlap is unused. Within a block the kings are ordered among the
//! free squares, the mover's first.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::pieces::Pieces;
use crate::squares::each;

static BINOMIALS: [[u32; 16]; 33] = {
    let (mut table, mut index) = ([[0; 16]; 33], 0);
    while index < 33 * 16 {
        let (n, k) = (index / 16, index % 16);
        table[n][k] = if k == 0 {
            1
        } else if n == 0 {
            0
        } else {
            table[n - 1][k - 1] + table[n - 1][k]
        };
        index += 1;
    }
    table
};

#[inline(always)]
pub fn choose(n: u32, k: u32) -> u64 {
    BINOMIALS[n as usize][k as usize % 16].into()
}

/// A set's place among those of its size, where the squares `taken` do not count.
#[inline(always)]
fn rank(set: u32, taken: u32) -> u64 {
    let mut rank = 0;
    for (square, k) in each(set).zip(1..) {
        rank += choose(((square - 1) & !taken).count_ones(), k);
    }
    rank
}

/// The subsets of `free` with `size` squares, in the order of their ranks.
#[inline(always)]
pub fn subsets(free: u32, size: u32) -> impl Iterator<Item = u32> {
    let lowest = move |size: u32| each(free).take(size as usize).fold(0, |set, square| set | square);
    let mut set = lowest(size);
    (0..choose(free.count_ones(), size)).map(move |_| {
        let current = set;
        // The lowest run of squares gives its top one to the next free square, and the rest fall to the bottom.
        let carried = (set | !free).wrapping_add(set & set.wrapping_neg()) & free;
        set = carried | lowest(size - carried.count_ones().min(size));
        current
    })
}

/// The mover's, then the other side's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Slice {
    pub men: [u32; 2],
    pub kings: [u32; 2],
}

impl Slice {
    pub const NUMBERS: usize = 13usize.pow(4);

    #[inline(always)]
    pub fn of(pieces: &Pieces) -> Slice {
        let count = |kind: u32| [(pieces.own & kind).count_ones(), (pieces.other & kind).count_ones()];
        Slice { men: count(!pieces.kings), kings: count(pieces.kings) }
    }

    /// Those with an empty side too.
    pub(super) fn all_of(pieces: u32) -> impl Iterator<Item = Slice> {
        let sides = move |own: u32| {
            let other = pieces - own;
            (0..=own).flat_map(move |men| {
                (0..=other).map(move |theirs| Slice { men: [men, theirs], kings: [own - men, other - theirs] })
            })
        };
        (pieces.saturating_sub(12)..=pieces.min(12)).flat_map(sides)
    }

    /// Each comes after all that its captures and crownings lead to, and those of one material come together.
    pub fn up_to(pieces: u32) -> impl Iterator<Item = Slice> {
        let mut slices: Vec<Slice> =
            (2..=pieces).flat_map(Slice::all_of).filter(|slice| slice.material().0 > 0).collect();
        slices.sort_by_key(|&slice| {
            (slice.pieces(), slice.material(), slice.men[0] + slice.men[1], slice.min(slice.turned()), slice)
        });
        slices.into_iter()
    }

    pub fn pieces(self) -> u32 {
        self.men.iter().chain(&self.kings).sum()
    }

    /// The pieces of the side with fewer, and of the other.
    pub fn material(self) -> (u32, u32) {
        let [own, other] = [0, 1].map(|side| self.men[side] + self.kings[side]);
        (own.min(other), own.max(other))
    }

    pub fn turned(self) -> Slice {
        Slice { men: [self.men[1], self.men[0]], kings: [self.kings[1], self.kings[0]] }
    }

    /// Below [`NUMBERS`](Self::NUMBERS).
    #[inline(always)]
    pub fn number(self) -> usize {
        (((self.men[0] * 13 + self.men[1]) * 13 + self.kings[0]) * 13 + self.kings[1]) as usize
    }

    #[inline(always)]
    pub fn block_size(self) -> u64 {
        let free = 32 - self.men[0] - self.men[1];
        choose(free, self.kings[0]) * choose(free - self.kings[0], self.kings[1])
    }

    /// With the unused blocks.
    pub fn size(self) -> u128 {
        u128::from(choose(28, self.men[0]) * choose(28, self.men[1])) * u128::from(self.block_size())
    }

    /// Both sides' men in each block, in order.
    pub fn blocks(self) -> impl Iterator<Item = [u32; 2]> {
        subsets(u32::MAX >> 4, self.men[0])
            .flat_map(move |own| subsets(u32::MAX >> 4, self.men[1]).map(move |other| [own, other.reverse_bits()]))
    }

    /// The index of the first position with these men.
    #[inline(always)]
    pub fn block_start(self, [own, other]: [u32; 2]) -> u64 {
        (rank(own, 0) * choose(28, self.men[1]) + rank(other.reverse_bits(), 0)) * self.block_size()
    }

    #[inline(always)]
    pub fn place_in_block(self, pieces: &Pieces) -> u64 {
        let (men, own_kings) = (!pieces.empty() & !pieces.kings, pieces.own & pieces.kings);
        let others = choose(32 - self.men[0] - self.men[1] - self.kings[0], self.kings[1]);
        rank(own_kings, men) * others + rank(pieces.other & pieces.kings, men | own_kings)
    }

    #[inline(always)]
    pub fn index(self, pieces: &Pieces) -> u64 {
        self.block_start([pieces.own & !pieces.kings, pieces.other & !pieces.kings]) + self.place_in_block(pieces)
    }

    /// Visits the positions of a used block, in order.
    #[inline(always)]
    pub fn each_in_block(self, [own, other]: [u32; 2], mut visit: impl FnMut(Pieces)) {
        for own_kings in subsets(!(own | other), self.kings[0]) {
            for other_kings in subsets(!(own | other | own_kings), self.kings[1]) {
                visit(Pieces::new(own | own_kings, other | other_kings, own_kings | other_kings));
            }
        }
    }
}

impl fmt::Display for Slice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}K {}M against {}K {}M", self.kings[0], self.men[0], self.kings[1], self.men[1])
    }
}
