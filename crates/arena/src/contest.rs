//! Two players over many matches, as a job. A batch plays one set of dice twice, with the seats swapped.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};
use tavola_core::{BySeat, Clock, Contestant, Estimate, Game, Luck, Player, Random, Seat, Tally, game_seed};
use tavola_jobs::{Job, Progress, Round};
use tavola_table::{Participant, Record, Table};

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
    pub recorder: Option<Recorder<G>>,
}

/// Keeps a match, given its number from 1, or says why it cannot.
pub type Keeper<G> = Box<dyn Fn(u64, &Record<G>) -> Result<(), String> + Send + Sync>;

pub struct Recorder<G: Game> {
    /// A and B.
    pub players: [Participant; 2],
    pub clock: Clock,
    pub keep: Keeper<G>,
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
            let result = play_match(entrants, plan.format, &mut players, &mut meter, seat_of_a, seed);
            std::mem::swap(&mut players.first, &mut players.second);
            let (result, games) = result.map_err(|error| error.to_string())?;
            if let Some(Recorder { players: [a, b], keep, .. }) = &entrants.recorder {
                let (players, games) =
                    (BySeat::seen_by(seat_of_a, a.clone(), b.clone()), games.into_iter().map(Into::into).collect());
                keep(2 * pair + seat_of_a as u64 + 1, &Record { seed: Some(seed), games, ..Record::new(players) })?;
            }
            Ok(result)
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
    entrants: &Entrants<G>,
    format: Format,
    players: &mut BySeat<Box<dyn Player<G>>>,
    meter: &mut Option<Box<dyn Luck<G>>>,
    seat_of_a: Seat,
    seed: u64,
) -> Result<(MatchResult, Vec<Table<G>>), PlayError> {
    let sign = |seat| if seat == seat_of_a { 1.0 } else { -1.0 };
    let clock = entrants.recorder.as_ref().map(|recorder| recorder.clock);
    let (mut games, mut start) = (Vec::new(), entrants.start.clone());
    let last = loop {
        let mut table = Table::new(start);
        let outcome = play_game(&mut table, players, game_seed(seed, games.len()), clock)?;
        let next = table.state().next_game().filter(|_| format == Format::Matches);
        games.push(table);
        match next {
            Some(next) => start = next,
            None => break outcome,
        }
    };
    let luck = meter.as_mut().map(|meter| {
        let steps = games.iter().flat_map(Table::line);
        steps.map(|step| sign(step.seat) * f64::from(meter.luck(step.before, step.seat, step.action))).sum()
    });
    let won = last.winner.map_or(0.0, sign);
    Ok((
        MatchResult { score: (won + 1.0) / 2.0, points: won * f64::from(last.points), luck, games: games.len() as u64 },
        games,
    ))
}
