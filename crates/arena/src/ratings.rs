//! Ratings fitted to a whole table of results by maximum likelihood (Bradley and Terry's model).

use std::f64::consts::LN_10;

use serde::Serialize;

use crate::pairing::{Pairing, expected_share};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Standing {
    /// The entrant's place in the list.
    #[serde(skip)]
    pub player: usize,
    pub played: u64,
    /// The share of all its matches.
    pub score: f64,
    /// The field averages zero.
    pub elo: f64,
    /// Half the width of the 95% interval.
    pub elo_margin: f64,
}

impl Standing {
    /// The same fit on the FIBS scale, where a lead counts for more in a longer match. The field averages 1500.
    pub fn fibs(&self, match_length: u8) -> f64 {
        1500.0 + self.elo * 2000.0 / 400.0 / f64::from(match_length.max(1)).sqrt()
    }
}

/// One player's side of a pairing.
struct Side {
    opponent: usize,
    /// One drawn match is added to these two, so that a clean sweep has a finite rating.
    played: f64,
    won: f64,
    variance: f64,
}

/// Strongest first.
pub fn standings(pairings: &[Pairing], players: usize) -> Vec<Standing> {
    let mut sides: Vec<Vec<Side>> = (0..players).map(|_| Vec::new()).collect();
    for Pairing { players: [a, b], played, score, .. } in pairings.iter().filter(|pairing| pairing.played > 0) {
        let (played, variance) = (*played as f64, (*played as f64 * score.padded().standard_error()).powi(2));
        for (own, opponent, share) in [(a, b, score.mean()), (b, a, 1.0 - score.mean())] {
            sides[*own].push(Side { opponent: *opponent, played: played + 1.0, won: played * share + 0.5, variance });
        }
    }
    // How far a player's wins are above expectation, and how fast that changes with their rating.
    let surplus_and_slope = |elos: &[f64], player: usize| {
        sides[player].iter().fold((0.0, f64::MIN_POSITIVE), |(surplus, slope), side| {
            let share = expected_share(elos[player] - elos[side.opponent]);
            (surplus + side.won - side.played * share, slope + side.played * share * (1.0 - share) * LN_10 / 400.0)
        })
    };
    let mut elos = vec![0.0; players];
    for player in (0..players).cycle().take(2000 * players) {
        let (surplus, slope) = surplus_and_slope(&elos, player);
        elos[player] += (surplus / slope).clamp(-50.0, 50.0);
    }
    let mean = elos.iter().sum::<f64>() / players as f64;
    let standing = |player: usize| {
        let total = |part: fn(&Side) -> f64| sides[player].iter().map(part).sum::<f64>();
        let played = total(|side| side.played - 1.0);
        // A player's extra win also lowers the others, which takes up one part in `players` of its effect.
        let slope = surplus_and_slope(&elos, player).1 * players as f64 / (players - 1) as f64;
        let elo_margin = 1.96 * total(|side| side.variance).sqrt() / slope;
        Standing {
            player,
            played: played as u64,
            score: total(|side| side.won - 0.5) / played.max(1.0),
            elo: elos[player] - mean,
            elo_margin,
        }
    };
    let mut standings: Vec<Standing> = (0..players).map(standing).collect();
    standings.sort_by(|a, b| b.elo.total_cmp(&a.elo));
    standings
}
