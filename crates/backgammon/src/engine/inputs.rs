//! How a board is shown to a net. Stored nets depend on every number here: a change needs a new variant of [`Inputs`].

use fearless_simd::prelude::*;
use fearless_simd::u8x32;
use serde::{Deserialize, Serialize};
use tavola_net::ONE;

use super::features;
use crate::rules::{BAR, Board, OFF};

/// Off, 24 points and the bar.
const PLACES: usize = 26;
const RAW: usize = 2 * 4 * PLACES;
const ON_POINTS: usize = 2 * 4 * 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Inputs {
    /// For the mover and then the opponent, four runs of 26 places: one checker or more, two, three, half the excess.
    Raw,
    /// The raw inputs, then shots, blockades and the race.
    Features,
    /// The same runs over the 24 points alone, then the square roots of each side's checkers on the bar and off.
    Classic,
}

impl Inputs {
    /// Room for any of them.
    pub const ROOM: usize = RAW + features::COUNT;
    /// About how many are not zero in the middle of a game.
    pub const ACTIVE: usize = 48;

    pub fn count(self) -> usize {
        match self {
            Inputs::Raw => RAW,
            Inputs::Features => RAW + features::COUNT,
            Inputs::Classic => ON_POINTS + 4,
        }
    }

    /// Returns the inputs in units of [`ONE`], padded to whole vectors with values that no net reads.
    #[inline(always)]
    pub fn encode<'a, S: Simd>(self, simd: S, board: &Board, room: &'a mut [i16; Inputs::ROOM]) -> &'a [i16] {
        if self == Inputs::Classic {
            encode_runs::<S, 1, 24>(simd, board, room);
            for (index, side) in [board.mover(), board.opponent()].into_iter().enumerate() {
                room[ON_POINTS + 2 * index] = root(side.on(BAR));
                room[ON_POINTS + 2 * index + 1] = root(side.on(OFF));
            }
        } else {
            encode_runs::<S, 0, PLACES>(simd, board, room);
        }
        if self == Inputs::Features {
            features::encode(simd, board, room.last_chunk_mut().expect("the room includes the features"));
        }
        &room[..self.count().next_multiple_of(32)]
    }
}

#[inline(always)]
fn root(count: u8) -> i16 {
    (f32::from(count).sqrt() * f32::from(ONE)) as i16
}

/// Runs of `LENGTH` places from `FIRST`. Each is stored as 32 lanes, and the next overwrites the spare ones.
#[inline(always)]
fn encode_runs<S: Simd, const FIRST: usize, const LENGTH: usize>(
    simd: S,
    board: &Board,
    room: &mut [i16; Inputs::ROOM],
) {
    for (index, side) in [board.mover(), board.opponent()].into_iter().enumerate() {
        let (low, high) = u8x32::from_slice(simd, side.counts()).shift_elements_left::<FIRST>(0).widen();
        let counts = low.combine(high).cast_signed() * ONE;
        let runs = [
            counts.min(ONE),
            (counts - ONE).max(0).min(ONE),
            (counts - 2 * ONE).max(0).min(ONE),
            (counts - 3 * ONE).max(0) >> 1,
        ];
        for (run, inputs) in runs.into_iter().enumerate() {
            inputs.store_slice(&mut room[(4 * index + run) * LENGTH..][..32]);
        }
    }
}
