//! How many positions there are.

use super::Slice;
use super::slice::choose;

pub const MAX_PIECES: u32 = 24;

impl Slice {
    /// A man stands anywhere but on the row that would crown it.
    pub fn positions(self) -> u128 {
        let choose = |n: u32, k: u32| u128::from(choose(n, k));
        let Slice { men: [own, other], kings } = self;
        // By the number of the mover's men on their first row, where no opposing man can be.
        let men: u128 = (0..=own.min(4))
            .map(|home| choose(4, home) * choose(24, own - home) * choose(28 - (own - home), other))
            .sum();
        men * choose(32 - own - other, kings[0]) * choose(32 - own - other - kings[0], kings[1])
    }
}

/// Of exactly this many pieces, as Chinook's authors count: with one side to move, and with the positions in which a
/// side has no pieces.
pub fn published_count(pieces: u32) -> u128 {
    Slice::all_of(pieces).map(Slice::positions).sum()
}
