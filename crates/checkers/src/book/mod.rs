//! The opening book: searched positions, each with its best few moves. A move that leads to another of them is worth
//! what that one is, so the book knows more than any one search.

mod growing;

use std::collections::BTreeMap;
use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};
use tavola_core::Random;
use tavola_search::{Score, Tree};
use tavola_strategy::Fault;

pub use growing::{Growing, Mistake, Scholar};

use crate::engine::MAN;
use crate::pieces::{Move, Pieces};
use crate::squares::advancement;

const MAGIC: &[u8] = b"tavola book 1\n";
const MAX_UNPACKED_BYTES: u64 = 1 << 30;
/// Moves this close to the best are played too: within a ballot's three moves, where most are sound, and after them.
const VARIETY: [Score; 2] = [MAN / 4, MAN / 25];
/// A line that ends this badly is taken to lose.
pub const LOSING: Score = -3 * MAN / 5;

/// A move by its place in the position's list, with its score by the search and by the book.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Entry {
    place: u8,
    searched: i16,
    #[serde(skip)]
    backed_up: i16,
    #[serde(skip)]
    goes_on: bool,
}

/// It holds only positions with no king, so it has no cycles.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Book(BTreeMap<Pieces, Vec<Entry>>);

fn rows_gone(pieces: &Pieces) -> i32 {
    advancement(pieces.own) + advancement(pieces.other.reverse_bits())
}

impl Book {
    pub fn read(bytes: &[u8]) -> Result<Book, Fault> {
        let packed = bytes
            .strip_prefix(MAGIC)
            .ok_or_else(|| Fault::new("this is not an opening book that this program can read"))?;
        let mut body = Vec::new();
        let book = GzDecoder::new(packed)
            .take(MAX_UNPACKED_BYTES)
            .read_to_end(&mut body)
            .ok()
            .and_then(|_| postcard::from_bytes::<Book>(&body).ok());
        let is_sound = |(pieces, entries): (&Pieces, &Vec<Entry>)| {
            entries.iter().map(|entry| usize::from(entry.place)).max().is_some_and(|place| place < pieces.count_moves())
        };
        let mut book = book
            .filter(|book| book.0.iter().all(is_sound))
            .ok_or_else(|| Fault::new("the opening book is damaged or truncated"))?;
        book.back_up();
        Ok(book)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut packer = GzEncoder::new(MAGIC.to_vec(), Compression::best());
        let body = postcard::to_stdvec(self).expect("a book is plain data");
        packer.write_all(&body).and_then(|()| packer.finish()).expect("memory can be written")
    }

    pub fn positions(&self) -> usize {
        self.0.len()
    }

    /// Each move takes a piece or advances a man, so this order has every position after those that it leads to.
    fn back_up(&mut self) {
        let mut positions: Vec<(&Pieces, &mut Vec<Entry>)> = self.0.iter_mut().collect();
        positions.sort_by_cached_key(|(pieces, _)| (pieces.count(), -rows_gone(pieces)));
        let mut values = std::collections::HashMap::with_capacity(positions.len());
        for (pieces, entries) in positions {
            let moves = pieces.listed_moves();
            for entry in entries.iter_mut() {
                let later: Option<&i16> = values.get(&pieces.after(moves[usize::from(entry.place)]).key());
                (entry.backed_up, entry.goes_on) = (later.map_or(entry.searched, |value| -value), later.is_some());
            }
            entries.sort_by_key(|entry| (-entry.backed_up, entry.place));
            values.insert(pieces.key(), entries[0].backed_up);
        }
    }

    /// The moves that it knows, best first, with their scores.
    pub fn moves(&self, pieces: &Pieces) -> Vec<(Move, Score)> {
        let moves = pieces.listed_moves();
        self.0
            .get(pieces)
            .into_iter()
            .flatten()
            .map(|entry| (moves[usize::from(entry.place)], entry.backed_up.into()))
            .collect()
    }

    /// One of the best where the book goes on. At its edge a search knows better, and may choose any move that is not
    /// known to lose.
    pub fn candidates(&self, pieces: &Pieces, random: &mut Random) -> Option<Vec<Move>> {
        let (entries, known) = (self.0.get(pieces)?, self.moves(pieces));
        let best = known[0].1;
        if best <= LOSING {
            return None;
        }
        if entries[0].goes_on {
            let is_early = pieces.count() == Pieces::START.count() && rows_gone(pieces) < rows_gone(&Pieces::START) + 3;
            let least = best - VARIETY[usize::from(!is_early)];
            let good = entries
                .iter()
                .zip(&known)
                .filter(|(entry, (_, score))| entry.goes_on && *score >= least && *score > LOSING);
            let good: Vec<Move> = good.map(|(_, &(step, _))| step).collect();
            return Some(vec![good[random.below(good.len())]]);
        }
        let loses = |step: &Move| known.iter().any(|(bad, score)| bad == step && *score <= LOSING);
        Some(pieces.listed_moves().into_iter().filter(|step| !loses(step)).collect())
    }
}
