//! Two players over many matches, as a job. A batch plays one set of dice twice, with the seats swapped.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};
use tavola_core::{BySeat, Contestant, Estimate, Game, Luck, Player, Random, Seat, Tally};
use tavola_jobs::{Job, Progress, Round};
use tavola_table::Table;

use crate::{PlayError, play_game};

const PAIRS_A_ROUND: u64 = 64;

/// Makes a [`Luck`] meter for each thread that needs one.
pub type LuckMeters<G> = Box<dyn Fn() -> Box<dyn Luck<G>> + Send + Sync>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    /// Games follow each other until the match is won.
    Matches,
    /// Each game stands alone and counts by its points.
    Points,
}

pub struct Entrants<G: Game> {
    /// A and B.
    pub players: [Contestant<G>; 2],
    pub start: G,
    pub luck: Option<LuckMeters<G>>,
}

#[derive(Serialize, Deserialize)]
pub struct Contest<G> {
    plan: Plan,
    pairs_planned: u64,
    played: u64,
    wins: [u64; 2],
    games: u64,
    score: Tally,
    points: Tally,
    luck_adjusted: Option<Tally>,
    failure: Option<String>,
    game: PhantomData<fn(G)>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Plan {
    format: Format,
    matches: u64,
    seed: u64,
}

/// One match, from A's view.
#[derive(Serialize, Deserialize)]
pub struct MatchResult {
    /// 1, ½ or 0.
    score: f64,
    /// Of the last game.
    points: f64,
    luck: Option<f64>,
    games: u64,
}

/// All figures are A's.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ContestResult {
    pub played: u64,
    pub planned: u64,
    pub wins: [u64; 2],
    pub draws: u64,
    pub score: f64,
    pub ci95: [f64; 2],
    pub games: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points_per_game: Option<Estimate>,
    /// Points a game, or the share of matches, with the luck taken out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub luck_adjusted: Option<Estimate>,
    pub seed: u64,
}

impl<G: Game> Contest<G> {
    pub fn new(format: Format, matches: u64, seed: u64) -> Contest<G> {
        let (plan, none) = (Plan { format, matches, seed }, Tally::default());
        Contest {
            plan,
            pairs_planned: 0,
            played: 0,
            wins: [0; 2],
            games: 0,
            score: none,
            points: none,
            luck_adjusted: None,
            failure: None,
            game: PhantomData,
        }
    }

    /// Why the contest ended early, if a player failed.
    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    pub fn result(&self) -> ContestResult {
        let Estimate { mean: score, ci95 } = self.score.share();
        ContestResult {
            played: self.played,
            planned: self.plan.matches,
            wins: self.wins,
            draws: self.played - self.wins[0] - self.wins[1],
            score,
            ci95,
            games: self.games,
            points_per_game: (self.plan.format == Format::Points).then(|| self.points.estimate()),
            luck_adjusted: self.luck_adjusted.as_ref().map(Tally::estimate),
            seed: self.plan.seed,
        }
    }

    fn add_pair(&mut self, pair: &[MatchResult]) {
        for result in pair {
            self.played += 1;
            self.games += result.games;
            self.wins[0] += u64::from(result.score == 1.0);
            self.wins[1] += u64::from(result.score == 0.0);
        }
        self.score.add_group(pair.iter().map(|result| result.score));
        self.points.add_group(pair.iter().map(|result| result.points));
        let counted =
            |result: &MatchResult| if self.plan.format == Format::Points { result.points } else { result.score };
        if let Some(adjusted) =
            pair.iter().map(|result| Some(counted(result) - result.luck?)).collect::<Option<Vec<_>>>()
        {
            self.luck_adjusted.get_or_insert_default().add_group(adjusted);
        }
    }
}

impl<G: Game> Job for Contest<G> {
    type Context = Entrants<G>;
    type Snapshot = Plan;
    type Output = Result<Vec<MatchResult>, String>;

    fn plan(&mut self) -> Option<Round<Plan>> {
        // Rounds start small, so that slow players show progress and can be stopped soon.
        let size = (self.pairs_planned / 8).clamp(8, PAIRS_A_ROUND);
        let batches = self.pairs_planned..self.plan.matches.div_ceil(2).min(self.pairs_planned + size);
        self.pairs_planned = batches.end;
        (!batches.is_empty() && self.failure.is_none()).then_some(Round { snapshot: self.plan, batches })
    }

    fn run(entrants: &Entrants<G>, plan: &Plan, pair: u64) -> Self::Output {
        let seed = Random::new(plan.seed, "match", pair).seed();
        let mut players = BySeat::new(entrants.players[0](), entrants.players[1]());
        let mut meter = entrants.luck.as_ref().map(|make| make());
        let play = |seat_of_a| {
            let result = play_match(&entrants.start, plan.format, &mut players, &mut meter, seat_of_a, seed);
            std::mem::swap(&mut players.first, &mut players.second);
            result.map_err(|error| error.to_string())
        };
        Seat::BOTH.into_iter().take((plan.matches - 2 * pair).min(2) as usize).map(play).collect()
    }

    fn fold(&mut self, outputs: Vec<Self::Output>) {
        for output in outputs {
            match output {
                Ok(pair) if self.failure.is_none() => self.add_pair(&pair),
                Ok(_) => {}
                Err(failure) => drop(self.failure.get_or_insert(failure)),
            }
        }
    }

    fn progress(&self) -> Progress {
        let unit = if self.plan.format == Format::Points { "games" } else { "matches" };
        Progress {
            done: self.played,
            total: self.plan.matches,
            unit,
            detail: format!("{} to {}", self.wins[0], self.wins[1]),
        }
    }
}

fn play_match<G: Game>(
    start: &G,
    format: Format,
    players: &mut BySeat<Box<dyn Player<G>>>,
    meter: &mut Option<Box<dyn Luck<G>>>,
    seat_of_a: Seat,
    seed: u64,
) -> Result<MatchResult, PlayError> {
    let sign = |seat| if seat == seat_of_a { 1.0 } else { -1.0 };
    let (mut table, mut luck, mut games) = (Table::new(start.clone()), 0.0, 0);
    loop {
        let outcome = play_game(&mut table, players, seed)?;
        games += 1;
        if let Some(meter) = meter {
            let lucks = table
                .line()
                .into_iter()
                .map(|step| sign(step.seat) * f64::from(meter.luck(step.before, step.seat, step.action)));
            luck += lucks.sum::<f64>();
        }
        match table.state().next_game().filter(|_| format == Format::Matches) {
            Some(next) => table = Table::new(next),
            None => {
                let won = outcome.winner.map_or(0.0, sign);
                let (score, points) = ((won + 1.0) / 2.0, won * f64::from(outcome.points));
                return Ok(MatchResult { score, points, luck: meter.is_some().then_some(luck), games });
            }
        }
    }
}
