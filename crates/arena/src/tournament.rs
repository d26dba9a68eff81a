//! A round robin as a job; a contest of two is the smallest one. A batch is a pair of matches with the seats swapped.
//! Batches go round the pairings in turn, so a stopped run is even.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};
use tavola_core::{BySeat, Clock, Contestant, Game, Luck, Random, Seat, Turn};
use tavola_jobs::{Job, Progress, Round};
use tavola_table::{Participant, Record, Table};

use crate::pairing::{MatchResult, Pairing};
use crate::play::PlayedMatch;
use crate::ratings::standings;
use crate::{Forfeit, Format, PairingResult, Sprt, Standing, Terms};

/// Makes a [`Luck`] meter for each thread that needs one.
pub type LuckMeters<G> = Box<dyn Fn() -> Box<dyn Luck<G>> + Send + Sync>;

pub struct Entrants<G: Game> {
    pub players: Vec<(Contestant<G>, Participant)>,
    pub terms: Terms<G>,
    pub luck: Option<LuckMeters<G>>,
    pub recorder: Option<Recorder<G>>,
}

pub struct Recorder<G: Game> {
    pub clock: Clock,
    pub write: fn(&Record<G>) -> String,
}

#[derive(Serialize, Deserialize)]
pub struct Tournament<G> {
    /// The players and terms in the caller's words, so that a resumed run can be checked against them.
    pub label: String,
    pub seed: u64,
    players: usize,
    format: Format,
    /// For each pairing.
    matches: u64,
    sprt: Option<Sprt>,
    pairings: Vec<Pairing>,
    batches_planned: u64,
    #[serde(skip)]
    latest_records: Vec<(u64, String)>,
    game: PhantomData<fn(G)>,
}

#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    seed: u64,
    matches: u64,
    /// The players of each pairing that is still open.
    pairings: Vec<Option<[usize; 2]>>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct PlayedPair {
    /// Of the pairing.
    place: usize,
    results: Vec<MatchResult>,
    records: Vec<(u64, String)>,
}

impl<G: Game> Tournament<G> {
    /// Names the layout of a checkpoint.
    pub const CHECKPOINT: &str = "tournament 1";

    pub fn new(label: String, entrants: &Entrants<G>, matches: u64, sprt: Option<Sprt>, seed: u64) -> Tournament<G> {
        let (players, format) = (entrants.players.len(), entrants.terms.format);
        let pairings = (0..players).flat_map(|a| (a + 1..players).map(move |b| Pairing::between(a, b))).collect();
        Tournament {
            label,
            seed,
            players,
            format,
            matches,
            sprt,
            pairings,
            batches_planned: 0,
            latest_records: Vec::new(),
            game: PhantomData,
        }
    }

    /// Those of the last round folded, each with its match's number from 1.
    pub fn latest_records(&self) -> &[(u64, String)] {
        &self.latest_records
    }

    pub fn results(&self) -> Vec<PairingResult> {
        self.pairings.iter().map(|pairing| pairing.result(self.matches)).collect()
    }

    pub fn standings(&self) -> Vec<Standing> {
        standings(&self.pairings, self.players)
    }
}

impl<G: Game> Job for Tournament<G> {
    type Context = Entrants<G>;
    type Snapshot = Snapshot;
    type Output = PlayedPair;

    fn plan(&mut self) -> Option<Round<Snapshot>> {
        // Rounds start small, so that slow players show progress and can be stopped soon.
        let end = self.batches_planned + (self.batches_planned / 8).clamp(8, 256);
        let batches = self.batches_planned..end.min(self.matches.div_ceil(2) * self.pairings.len() as u64);
        self.batches_planned = batches.end;
        let pairings: Vec<_> =
            self.pairings.iter().map(|pairing| pairing.verdict.is_none().then_some(pairing.players)).collect();
        let goes_on = !batches.is_empty() && pairings.iter().any(Option::is_some);
        goes_on.then_some(Round { snapshot: Snapshot { seed: self.seed, matches: self.matches, pairings }, batches })
    }

    fn run(entrants: &Entrants<G>, snapshot: &Snapshot, batch: u64) -> Self::Output {
        let (lap, place) = (batch / snapshot.pairings.len() as u64, batch % snapshot.pairings.len() as u64);
        let Some([a, b]) = snapshot.pairings[place as usize] else { return PlayedPair::default() };
        let (players, clock) = (
            BySeat::new(entrants.players[a].0(), entrants.players[b].0()),
            entrants.recorder.as_ref().map(|recorder| recorder.clock),
        );
        let pair = entrants.terms.play_pair(
            players,
            (Random::new(snapshot.seed, "match", batch).seed(), lap),
            snapshot.matches - 2 * lap,
            clock,
        );
        let (mut meter, mut records) = (entrants.luck.as_ref().map(|make| make()), Vec::new());
        let finish = |(seat, played): (Seat, PlayedMatch<G>)| {
            let (number, seated) = (place * snapshot.matches + 2 * lap + seat as u64 + 1, BySeat::seen_by(seat, a, b));
            let mut result = summarise(&played, seat, &mut meter);
            result.forfeits = played
                .forfeits
                .into_iter()
                .map(|(seat, reason)| Forfeit { number, player: seated[seat], reason })
                .collect();
            if let Some(recorder) = &entrants.recorder {
                let players = BySeat::from_fn(|seat| entrants.players[seated[seat]].1.clone());
                let games = played.games.into_iter().map(Into::into).collect();
                records.push((
                    number,
                    (recorder.write)(&Record { seed: Some(played.seed), games, ..Record::new(players) }),
                ));
            }
            result
        };
        PlayedPair { place: place as usize, results: pair.into_iter().map(finish).collect(), records }
    }

    fn fold(&mut self, outputs: Vec<Self::Output>) {
        self.latest_records.clear();
        for PlayedPair { place, results, records } in outputs {
            if !results.is_empty() && self.pairings[place].verdict.is_none() {
                self.pairings[place].add_pair(&results, self.format, self.sprt);
                self.latest_records.extend(records);
            }
        }
    }

    fn progress(&self) -> Progress {
        let unit = if self.format == Format::Points { "games" } else { "matches" };
        let detail = match &self.pairings[..] {
            [only] => format!("the first player has {:.1}%", 100.0 * only.score.mean()),
            all => format!("{} pairings", all.len()),
        };
        Progress {
            done: self.pairings.iter().map(|pairing| pairing.played).sum(),
            total: self.matches * self.pairings.len() as u64,
            unit,
            detail,
        }
    }
}

/// For the player in `seat`.
fn summarise<G: Game>(played: &PlayedMatch<G>, seat: Seat, meter: &mut Option<Box<dyn Luck<G>>>) -> MatchResult {
    let sign = |whose| if whose == seat { 1.0 } else { -1.0 };
    let (mut points, mut gammons) = (0.0, [0; 2]);
    for game in played.games.iter().map(Table::state) {
        if let Turn::Over(outcome) = game.turn()
            && let Some(winner) = outcome.winner
        {
            points += sign(winner) * f64::from(outcome.points);
            gammons[usize::from(winner != seat)] += u64::from(game.is_gammon());
        }
    }
    let luck = meter.as_mut().map(|meter| {
        let steps = played.games.iter().flat_map(Table::line);
        steps.map(|step| sign(step.seat) * f64::from(meter.luck(step.before, step.seat, step.action))).sum()
    });
    MatchResult {
        score: played.score(seat),
        points,
        luck,
        games: played.games.len() as u64,
        gammons,
        forfeits: Vec::new(),
    }
}
