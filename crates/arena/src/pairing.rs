//! The results between two players, A and B. All figures are A's.

use serde::{Deserialize, Serialize};
use tavola_core::{Estimate, Tally};

use crate::Format;

/// Later forfeits are only counted.
const FORFEITS_KEPT: usize = 20;

#[derive(Serialize, Deserialize)]
pub struct MatchResult {
    /// 1, ½ or 0.
    pub score: f64,
    /// Over all its games.
    pub points: f64,
    pub luck: Option<f64>,
    pub games: u64,
    /// Games that A and B won by a gammon or more.
    pub gammons: [u64; 2],
    pub forfeits: Vec<Forfeit>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Forfeit {
    /// Counted from 1 over the whole contest.
    #[serde(rename = "match")]
    pub number: u64,
    /// The entrant's place in the list, from 0.
    pub player: usize,
    pub reason: String,
}

/// A sequential test of whether A is `high` Elo stronger than B rather than `low`, wrong one time in twenty either way.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sprt {
    pub low: f64,
    pub high: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Low,
    High,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Pairing {
    pub players: [usize; 2],
    pub played: u64,
    wins: [u64; 2],
    games: u64,
    gammons: [u64; 2],
    pub score: Tally,
    points: Tally,
    luck_adjusted: Option<Tally>,
    forfeited: u64,
    forfeits: Vec<Forfeit>,
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PairingResult {
    /// A's and B's places in the list of entrants.
    #[serde(skip)]
    pub players: [usize; 2],
    pub played: u64,
    pub planned: u64,
    pub wins: [u64; 2],
    pub draws: u64,
    pub score: f64,
    pub ci95: [f64; 2],
    /// Standard errors above an even score.
    pub z: f64,
    pub games: u64,
    pub games_per_match: f64,
    /// The shares of all games that A and B won by a gammon or more.
    pub gammon_rates: [f64; 2],
    pub points_per_game: Estimate,
    /// Points a game, or the share of matches, with the luck taken out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub luck_adjusted: Option<Estimate>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sprt: Option<Verdict>,
    pub forfeited: u64,
    pub forfeits: Vec<Forfeit>,
}

impl Pairing {
    pub fn between(a: usize, b: usize) -> Pairing {
        Pairing { players: [a, b], ..Pairing::default() }
    }

    pub fn add_pair(&mut self, pair: &[MatchResult], format: Format, sprt: Option<Sprt>) {
        for result in pair {
            (self.played, self.games) = (self.played + 1, self.games + result.games);
            for side in 0..2 {
                self.wins[side] += u64::from(result.score == [1.0, 0.0][side]);
                self.gammons[side] += result.gammons[side];
            }
            self.forfeited += result.forfeits.len() as u64;
            self.forfeits.extend(result.forfeits.iter().take(FORFEITS_KEPT - self.forfeits.len()).cloned());
        }
        self.score.add_group(pair.iter().map(|result| result.score));
        self.points.add_totals(
            pair.iter().map(|result| result.games as f64).sum(),
            pair.iter().map(|result| result.points).sum(),
        );
        let counted = |result: &MatchResult| if format == Format::Points { result.points } else { result.score };
        if let Some(adjusted) =
            pair.iter().map(|result| Some(counted(result) - result.luck?)).collect::<Option<Vec<_>>>()
        {
            self.luck_adjusted.get_or_insert_default().add_group(adjusted);
        }
        self.verdict = sprt.and_then(|sprt| sprt.verdict(&self.score.padded()));
    }

    pub fn result(&self, planned: u64) -> PairingResult {
        let (Estimate { mean: score, ci95 }, games) = (self.score.share(), self.games.max(1) as f64);
        PairingResult {
            players: self.players,
            played: self.played,
            planned,
            wins: self.wins,
            draws: self.played - self.wins[0] - self.wins[1],
            score,
            ci95,
            z: (score - 0.5) / self.score.padded().standard_error(),
            games: self.games,
            games_per_match: self.games as f64 / self.played.max(1) as f64,
            gammon_rates: self.gammons.map(|count| count as f64 / games),
            points_per_game: self.points.estimate(),
            luck_adjusted: self.luck_adjusted.as_ref().map(Tally::estimate),
            sprt: self.verdict,
            forfeited: self.forfeited,
            forfeits: self.forfeits.clone(),
        }
    }
}

/// The share of wins that a lead in Elo gives.
pub fn expected_share(lead: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-lead / 400.0))
}

impl Sprt {
    /// By the normal approximation of the log-likelihood ratio.
    fn verdict(&self, score: &Tally) -> Option<Verdict> {
        let [low, high] = [self.low, self.high].map(expected_share);
        let evidence = (high - low) * (score.mean() - (low + high) / 2.0) / score.standard_error().powi(2);
        (evidence.abs() >= 19f64.ln()).then_some(if evidence > 0.0 { Verdict::High } else { Verdict::Low })
    }
}
