//! Perfect play. Every search asks only whether the mover's margin is above an odd `alpha`, and the exact margin is
//! closed in on from a guess. A node is a position with two or more empty squares, or one that is evaluated.

use arrayvec::ArrayVec;
use fearless_simd::{Level, Simd, dispatch};
use rayon::prelude::*;
use tavola_search::{Judge, Limits, Line, Meter, Question, Ranking, Searcher, Tree, ones};

use super::last_moves::{NO_MOVE, few_left, odd_quarters};
use super::solved::{Bounds, Solved};
use super::{DISC, Patterns};
use crate::bits::{CORNERS, around, stable};
use crate::rules::{Discs, PASS};

/// From these numbers of empty squares: the table is used, the children are looked up before any is searched, the
/// evaluation orders the moves, and threads share the moves after the first.
const TABLE_FROM: u32 = 8;
const LOOK_AHEAD_FROM: u32 = 11;
const EVALUATION_FROM: u32 = 11;
const THREADS_FROM: u32 = 15;

struct Solver<'a, S> {
    simd: S,
    judge: &'a Patterns,
    table: &'a Solved,
    limits: &'a Limits,
    meter: Meter,
}

#[derive(Clone, Copy)]
struct Child {
    discs: Discs,
    /// Its legal squares.
    squares: u64,
    square: u8,
    /// Lower goes first.
    cost: i32,
}

/// `None` if the limits ended it. Each line is played out to the end if `with_lines`.
pub fn rank(judge: &Patterns, question: &Question<Discs>, limits: &Limits, with_lines: bool) -> Option<Ranking<u8>> {
    let empties = question.position.empty().count_ones();
    let table = Solved::new((1usize << (empties + 2).min(30)).min(limits.megabytes << 20));
    let glance = Limits {
        depth: (empties.saturating_sub(4) * 2 / 3) as u8,
        nodes: limits.nodes / 50,
        threads: 1,
        ..limits.clone()
    };
    let guess = Searcher::default().rank(judge, &Question { top: 1, also: None, ..*question }, &glance);
    let (likeliest, guessed) = (guess.lines[0].moves[0], 2 * (guess.lines[0].score + DISC).div_euclid(2 * DISC));
    dispatch!(Level::new(), simd => {
        let mut solver = Solver { simd, judge, table: &table, limits, meter: Meter::new(limits) };
        let mut lines = solver.best_moves(question, likeliest, guessed);
        for line in lines.iter_mut().filter(|_| with_lines) {
            solver.play_on(question.position, line);
        }
        let nodes = guess.nodes + solver.meter.nodes;
        (!solver.meter.is_spent()).then_some(Ranking { lines, depth: empties as u8, nodes })
    })
}

impl<S: Simd> Solver<'_, S> {
    fn best_moves(&mut self, question: &Question<Discs>, likeliest: u8, guess: i32) -> Vec<Line<u8>> {
        let (mut left, mut lines, mut guess) = (question.moves.to_vec(), Vec::new(), guess);
        let cost =
            |&square: &u8| (square != likeliest, self.look(question.position.after(square), 2, -99 * DISC, 99 * DISC));
        left.sort_by_cached_key(cost);
        while !left.is_empty() && lines.len() < question.top {
            guess = self.close_in(question.position, &mut left, guess);
            lines.push(Line { moves: vec![left.remove(0)], score: DISC * guess });
        }
        if let Some(also) = question.also.filter(|also| left.contains(also)) {
            lines.push(Line { moves: vec![also], score: DISC * self.close_in(question.position, &mut [also], guess) });
        }
        lines
    }

    /// The margin after the best of the moves, which is put first.
    fn close_in(&mut self, discs: Discs, moves: &mut [u8], mut guess: i32) -> i32 {
        let (mut least, mut most) = (-64, 64);
        while least < most && !self.meter.is_spent() {
            let (alpha, mut best) = (guess.clamp(least + 2, most) - 1, NO_MOVE);
            for index in 0..moves.len() {
                best = best.max(-self.search(discs.after(moves[index]), -alpha));
                if best > alpha {
                    moves[..=index].rotate_right(1);
                    break;
                }
            }
            (least, most, guess) = if best > alpha { (best, most, best) } else { (least, best, best) };
        }
        least
    }

    fn play_on(&mut self, root: Discs, line: &mut Line<u8>) {
        let (mut discs, mut margin) = (root.after(line.moves[0]), -line.score / DISC);
        while discs.count_moves() > 0 && !self.meter.is_spent() {
            let (mut moves, known) = (discs.listed_moves(), self.table.get(discs.key()).best);
            moves.sort_by_key(|&square| square != known);
            let Some(&square) = moves.iter().find(|&&square| -self.search(discs.after(square), 1 - margin) >= margin)
            else {
                return;
            };
            line.moves.push(square);
            (discs, margin) = (discs.after(square), -margin);
        }
    }

    fn search(&mut self, discs: Discs, alpha: i32) -> i32 {
        self.search_among(discs, discs.squares(self.simd), alpha)
    }

    #[inline(always)]
    fn search_among(&mut self, discs: Discs, squares: u64, alpha: i32) -> i32 {
        match discs.empty().count_ones() {
            ..=4 => self.finish(discs, alpha),
            5..TABLE_FROM => self.near_end(discs, squares, alpha),
            _ => self.far_from_end(discs, squares, alpha),
        }
    }

    fn finish(&mut self, discs: Discs, alpha: i32) -> i32 {
        self.simd.vectorize(
            #[inline(always)]
            || few_left(self.simd, discs, alpha, &mut self.meter.nodes),
        )
    }

    /// The answer, if the mover must pass or the other side's stable discs give it.
    #[inline(always)]
    fn without_moving(&mut self, discs: Discs, squares: u64, alpha: i32) -> Option<i32> {
        if 64 - 2 * (discs.other.count_ones() as i32) < alpha - 6 && alpha > 2 * discs.empty().count_ones() as i32 - 8 {
            let most = 64 - 2 * stable(self.simd, discs.other, !discs.empty()).count_ones() as i32;
            if most < alpha {
                return Some(most);
            }
        }
        if squares != 0 {
            return None;
        }
        let answers = discs.passed().squares(self.simd);
        Some(if answers == 0 { discs.margin() } else { -self.search_among(discs.passed(), answers, -alpha) })
    }

    /// Fewest answers first, with a corner counted twice, and then the odd quarters.
    #[inline(always)]
    fn child(&self, discs: Discs, square: u8, odd: u64) -> Child {
        let after = discs.placing(self.simd, square);
        let squares = after.squares(self.simd);
        let answers = (squares.count_ones() + (squares & CORNERS).count_ones()) as i32;
        let cost = 32 * answers - 17 * (odd >> square & 1) as i32 - 20 * (CORNERS >> square & 1) as i32;
        Child { discs: after, squares, square, cost }
    }

    fn near_end(&mut self, discs: Discs, squares: u64, alpha: i32) -> i32 {
        self.simd.vectorize(
            #[inline(always)]
            || {
                self.meter.nodes += 1;
                if let Some(margin) = self.without_moving(discs, squares, alpha) {
                    return margin;
                }
                let (odd, mut best) = (odd_quarters(discs.empty()), NO_MOVE);
                if discs.empty().count_ones() == 5 {
                    for square in ones(squares & odd).chain(ones(squares & !odd)) {
                        best = best.max(-self.finish(discs.placing(self.simd, square), -alpha));
                        if best > alpha {
                            break;
                        }
                    }
                    return best;
                }
                let mut children = ArrayVec::<Child, { TABLE_FROM as usize }>::new();
                for square in ones(squares) {
                    children.push(self.child(discs, square, odd));
                }
                while best < alpha
                    && let Some(child) = take_cheapest(&mut children)
                {
                    best = best.max(-self.near_end(child.discs, child.squares, -alpha));
                }
                best
            },
        )
    }

    fn far_from_end(&mut self, discs: Discs, squares: u64, alpha: i32) -> i32 {
        self.simd.vectorize(
            #[inline(always)]
            || {
                let (key, nodes_before) = (discs.key(), self.meter.nodes);
                let mut known = self.table.get(key);
                if self.meter.tick() || known.least > alpha || known.most < alpha {
                    return if known.least > alpha { known.least } else { known.most };
                }
                if let Some(margin) = self.without_moving(discs, squares, alpha) {
                    return margin;
                }
                let (margin, best) = self.try_moves(discs, squares, known.best, alpha);
                if margin > alpha {
                    (known.least, known.best) = (margin, best)
                } else {
                    known.most = margin
                }
                if !self.meter.is_spent() {
                    self.table.put(key, known, self.meter.nodes - nodes_before);
                }
                margin
            },
        )
    }

    /// The bound, and the move that gave it.
    #[inline(always)]
    fn try_moves(&mut self, discs: Discs, squares: u64, first: u8, alpha: i32) -> (i32, u8) {
        let (empties, odd) = (discs.empty().count_ones(), odd_quarters(discs.empty()));
        let (mut children, mut best) = (ArrayVec::<Child, 60>::new(), (NO_MOVE, PASS));
        for square in ones(squares) {
            let child = self.child(discs, square, odd);
            let known = if empties >= LOOK_AHEAD_FROM { self.table.get(child.discs.key()) } else { Bounds::UNKNOWN };
            match (-known.most, -known.least) {
                (least, _) if least > alpha => return (least, square),
                (_, most) if most < alpha => best.0 = best.0.max(most),
                _ => children.push(child),
            }
        }
        if let Some(index) = children.iter().position(|child| child.square == first) {
            let child = children.swap_remove(index);
            best = best.max((-self.search_among(child.discs, child.squares, -alpha), first));
        }
        if best.0 < alpha && children.len() > 1 {
            for child in &mut children {
                child.cost += self.further_cost(child.discs, empties, alpha);
            }
        }
        while best.0 < alpha
            && let Some(child) = take_cheapest(&mut children)
        {
            best = best.max((-self.search_among(child.discs, child.squares, -alpha), child.square));
            if best.0 < alpha && empties >= THREADS_FROM && self.limits.threads > 1 {
                return best.max(self.in_parallel(&mut children, alpha));
            }
        }
        best
    }

    #[inline(always)]
    fn further_cost(&mut self, child: Discs, empties: u32, alpha: i32) -> i32 {
        if empties < EVALUATION_FROM {
            return 3 * (around(child.other) & child.empty()).count_ones() as i32;
        }
        let depth = (empties.saturating_sub(12) / 3) as i32;
        let score = self.look(child, depth, (-alpha - 16) * DISC, (-alpha + 24) * DISC);
        score * (10 + 4 * depth.min(3)) / DISC
    }

    /// A plain search of the evaluation, in points.
    fn look(&mut self, discs: Discs, depth: i32, mut alpha: i32, beta: i32) -> i32 {
        self.simd.vectorize(
            #[inline(always)]
            || {
                self.meter.nodes += 1;
                let squares = if depth == 0 { 0 } else { discs.squares(self.simd) };
                if squares == 0 {
                    return self.judge.evaluate(&discs);
                }
                let mut children = ArrayVec::<Child, 60>::new();
                for square in ones(squares) {
                    let child = self.child(discs, square, 0);
                    children.push(Child {
                        cost: if depth > 2 { self.look(child.discs, 0, 0, 0) } else { child.cost },
                        ..child
                    });
                }
                while alpha < beta
                    && let Some(child) = take_cheapest(&mut children)
                {
                    alpha = alpha.max(-self.look(child.discs, depth - 1, -beta, -alpha));
                }
                alpha.min(beta)
            },
        )
    }

    /// The first move has failed, so the rest will probably all be needed.
    fn in_parallel(&mut self, children: &mut [Child], alpha: i32) -> (i32, u8) {
        children.sort_by_key(|child| child.cost);
        let limits = Limits {
            stop: self.limits.stop.child(),
            nodes: self.limits.nodes.saturating_sub(self.meter.nodes),
            ..self.limits.clone()
        };
        let search = |child: &Child| {
            let mut solver = Solver { limits: &limits, meter: Meter::new(&limits), ..*self };
            let margin = -solver.search_among(child.discs, child.squares, -alpha);
            let answer = (!solver.meter.is_spent()).then_some((margin, child.square));
            if answer.is_some() && margin > alpha {
                limits.stop.request();
            }
            (answer, solver.meter.nodes)
        };
        let (answers, nodes): (Vec<_>, Vec<u64>) = children.par_iter().with_max_len(1).map(search).unzip();
        self.meter.nodes += nodes.iter().sum::<u64>();
        let best = answers.iter().flatten().copied().max().unwrap_or((NO_MOVE, PASS));
        if best.0 < alpha && answers.contains(&None) {
            self.meter.spend();
        }
        best
    }
}

#[inline(always)]
fn take_cheapest<const N: usize>(children: &mut ArrayVec<Child, N>) -> Option<Child> {
    let (index, _) = children.iter().enumerate().min_by_key(|(_, child)| child.cost)?;
    Some(children.swap_remove(index))
}
