//! How a rated match changes its players' ratings.

use crate::Options;
use crate::protocol::BACKGAMMON;

const ELO_STAKE: f64 = 32.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub rating: f64,
    pub matches: u32,
    /// The sum of their lengths.
    pub experience: u32,
}

impl Default for Rating {
    fn default() -> Rating {
        Rating { rating: 1500.0, matches: 0, experience: 0 }
    }
}

impl Rating {
    /// By the FIBS formula in backgammon, and by Elo's otherwise. `score` is 1, ½ or 0.
    pub fn after(self, opponent: Rating, score: f64, options: &Options) -> Rating {
        let (is_fibs, behind) = (options.game == BACKGAMMON, opponent.rating - self.rating);
        let length = if is_fibs { u32::from(options.length) } else { 1 };
        let (root, experience) = (f64::from(length).sqrt(), self.experience + length);
        // On FIBS a newcomer's rating moves up to five times as fast.
        let (scale, stake) = if is_fibs {
            (2000.0 / root, 4.0 * root * (5.0 - f64::from(experience) / 100.0).max(1.0))
        } else {
            (400.0, ELO_STAKE)
        };
        let expected = 1.0 / (1.0 + 10f64.powf(behind / scale));
        Rating { rating: self.rating + stake * (score - expected), matches: self.matches + 1, experience }
    }
}
