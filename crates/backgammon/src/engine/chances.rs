use serde::{Deserialize, Serialize};
use tavola_net::softmax;

use crate::rules::{Board, OFF, Win};

/// The chances, from one player's view and with no cube, of the six ways a game can end: winning a single game, a
/// gammon or a backgammon, then losing each. They exclude each other and sum to one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chances(pub [f32; 6]);

/// What each of those six endings is worth to the same player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prices(pub [f32; 6]);

impl Prices {
    pub const MONEY: Prices = Prices([1.0, 2.0, 3.0, -1.0, -2.0, -3.0]);

    /// For the other player.
    pub fn flipped(&self) -> Prices {
        Prices(Chances(self.0).flipped().0.map(|price| -price))
    }
}

impl Chances {
    pub fn certain_win(win: Win) -> Chances {
        Chances(std::array::from_fn(|ending| f32::from(ending == win as usize)))
    }

    /// Reads a net's outputs for the mover of `board`. A side that has borne off a checker cannot lose a gammon.
    #[inline(always)]
    pub fn from_logits(mut logits: [f32; 6], board: &Board) -> Chances {
        const NEVER: f32 = -1000.0;
        for (side, gammon) in [(board.opponent(), 1), (board.mover(), 4)] {
            if side.on(OFF) > 0 {
                (logits[gammon], logits[gammon + 1]) = (NEVER, NEVER);
            }
        }
        Chances(softmax(logits))
    }

    /// For the other player.
    #[inline(always)]
    pub fn flipped(&self) -> Chances {
        let [a, b, c, d, e, f] = self.0;
        Chances([d, e, f, a, b, c])
    }

    #[inline(always)]
    pub fn win(&self) -> f32 {
        self.0[0] + self.0[1] + self.0[2]
    }

    #[inline(always)]
    pub fn worth(&self, prices: &Prices) -> f32 {
        self.0.iter().zip(prices.0).map(|(chance, price)| chance * price).sum()
    }

    #[inline(always)]
    pub fn add(&mut self, other: &Chances, weight: f32) {
        for (chance, other) in self.0.iter_mut().zip(other.0) {
            *chance += weight * other;
        }
    }

    /// As backgammon programs print them: win, win gammon, win backgammon, lose gammon, lose backgammon, where each
    /// includes the larger results.
    pub fn cumulative(&self) -> [f32; 5] {
        let [_, gammon, backgammon, _, lose_gammon, lose_backgammon] = self.0;
        [self.win(), gammon + backgammon, backgammon, lose_gammon + lose_backgammon, lose_backgammon]
    }
}
