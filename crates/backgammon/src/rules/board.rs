//! Where the checkers are. Each side numbers the points its own way and moves from 24 down to 1.

use std::fmt;

use serde::{Deserialize, Serialize};

pub const OFF: u8 = 0;
pub const BAR: u8 = 25;
pub const CHECKERS: u8 = 15;

/// One player's checkers, counted by place: off, points 1 to 24, the bar. There are always 15.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[repr(align(32))]
#[serde(try_from = "[u8; 25]", into = "[u8; 25]")]
pub struct Side([u8; 32]);

/// A possible position, seen by the player whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "(Side, Side)", into = "(Side, Side)")]
pub struct Board {
    pub(crate) mover: Side,
    pub(crate) opponent: Side,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum BoardError {
    #[error("one side has {0} checkers, and the most is 15")]
    TooManyCheckers(u32),
    #[error("both colours have checkers on the mover's {0} point")]
    SharedPoint(u8),
    #[error("neither side has a checker on the board")]
    Empty,
}

/// How much a game is won by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum Win {
    Single,
    Gammon,
    Backgammon,
}

impl Win {
    pub const ALL: [Win; 3] = [Win::Single, Win::Gammon, Win::Backgammon];

    /// What the cube is multiplied by.
    pub fn points(self) -> u32 {
        self as u32 + 1
    }
}

impl fmt::Display for Win {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["single game", "gammon", "backgammon"][*self as usize])
    }
}

/// One checker on each place, so that moving is two vector additions.
static ONE_CHECKER: [Side; 32] = {
    let mut sides = [Side([0; 32]); 32];
    let mut place = 0;
    while place < 32 {
        sides[place].0[place] = 1;
        place += 1;
    }
    sides
};

impl Side {
    pub const START: Side = {
        let mut counts = [0; 32];
        (counts[24], counts[13], counts[8], counts[6]) = (2, 5, 3, 5);
        Side(counts)
    };

    /// From the counts on points 1 to 24 and the bar. The other checkers are off.
    pub fn new(counts: [u8; 25]) -> Result<Side, BoardError> {
        let total: u32 = counts.iter().map(|&count| u32::from(count)).sum();
        let mut side = Side([0; 32]);
        side.0[0] = u32::from(CHECKERS).checked_sub(total).ok_or(BoardError::TooManyCheckers(total))? as u8;
        side.0[1..=25].copy_from_slice(&counts);
        Ok(side)
    }

    #[inline(always)]
    pub fn on(&self, place: u8) -> u8 {
        self.0[usize::from(place % 32)]
    }

    /// By place, padded with zeros.
    #[inline(always)]
    pub fn counts(&self) -> &[u8; 32] {
        &self.0
    }

    #[inline(always)]
    pub fn pips(&self) -> u16 {
        self.0.iter().zip(0u16..).map(|(&count, place)| u16::from(count) * place).sum()
    }

    /// A bit for each of points 1 to 24 and the bar that holds at least `count` checkers.
    #[inline(always)]
    pub fn holding(&self, count: u8) -> u32 {
        const BYTES: u64 = 0x0101_0101_0101_0101;
        let mut mask = 0;
        for (index, word) in self.0.as_chunks().0.iter().enumerate() {
            // The addition carries into a byte's top bit; the multiplication gathers those bits.
            let tops = (u64::from_le_bytes(*word) + BYTES * u64::from(0x80 - count)) & (BYTES << 7);
            mask |= ((tops.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u32) << (8 * index);
        }
        mask & !1
    }

    /// The place farthest from home that holds a checker.
    #[inline(always)]
    pub fn rearmost(&self) -> u8 {
        (self.holding(1) | 1).ilog2() as u8
    }

    /// `from` must hold a checker.
    #[inline(always)]
    pub(crate) fn shift(&mut self, from: u8, to: u8) {
        let (from, to) = (&ONE_CHECKER[usize::from(from % 32)], &ONE_CHECKER[usize::from(to % 32)]);
        for place in 0..32 {
            self.0[place] = self.0[place] - from.0[place] + to.0[place];
        }
    }
}

/// Renumbers a mask of places for the other player, whose bar becomes bit 0.
#[inline(always)]
pub(crate) fn mirrored(mask: u32) -> u32 {
    mask.reverse_bits() >> 6
}

/// Bits 1 to 24.
pub(crate) const POINTS: u32 = (1 << BAR) - 2;

impl Board {
    pub const START: Board = Board { mover: Side::START, opponent: Side::START };

    pub fn new(mover: Side, opponent: Side) -> Result<Board, BoardError> {
        match mover.holding(1) & mirrored(opponent.holding(1)) {
            0 if mover.on(OFF) == CHECKERS && opponent.on(OFF) == CHECKERS => Err(BoardError::Empty),
            0 => Ok(Board { mover, opponent }),
            shared => Err(BoardError::SharedPoint(shared.trailing_zeros() as u8)),
        }
    }

    /// From the opponent's bar, the mover's points 1 to 24, and the mover's bar. The mover's checkers are positive.
    pub fn from_signed_counts(counts: [i8; 26]) -> Result<Board, BoardError> {
        let side = |place_of: fn(usize) -> usize, sign: i8| {
            Side::new(std::array::from_fn(|index| match counts[place_of(index + 1)] {
                count if index == 24 || count.signum() == sign => count.unsigned_abs(),
                _ => 0,
            }))
        };
        Board::new(side(|place| place, 1)?, side(|place| 25 - place, -1)?)
    }

    pub fn signed_counts(&self) -> [i8; 26] {
        let in_play = |side: &Side, place: usize| if place == 0 { 0 } else { side.0[place].cast_signed() };
        std::array::from_fn(|place| in_play(&self.mover, place) - in_play(&self.opponent, 25 - place))
    }

    pub fn mover(&self) -> &Side {
        &self.mover
    }

    pub fn opponent(&self) -> &Side {
        &self.opponent
    }

    /// The same position with the other player to move.
    #[inline(always)]
    pub fn flipped(&self) -> Board {
        Board { mover: self.opponent, opponent: self.mover }
    }

    /// Whether a checker can still be hit or blocked.
    #[inline(always)]
    pub fn has_contact(&self) -> bool {
        self.mover.rearmost() + self.opponent.rearmost() > BAR
    }

    #[inline(always)]
    pub fn is_over(&self) -> bool {
        self.mover.on(OFF) == CHECKERS || self.opponent.on(OFF) == CHECKERS
    }

    /// A hash that is the same on every machine.
    #[inline(always)]
    pub fn fingerprint(&self) -> u64 {
        let words = self.mover.0.as_chunks().0.iter().zip(self.opponent.0.as_chunks().0);
        // A count fits in half a byte, so both sides share each word.
        let packed = words.map(|(own, other)| u64::from_le_bytes(*own) | u64::from_le_bytes(*other) << 4);
        packed.fold(0x243f_6a88_85a3_08d3, |hash, word| {
            let product = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
            product as u64 ^ (product >> 64) as u64
        })
    }

    /// What the mover loses if the game ends with their checkers where they are.
    pub fn loss_as_it_stands(&self) -> Win {
        match self.mover.rearmost() {
            _ if self.mover.on(OFF) > 0 => Win::Single,
            19.. => Win::Backgammon,
            _ => Win::Gammon,
        }
    }

    /// Moves one of the mover's checkers, hitting a blot, whatever the dice and the direction.
    /// `None` if there is no checker to move or the opponent holds the point.
    pub fn with_checker_moved(&self, from: u8, to: u8) -> Option<Board> {
        let defenders = if (1..BAR).contains(&to) { self.opponent.on(BAR - to) } else { 0 };
        if from > BAR || to > BAR || self.mover.on(from) == 0 || defenders > 1 {
            return None;
        }
        let mut board = *self;
        board.mover.shift(from, to);
        if defenders == 1 {
            board.opponent.shift(BAR - to, BAR);
        }
        Some(board)
    }
}

impl TryFrom<[u8; 25]> for Side {
    type Error = BoardError;

    fn try_from(counts: [u8; 25]) -> Result<Side, BoardError> {
        Side::new(counts)
    }
}

impl From<Side> for [u8; 25] {
    fn from(side: Side) -> [u8; 25] {
        std::array::from_fn(|index| side.0[index + 1])
    }
}

impl TryFrom<(Side, Side)> for Board {
    type Error = BoardError;

    fn try_from((mover, opponent): (Side, Side)) -> Result<Board, BoardError> {
        Board::new(mover, opponent)
    }
}

impl From<Board> for (Side, Side) {
    fn from(board: Board) -> (Side, Side) {
        (board.mover, board.opponent)
    }
}
