//! One thread's principal variation search. Scores may lie outside the window, and mean nothing once the meter is spent.

use arrayvec::ArrayVec;
use fearless_simd::{Level, dispatch};

use crate::evaluations::Evaluations;
use crate::transpositions::{Entry, Transpositions};
use crate::{Judge, MOVE_SLOTS, Meter, MoveOf, Moves, Score, Tree, Unrest, WIN, is_decided};

const MAX_PLY: i32 = 250;
const MAX_SUCCESS: i32 = 1 << 14;
const NEVER_REDUCED: i32 = 1 << 16;
const PROMISE_A_POINT: i32 = 64;
const NO_MOVE: u8 = u8::MAX;

pub struct Thread<'a, J: Judge> {
    judge: &'a J,
    table: &'a Transpositions,
    evaluations: Evaluations,
    pub meter: Meter,
    /// Each node runs under it, so that inlined games count bits with the CPU's own instructions.
    level: Level,
    /// The keys of the game so far and of the line being searched.
    keys: Vec<u64>,
    /// How often each slot's moves were best, for each side.
    success: Box<[[i16; MOVE_SLOTS]; 2]>,
}

/// A decided score that counts plies from a position, made to count from `ply` earlier.
fn from_root(score: Score, ply: i32) -> Score {
    if is_decided(score) { score - ply * score.signum() } else { score }
}

impl<'a, J: Judge> Thread<'a, J> {
    pub fn new(judge: &'a J, table: &'a Transpositions, meter: Meter, keys: Vec<u64>) -> Self {
        let evaluations = Evaluations::new::<J>(table.bytes() / 4);
        Thread { judge, table, evaluations, meter, level: Level::new(), keys, success: Box::new([[0; MOVE_SLOTS]; 2]) }
    }

    #[inline(always)]
    pub fn search(&mut self, position: &J::Position, depth: i32, ply: i32, alpha: Score, beta: Score) -> Score {
        if self.repeats(position) {
            0
        } else if depth <= 0 || ply >= MAX_PLY {
            self.play_out(position, 0, ply, alpha, beta)
        } else {
            self.descend(position, depth, ply, alpha, beta)
        }
    }

    fn descend(&mut self, position: &J::Position, depth: i32, ply: i32, alpha: Score, beta: Score) -> Score {
        dispatch!(self.level, _simd => self.node(position, depth, ply, alpha, beta))
    }

    fn play_out(&mut self, position: &J::Position, beyond: i32, ply: i32, alpha: Score, beta: Score) -> Score {
        dispatch!(self.level, _simd => self.leaf(position, beyond, ply, alpha, beta))
    }

    #[inline(always)]
    fn node(&mut self, position: &J::Position, depth: i32, ply: i32, alpha: Score, beta: Score) -> Score {
        if self.meter.tick() {
            return 0;
        }
        if let Some(score) = self.judge.settled(position) {
            return from_root(score, ply);
        }
        let (key, is_scout) = (position.key(), beta - alpha == 1);
        let known = self.table.get(key);
        if let Some(entry) = known.filter(|_| is_scout) {
            let score = from_root(entry.score, ply);
            let proven = is_decided(score) && if score > 0 { entry.at_least } else { entry.at_most };
            if (entry.depth >= depth || proven) && if score >= beta { entry.at_least } else { entry.at_most } {
                return score;
            }
        }
        if is_scout && let Some(score) = self.shallow_cut(position, depth, ply, beta) {
            return score;
        }
        self.keys.push(key);
        let (score, best) =
            self.try_moves(position, known.map_or(NO_MOVE, |entry| entry.best), depth, ply, alpha, beta);
        self.keys.pop();
        if !self.meter.is_spent() {
            let (at_least, at_most) = (score > alpha, score < beta);
            self.table.put(key, Entry { score: from_root(score, -ply), depth, at_least, at_most, best });
        }
        score
    }

    #[inline(always)]
    fn repeats(&self, position: &J::Position) -> bool {
        let plies = position.reversible_plies();
        plies >= 4 && {
            let key = position.key();
            let recent = &self.keys[self.keys.len().saturating_sub(plies)..];
            recent.as_rchunks().1.iter().fold(false, |found, &[same_mover, _]| found | (same_mover == key))
        }
    }

    /// Buro's ProbCut: a shallow search far above beta foretells the deep one.
    #[inline]
    fn shallow_cut(&mut self, position: &J::Position, depth: i32, ply: i32, beta: Score) -> Option<Score> {
        let margin = J::STYLE.cut_margin.0 + J::STYLE.cut_margin.1 * depth;
        if depth < J::STYLE.cut_depth || is_decided(beta) || is_decided(beta + margin) {
            return None;
        }
        // Of the same parity, since scores swing between odd and even depths.
        let shallow = depth / 4 * 2 + depth % 2 - if depth % 4 == 1 { 2 } else { 0 };
        let score = self.search(position, shallow, ply, beta + margin - 1, beta + margin);
        (score >= beta + margin).then(|| if is_decided(score) { score } else { score - margin })
    }

    /// The score and the best move's place. `first` is the place of the move to try first.
    #[inline(always)]
    fn try_moves(
        &mut self,
        position: &J::Position,
        first: u8,
        depth: i32,
        ply: i32,
        mut alpha: Score,
        beta: Score,
    ) -> (Score, u8) {
        let mut moves = Moves::new();
        position.moves(&mut moves);
        if moves.is_empty() {
            return (from_root(self.judge.final_score(position), ply), NO_MOVE);
        }
        let below = depth - i32::from(moves.len() > 1 || !J::STYLE.extends_only_moves);
        let (side, is_scout) = (ply as usize % 2, beta - alpha == 1);
        let (mut best_score, mut best) = (-WIN, first);
        let mut order = Order::new(first, moves.len());
        let mut failed = Moves::<u16>::new();
        while let Some((place, promise)) = order.next(
            #[inline(always)]
            |place| {
                self.promise(position, moves[place], depth) + i32::from(self.success[side][position.slot(moves[place])])
            },
        ) {
            let (child, tried) = (position.after(moves[place]), failed.len());
            let mut score = alpha + 1;
            if tried > 0 {
                let is_late = tried >= J::STYLE.full_moves && depth >= 2 && promise < NEVER_REDUCED - MAX_SUCCESS;
                let reduction = if is_late { reduction::<J>(depth, tried, is_scout) } else { 0 };
                if reduction > 0 {
                    score = -self.search(&child, below - reduction, ply + 1, -alpha - 1, -alpha);
                }
                if score > alpha {
                    score = -self.search(&child, below, ply + 1, -alpha - 1, -alpha);
                }
            }
            if tried == 0 || (alpha < score && score < beta) {
                score = -self.search(&child, below, ply + 1, -beta, -alpha);
            }
            if self.meter.is_spent() {
                break;
            }
            best_score = best_score.max(score);
            if score > alpha {
                (alpha, best) = (score, place as u8);
            }
            if score >= beta {
                self.learn(side, position.slot(moves[place]), &failed, depth);
                break;
            }
            failed.push(position.slot(moves[place]) as u16);
        }
        (best_score, best)
    }

    #[inline(always)]
    fn promise(&self, position: &J::Position, step: MoveOf<J>, depth: i32) -> i32 {
        if depth >= J::STYLE.look_ahead_depth {
            -PROMISE_A_POINT * self.evaluations.of(self.judge, &position.after(step))
        } else {
            self.judge.promise(position, step, depth)
        }
    }

    fn learn(&mut self, side: usize, best: usize, failed: &[u16], depth: i32) {
        let bonus = (32 * depth * depth).min(MAX_SUCCESS / 8);
        for (slot, change) in failed.iter().map(|&slot| (slot.into(), -bonus)).chain([(best, bonus)]) {
            let success = &mut self.success[side][slot];
            *success += (change - i32::from(*success) * bonus / MAX_SUCCESS) as i16;
        }
    }

    /// The quiescence search, `beyond` plies past the horizon.
    #[inline(always)]
    fn leaf(&mut self, position: &J::Position, beyond: i32, ply: i32, mut alpha: Score, beta: Score) -> Score {
        self.meter.tick();
        if let Some(score) = self.judge.settled(position) {
            return from_root(score, ply);
        }
        let mut moves = Moves::<MoveOf<J>>::new();
        let mut best = match self.judge.unrest(position, beyond, &mut moves) {
            Unrest::Forced => from_root(-WIN, ply),
            Unrest::Optional | Unrest::Quiet => self.evaluations.of(self.judge, position),
        };
        for &step in &moves {
            if best >= beta {
                break;
            }
            alpha = alpha.max(best);
            best = best.max(-self.play_out(&position.after(step), beyond + 1, ply + 1, -beta, -alpha));
        }
        best
    }
}

/// In plies, for a move after `tried` others.
fn reduction<J: Judge>(depth: i32, tried: usize, is_scout: bool) -> i32 {
    (1 + (depth.ilog2() * tried.ilog2()) as i32 * J::STYLE.reduction / 4 - i32::from(!is_scout)).min(depth - 1)
}

/// Hands out moves best first. The rest are not weighed until the first has failed.
struct Order {
    first: usize,
    count: usize,
    handed: usize,
    /// Each holds a promise above a place.
    rest: ArrayVec<i64, 255>,
}

impl Order {
    #[inline]
    fn new(first: u8, count: usize) -> Order {
        Order { first: if count == 1 { 0 } else { first.into() }, count, handed: 0, rest: ArrayVec::new() }
    }

    /// A move's place and its promise.
    #[inline(always)]
    fn next(&mut self, promise: impl Fn(usize) -> i32) -> Option<(usize, i32)> {
        self.handed += 1;
        if self.handed == 1 && self.first < self.count {
            return Some((self.first, i32::MAX));
        }
        if self.handed == 1 + usize::from(self.first < self.count) {
            for place in (0..self.count).filter(|&place| place != self.first) {
                self.rest.push(i64::from(promise(place)) << 8 | place as i64);
            }
        }
        let (index, _) = self.rest.iter().enumerate().max_by_key(|&(_, packed)| *packed)?;
        let packed = self.rest.swap_remove(index);
        Some((usize::from(packed as u8), (packed >> 8) as i32))
    }
}
