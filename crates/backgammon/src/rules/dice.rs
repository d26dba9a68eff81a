use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use tavola_core::Random;

/// Two dice, the higher first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "[u8; 2]", into = "[u8; 2]")]
pub struct Roll {
    high: u8,
    low: u8,
}

impl Roll {
    /// The 21 different rolls.
    pub const ALL: [Roll; 21] = {
        let mut all = [Roll { high: 1, low: 1 }; 21];
        let mut index = 1;
        while index < 21 {
            let Roll { high, low } = all[index - 1];
            all[index] = if low < high { Roll { high, low: low + 1 } } else { Roll { high: high + 1, low: 1 } };
            index += 1;
        }
        all
    };

    /// `None` unless both dice show 1 to 6.
    pub fn new(a: u8, b: u8) -> Option<Roll> {
        ((1..=6).contains(&a) && (1..=6).contains(&b)).then(|| Roll { high: a.max(b), low: a.min(b) })
    }

    /// One of the 36 equally likely throws, by number.
    pub fn of_throw(throw: usize) -> Roll {
        Roll::new((throw / 6 % 6) as u8 + 1, (throw % 6) as u8 + 1).expect("both are 1 to 6")
    }

    pub fn throw(random: &mut Random) -> Roll {
        Roll::of_throw(random.below(36))
    }

    pub const fn high(self) -> u8 {
        self.high
    }

    pub const fn low(self) -> u8 {
        self.low
    }

    pub const fn is_double(self) -> bool {
        self.high == self.low
    }

    /// Of the 36 throws, how many give this roll.
    pub const fn ways(self) -> u8 {
        if self.is_double() { 1 } else { 2 }
    }

    pub fn chance(self) -> f32 {
        f32::from(self.ways()) / 36.0
    }

    /// The place in [`Roll::ALL`].
    pub fn index(self) -> usize {
        usize::from(self.high * (self.high - 1) / 2 + self.low - 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("dice are two digits from 1 to 6")]
pub struct RollError;

impl FromStr for Roll {
    type Err = RollError;

    fn from_str(text: &str) -> Result<Roll, RollError> {
        let digits: [u8; 2] = text.as_bytes().try_into().map_err(|_| RollError)?;
        digits.map(|digit| digit.wrapping_sub(b'0')).try_into()
    }
}

impl TryFrom<[u8; 2]> for Roll {
    type Error = RollError;

    fn try_from([a, b]: [u8; 2]) -> Result<Roll, Self::Error> {
        Roll::new(a, b).ok_or(RollError)
    }
}

impl From<Roll> for [u8; 2] {
    fn from(roll: Roll) -> [u8; 2] {
        [roll.high, roll.low]
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.high, self.low)
    }
}
