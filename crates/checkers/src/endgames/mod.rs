//! Win, loss and draw for every position of few pieces. A result is 1, 0 or −1 for the mover, with no rule of forty
//! moves. `docs/checkers.md` describes the file.

mod building;
mod census;
mod file;
mod retrograde;
mod runs;
mod slice;
mod tables;

use tavola_search::Tree;
use tavola_strategy::Fault;

pub use building::{Building, Needs, SliceReport, Task, Workshop};
pub use census::{MAX_PIECES, published_count};
pub use file::{Partial, heading};
pub use slice::Slice;

use crate::pieces::Pieces;
use file::Stored;

pub struct Endgames {
    pieces: u32,
    /// By [`Slice::number`].
    slices: Vec<Option<Box<Stored>>>,
}

impl Endgames {
    /// Checks every slice's checksum. Each is unpacked when first asked about.
    pub fn read(bytes: &[u8]) -> Result<Endgames, Fault> {
        let Partial { endgames, flaw, .. } = Partial::read(bytes)?;
        let missing = Slice::up_to(endgames.pieces).find(|slice| endgames.slice(*slice).is_none());
        let missing = missing.map(|slice| Fault::new(format!("the endgame database is truncated: it lacks {slice}")));
        flaw.or(missing).map_or(Ok(endgames), Err)
    }

    pub fn pieces(&self) -> u32 {
        self.pieces
    }

    fn slice(&self, slice: Slice) -> Option<&Stored> {
        self.slices.get(slice.number())?.as_deref()
    }

    /// `None` for more pieces, and where the mover has a jump.
    #[inline(always)]
    pub fn stored(&self, pieces: &Pieces) -> Option<i32> {
        if pieces.count() > self.pieces || pieces.jumpers() != 0 {
            return None;
        }
        let slice = Slice::of(pieces);
        Some(if pieces.own == 0 { -1 } else { self.slice(slice)?.runs().get(slice.index(pieces)) })
    }

    /// Of a position with few enough pieces.
    pub fn result(&self, pieces: &Pieces) -> i32 {
        let after_jumps = || pieces.listed_moves().iter().map(|&jump| -self.result(&pieces.after(jump))).max();
        self.stored(pieces).or_else(after_jumps).unwrap_or(-1)
    }
}
