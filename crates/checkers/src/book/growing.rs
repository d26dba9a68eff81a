//! Growing a book, as a job, by Lincke's drop-out expansion: the next positions to search are those that the best play
//! of both sides reaches soonest, from the start or from a ballot. Imported games' positions go first.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use serde::{Deserialize, Serialize};
use tavola_jobs::{Job, Progress, Round};
use tavola_search::{Limits, Question, Score, Searcher, Tree};
use tavola_strategy::records::{self, GameRecord};
use tavola_strategy::{Action, Fault, Rules};

use super::{Book, Entry, LOSING};
use crate::ballots::ballots;
use crate::endgames::Endgames;
use crate::engine::{MAN, Patterns, Program};
use crate::pieces::Pieces;
use crate::rules::Checkers;

const MOVES_KEPT: usize = 3;
/// One ply further is as far off as a move this much worse than the best.
const PLY_COST: Score = 3;
const MISTAKE: Score = MAN / 2;

/// The player whose search fills the book.
pub struct Scholar(Program<Patterns>);

/// A move of an imported game.
#[derive(Clone, Serialize, Deserialize)]
struct Played {
    /// Where it was, in the user's words.
    source: String,
    pieces: Pieces,
    place: u8,
    /// Every legal move.
    texts: Vec<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Mistake {
    pub source: String,
    pub played: String,
    pub best: String,
    /// In men.
    pub loss: f32,
}

#[derive(Serialize, Deserialize)]
pub struct Growing {
    book: Book,
    /// Of positions, and of nodes for each.
    pub goal: usize,
    pub nodes: u64,
    imported: Vec<Played>,
    imports_planned: usize,
    /// The round that is not folded yet.
    under_way: Vec<Pieces>,
}

impl Scholar {
    pub fn new(weights: &[u8], endgames: &[u8]) -> Result<Scholar, Fault> {
        Ok(Scholar(Program::knowing(Patterns::read(weights)?, Endgames::read(endgames)?)))
    }
}

impl Growing {
    /// Names the layout of a checkpoint.
    pub const CHECKPOINT: &str = "book 1";

    pub fn new(book: Book, goal: usize, nodes: u64) -> Growing {
        Growing { book, goal, nodes, imported: Vec::new(), imports_planned: 0, under_way: Vec::new() }
    }

    /// Its first `plies` moves, up to the first king.
    pub fn import(&mut self, source: &str, record: &GameRecord, plies: usize) {
        for (step, number) in records::table(record).line().into_iter().take(plies).zip(1..) {
            let (pieces, texts) = (step.before.position::<Checkers>().pieces, step.before.legal_moves());
            let place = texts.iter().position(|text| Some(text.as_str()) == step.after.last_move());
            if let (Action::Move(_), Some(place), 0) = (step.action, place, pieces.kings) {
                self.imported.push(Played {
                    source: format!("{source}, move {number}"),
                    pieces,
                    place: place as u8,
                    texts,
                });
            }
        }
    }

    pub fn book(&self) -> Book {
        let mut book = self.book.clone();
        book.back_up();
        book
    }

    /// Of the imported games, by the whole book.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let book = self.book();
        let mistake = |Played { source, pieces, place, texts }: &Played| {
            let entries = book.0.get(pieces)?;
            let loss = Score::from(entries[0].backed_up)
                - Score::from(entries.iter().find(|entry| entry.place == *place)?.backed_up);
            let [played, best] = [*place, entries[0].place].map(|place| texts[usize::from(place)].clone());
            (loss >= MISTAKE).then(|| Mistake { source: source.clone(), played, best, loss: loss as f32 / MAN as f32 })
        };
        self.imported.iter().filter_map(mistake).collect()
    }

    /// The nearest positions that the book lacks.
    fn frontier(&mut self, most: usize) -> Vec<Pieces> {
        self.book.back_up();
        let along = |ballot: Vec<String>| {
            let play = |rules: &mut Checkers, text: String| {
                *rules = rules.play(rules.read_move(&text).pop()?);
                Some(rules.pieces)
            };
            ballot.into_iter().scan(Checkers::for_black(Pieces::START), play)
        };
        let mut open: BinaryHeap<_> =
            ballots().flat_map(along).chain([Pieces::START]).map(|pieces| Reverse((0, pieces))).collect();
        let (mut seen, mut found): (HashSet<Pieces>, _) =
            (self.under_way.iter().copied().filter(|pieces| !self.book.0.contains_key(pieces)).collect(), Vec::new());
        while found.len() < most
            && let Some(Reverse((cost, pieces))) = open.pop()
        {
            if pieces.kings != 0 || pieces.count_moves() == 0 || !seen.insert(pieces) {
                continue;
            }
            let moves = self.book.moves(&pieces);
            let Some(&(_, best)) = moves.first() else {
                found.push(pieces);
                continue;
            };
            // A decided line needs no book.
            let ply_cost = if pieces.count_moves() == 1 { 0 } else { PLY_COST };
            for (step, score) in moves.into_iter().filter(|(_, score)| score.abs() < -2 * LOSING) {
                open.push(Reverse((cost + ply_cost + best - score, pieces.after(step))));
            }
        }
        found
    }
}

#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    nodes: u64,
    /// Each with a move that was played there.
    positions: Vec<(Pieces, Option<u8>)>,
}

impl Job for Growing {
    type Context = Scholar;
    type Snapshot = Snapshot;
    type Output = (Pieces, Vec<(u8, i16)>);

    fn plan(&mut self) -> Option<Round<Snapshot>> {
        let (size, mut positions) = ((self.book.positions() / 32).clamp(64, 1024), Vec::new());
        while positions.len() < size
            && let Some(&Played { pieces, place, .. }) = self.imported.get(self.imports_planned)
        {
            let is_known =
                self.book.0.get(&pieces).is_some_and(|entries| entries.iter().any(|entry| entry.place == place));
            if !is_known && !positions.contains(&(pieces, Some(place))) {
                positions.push((pieces, Some(place)));
            }
            self.imports_planned += 1;
        }
        if positions.is_empty() {
            let wanted = self.goal.saturating_sub(self.book.positions() + self.under_way.len());
            positions = self.frontier(size.min(wanted)).into_iter().map(|pieces| (pieces, None)).collect();
        }
        // An empty round lets the last one be folded, which may open more.
        let was_busy =
            !std::mem::replace(&mut self.under_way, positions.iter().map(|&(pieces, _)| pieces).collect()).is_empty();
        (was_busy || !positions.is_empty()).then_some(Round {
            batches: 0..positions.len() as u64,
            snapshot: Snapshot { nodes: self.nodes, positions },
        })
    }

    fn run(scholar: &Scholar, snapshot: &Snapshot, batch: u64) -> Self::Output {
        let (position, also) = snapshot.positions[batch as usize];
        let moves = position.listed_moves();
        let question = Question {
            position,
            history: &[],
            moves: &moves,
            top: MOVES_KEPT,
            also: also.map(|place| moves[usize::from(place)]),
        };
        // The position after an only move will be searched in its turn.
        let nodes = if moves.len() == 1 { snapshot.nodes / 8 } else { snapshot.nodes };
        let lines = Searcher::default().rank(&scholar.0, &question, &Limits { nodes, ..Limits::default() }).lines;
        let place =
            |step| moves.iter().position(|&listed| listed == step).expect("the search chooses among the moves") as u8;
        (position, lines.iter().map(|line| (place(line.moves[0]), line.score as i16)).collect())
    }

    fn fold(&mut self, outputs: Vec<Self::Output>) {
        for (pieces, scores) in outputs {
            let entries = self.book.0.entry(pieces).or_default();
            for (place, searched) in scores {
                if entries.iter().all(|entry| entry.place != place) {
                    entries.push(Entry { place, searched, backed_up: searched, goes_on: false });
                }
            }
        }
    }

    fn progress(&self) -> Progress {
        let (done, detail) = (
            self.book.positions() as u64,
            format!("{} imported moves left", self.imported.len() - self.imports_planned),
        );
        Progress { done, total: done.max(self.goal as u64), unit: "positions", detail }
    }
}
