//! One player's figures, over one match or many.

use std::collections::BTreeMap;

use serde::Serialize;
use tavola_core::Seat;

use crate::{Difference, Finding, Kind, Losses, MatchReview, Rate};

/// The least losses that have these names, as in eXtreme Gammon.
pub const ERROR: f32 = 0.02;
pub const BLUNDER: f32 = 0.08;

const PR_SCALE: f64 = 500.0;
const MILLI: f64 = 1000.0;
/// GNU Backgammon's words, each for an error rate below its figure.
const RATING_WORDS: [(f64, &str); 7] = [
    (2.0, "supernatural"),
    (5.0, "world class"),
    (8.0, "expert"),
    (12.0, "advanced"),
    (18.0, "intermediate"),
    (26.0, "casual"),
    (35.0, "beginner"),
];

/// The errors in some set of decisions.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Figures {
    pr: Losses,
    memg: Losses,
    /// Blunders are not counted again as errors.
    pub errors: u64,
    pub blunders: u64,
}

impl Figures {
    fn add(&mut self, finding: &Finding, loss: f32) {
        self.pr.add(loss.into(), finding.counts.pr);
        self.memg.add(loss.into(), finding.counts.memg);
        self.errors += u64::from((ERROR..BLUNDER).contains(&loss));
        self.blunders += u64::from(loss >= BLUNDER);
    }

    fn merged(self, other: Figures) -> Figures {
        let (errors, blunders) = (self.errors + other.errors, self.blunders + other.blunders);
        Figures { pr: self.pr.merged(other.pr), memg: self.memg.merged(other.memg), errors, blunders }
    }

    pub fn equity_lost(&self) -> f64 {
        self.pr.total
    }

    /// eXtreme Gammon's performance rating.
    pub fn pr(&self) -> Option<Rate> {
        self.pr.rate(PR_SCALE)
    }

    /// GNU Backgammon's error rate.
    pub fn memg(&self) -> Option<Rate> {
        self.memg.rate(MILLI)
    }

    pub fn rating_word(&self) -> Option<&'static str> {
        let rate = self.memg()?.value;
        Some(RATING_WORDS.iter().find(|(limit, _)| rate < *limit).map_or("awful", |(_, word)| word))
    }
}

/// What was won: matches, or points in money games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Results {
    pub played: usize,
    pub won: f64,
    /// With the luck of both players' rolls taken out.
    pub luck_adjusted: f64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Skill {
    pub checker: Figures,
    pub cube: Figures,
    pub resignations: Figures,
    /// Plays and cube decisions by the phase of the game.
    pub stages: BTreeMap<String, Figures>,
    /// Of both players.
    pub moves: u64,
    /// The equity that the player's own rolls gave.
    pub luck: f64,
    pub rolls: u64,
    pub matches: Results,
    pub money_games: Results,
    /// The kibitzer on the same decisions.
    pub kibitzer: Figures,
    against_kibitzer: Difference,
}

impl Skill {
    pub fn add(&mut self, review: &MatchReview, seat: Seat) {
        for finding in review.findings.decisions.iter().filter(|finding| finding.seat == seat) {
            self.add_finding(finding);
        }
        let mut net_luck = 0.0;
        for roll in &review.findings.rolls {
            net_luck += f64::from(if roll.seat == seat { roll.luck_in_result } else { -roll.luck_in_result });
            if roll.seat == seat {
                (self.luck, self.rolls) = (self.luck + f64::from(roll.luck), self.rolls + 1);
            }
        }
        self.moves += review.moves as u64;
        let (results, played, whole) =
            if review.length == 0 { (&mut self.money_games, review.games, 0.0) } else { (&mut self.matches, 1, 1.0) };
        let won = if seat == Seat::First { review.result } else { whole - review.result };
        *results = Results {
            played: results.played + played,
            won: results.won + won,
            luck_adjusted: results.luck_adjusted + won - net_luck,
        };
    }

    fn add_finding(&mut self, finding: &Finding) {
        match finding.kind {
            Kind::Play => self.checker.add(finding, finding.loss),
            Kind::Cube => self.cube.add(finding, finding.loss),
            Kind::Resignation => return self.resignations.add(finding, finding.loss),
        }
        self.stages.entry(finding.stage.clone()).or_default().add(finding, finding.loss);
        if let Some(loss) = finding.kibitz_loss {
            self.kibitzer.add(finding, loss);
            self.against_kibitzer.add((finding.loss - loss).into(), finding.counts.pr);
        }
    }

    /// Plays and cube decisions together.
    pub fn overall(&self) -> Figures {
        self.checker.merged(self.cube)
    }

    /// Snowie's millipoints per move of either player.
    pub fn mppm(&self, figures: &Figures) -> Option<Rate> {
        let mut losses = figures.pr;
        losses.decisions = self.moves;
        losses.rate(MILLI)
    }

    /// The player's PR less the kibitzer's.
    pub fn pr_over_kibitzer(&self) -> Option<Rate> {
        self.against_kibitzer.rate(PR_SCALE)
    }
}
