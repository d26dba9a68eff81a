use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// One of the two places at a table. `First` is the left column of a record and White in the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Seat; 2] = [Seat::First, Seat::Second];

    pub fn other(self) -> Seat {
        match self {
            Seat::First => Seat::Second,
            Seat::Second => Seat::First,
        }
    }
}

/// One value for each seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct BySeat<T> {
    pub first: T,
    pub second: T,
}

impl<T> BySeat<T> {
    pub fn new(first: T, second: T) -> Self {
        BySeat { first, second }
    }

    pub fn from_fn(mut value: impl FnMut(Seat) -> T) -> Self {
        BySeat::new(value(Seat::First), value(Seat::Second))
    }

    /// Gives `own` to `seat` and `other` to its opponent.
    pub fn seen_by(seat: Seat, own: T, other: T) -> Self {
        match seat {
            Seat::First => BySeat::new(own, other),
            Seat::Second => BySeat::new(other, own),
        }
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        match seat {
            Seat::First => &self.first,
            Seat::Second => &self.second,
        }
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        match seat {
            Seat::First => &mut self.first,
            Seat::Second => &mut self.second,
        }
    }
}
