//! Iterative deepening at the root. Further threads search the same root, and help through the shared table.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use tavola_core::Stop;

use crate::alpha_beta::Thread;
use crate::transpositions::Transpositions;
use crate::{Judge, Limits, Meter, MoveOf, Score, Tree, WIN, is_decided};

/// A table needs no more than this for each node that a search may visit.
const BYTES_A_NODE: u64 = 8;

/// Which moves to score exactly.
pub struct Question<'a, T: Tree> {
    pub position: T,
    /// The keys of the positions before it, oldest first.
    pub history: &'a [u64],
    /// The legal moves, at least one. Of two equal ones, the earlier wins.
    pub moves: &'a [T::Move],
    pub top: usize,
    /// A move to score even if it is not among the top.
    pub also: Option<T::Move>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line<Move> {
    pub moves: Vec<Move>,
    pub score: Score,
}

pub struct Ranking<Move> {
    /// Best first.
    pub lines: Vec<Line<Move>>,
    pub depth: u8,
    pub nodes: u64,
}

/// Keeps its table from one search to the next.
#[derive(Default)]
pub struct Searcher {
    table: Transpositions,
}

/// A root move, with its score if that is exact.
type Candidate<J> = (MoveOf<J>, Option<Score>);

impl Searcher {
    /// Makes the next answer independent of earlier ones.
    pub fn forget(&mut self) {
        self.table.forget();
    }

    /// Depth 1 is completed whatever the limits.
    pub fn rank<J: Judge>(
        &mut self,
        judge: &J,
        question: &Question<J::Position>,
        limits: &Limits,
    ) -> Ranking<MoveOf<J>> {
        let nodes = limits.nodes.min(4u64.saturating_pow(limits.depth.into())).saturating_mul(limits.threads as u64);
        self.table.prepare(nodes.saturating_mul(BYTES_A_NODE).min((limits.megabytes as u64) << 20) as usize);
        let (table, helped) = (&self.table, AtomicU64::new(0));
        let helpers = Limits { stop: Stop::default(), ..limits.clone() };
        let (candidates, depth, nodes) = rayon::in_place_scope(|scope| {
            for helper in 1..limits.threads {
                let (helpers, helped) = (&helpers, &helped);
                // Every other helper skips depths, to be ahead of the rest.
                scope.spawn(move |_| {
                    _ = helped.fetch_add(deepen(judge, table, question, helpers, 1 + helper % 2).2, Relaxed)
                });
            }
            let found = deepen(judge, table, question, limits, 1);
            helpers.stop.request();
            found
        });
        let wanted = |(rank, &(step, score)): (usize, &Candidate<J>)| {
            let score = score.filter(|_| rank < question.top || Some(step) == question.also)?;
            Some(Line { moves: self.line(&question.position, step, depth), score })
        };
        let lines = candidates.iter().enumerate().filter_map(wanted).collect();
        Ranking { lines, depth, nodes: nodes + helped.into_inner() }
    }

    /// `first`, and the table's best moves after it.
    fn line<T: Tree>(&self, root: &T, first: T::Move, depth: u8) -> Vec<T::Move> {
        let steps = std::iter::successors(Some((root.after(first), first)), |(position, _)| {
            let step = *position.listed_moves().get(usize::from(self.table.get(position.key())?.best))?;
            Some((position.after(step), step))
        });
        steps.take(depth.into()).map(|(_, step)| step).collect()
    }
}

/// The candidates, their depth, and the nodes spent.
fn deepen<J: Judge>(
    judge: &J,
    table: &Transpositions,
    question: &Question<J::Position>,
    limits: &Limits,
    stride: usize,
) -> (Vec<Candidate<J>>, u8, u64) {
    let keys = [question.history, &[question.position.key()]].concat();
    let mut thread = Thread::new(judge, table, Meter::new(&Limits::default()), keys);
    let (mut candidates, mut reached): (Vec<Candidate<J>>, u8) =
        (question.moves.iter().map(|&step| (step, None)).collect(), 0);
    for depth in (1..=limits.depth.max(1)).step_by(stride) {
        let complete = iterate(&mut thread, question, &mut candidates, depth.into());
        if !complete {
            break;
        }
        reached = depth;
        if depth == 1 {
            let nodes = thread.meter.nodes;
            thread.meter = Meter::new(limits);
            thread.meter.nodes = nodes;
        }
        // Once the end is within the depth, looking further finds no quicker one worth the time.
        let is_final = |score: Score| is_decided(score) && WIN - score.abs() <= depth.into();
        if candidates.iter().filter_map(|&(_, score)| score).all(is_final) {
            break;
        }
    }
    (candidates, reached, thread.meter.nodes)
}

/// Searches every candidate to `depth` and sorts them. If it is cut short, it keeps only a new best move.
fn iterate<J: Judge>(
    thread: &mut Thread<J>,
    question: &Question<J::Position>,
    candidates: &mut Vec<Candidate<J>>,
    depth: i32,
) -> bool {
    let (mut judged, mut top): (Vec<Candidate<J>>, Vec<Score>) = (Vec::new(), Vec::new());
    for &(step, earlier) in candidates.iter() {
        let child = question.position.after(step);
        let to_beat = top.get(question.top - 1).copied().filter(|_| Some(step) != question.also);
        let score = match to_beat {
            None => Some(aspire(thread, &child, depth, earlier, -WIN)),
            Some(floor) => (-thread.search(&child, depth - 1, 1, -floor - 1, -floor) > floor)
                .then(|| aspire(thread, &child, depth, Some(floor), floor))
                .filter(|&score| score > floor),
        };
        if thread.meter.is_spent() {
            break;
        }
        judged.push((step, score));
        top.extend(score);
        top.sort_unstable_by_key(|&score| Reverse(score));
    }
    let complete = judged.len() == candidates.len();
    judged.sort_by_key(|&(_, score)| Reverse(score));
    if complete || (question.top == 1 && question.also.is_none() && !judged.is_empty()) {
        *candidates = judged;
    }
    complete
}

/// The score of the move to `child`, exact if above `floor`, through windows that widen around `guess`.
fn aspire<J: Judge>(
    thread: &mut Thread<J>,
    child: &J::Position,
    depth: i32,
    guess: Option<Score>,
    floor: Score,
) -> Score {
    let mut width = J::STYLE.window;
    let (mut alpha, mut beta) = match guess.filter(|&guess| depth > 4 && !is_decided(guess)) {
        Some(guess) => ((guess - width).max(floor), guess + width),
        None => (floor, WIN),
    };
    loop {
        let score = -thread.search(child, depth - 1, 1, -beta, -alpha);
        width *= 3;
        match score {
            _ if thread.meter.is_spent() => return score,
            _ if score >= beta && beta < WIN => beta = (score + width).min(WIN),
            _ if score <= alpha && alpha > floor => alpha = (score - width).max(floor),
            _ => return score,
        }
    }
}
