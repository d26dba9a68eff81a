//! The textbook program, to measure against: alpha-beta on the difference in mobility, deepened until its time is up,
//! with no table and no ordering but the best root move first.

use std::sync::Arc;

use tavola_core::Random;
use tavola_search::{Limits, Meter, Score, Tree, WIN, is_decided};
use tavola_strategy::{Ask, Board, Engine, Fault, Hint, Line, Mind, Rules, Solution, logistic};

use crate::rules::{Jump, Konane, Stones};

pub fn mind() -> Mind {
    Arc::new(|| Box::new(Plain))
}

struct Plain;

fn search(stones: &Stones, depth: u8, mut alpha: Score, beta: Score, meter: &mut Meter) -> Score {
    if meter.tick() || depth == 0 {
        let own = stones.count_moves() as Score;
        return if own == 0 { -WIN } else { own - stones.passed().count_moves() as Score };
    }
    for jump in stones.listed_moves() {
        alpha = alpha.max(-search(&stones.after(jump), depth - 1, -beta, -alpha, meter));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

/// The move, its score, its depth and the nodes spent.
fn best(stones: &Stones, mut moves: Vec<Jump>, limits: &Limits) -> (Jump, Score, u8, u64) {
    let (mut meter, mut found) = (Meter::new(limits), (0, 0));
    for depth in 1..=limits.depth {
        let mut alpha = -WIN;
        for index in 0..moves.len() {
            let score = -search(&stones.after(moves[index]), depth - 1, -WIN, -alpha, &mut meter);
            if score > alpha && !meter.is_spent() {
                moves[..=index].rotate_right(1);
                alpha = score;
            }
        }
        found = if meter.is_spent() { found } else { (alpha, depth) };
        if meter.is_spent() || is_decided(alpha) {
            break;
        }
    }
    (moves[0], found.0, found.1, meter.nodes)
}

impl Engine for Plain {
    fn rank(&mut self, board: &Board, Ask { top, also }: Ask, limits: &Limits) -> Hint {
        let rules: &Konane = board.position();
        let (mut left, mut hint) = (rules.legal_moves(), Hint { moves: Vec::new(), nodes: 0 });
        let also = also.map(|text| rules.read_move(text)).unwrap_or_default();
        for rank in 0..=top {
            left.retain(|jump| rank < top || also.contains(jump));
            if left.is_empty() {
                break;
            }
            let limits = Limits { stop: limits.stop.for_share(1.0 / (top - rank).max(1) as f64), ..limits.clone() };
            let (jump, score, depth, nodes) = best(&rules.stones, left.clone(), &limits);
            let (text, exact) =
                (rules.write_move(jump), is_decided(score).then(|| if score > 0 { "wins" } else { "loses" }.into()));
            hint.moves.push(Line {
                line: vec![text.clone()],
                text,
                path: rules.path(jump),
                score: score as f32 / 4.0,
                chance: logistic(score as f32 / 4.0),
                exact,
                depth,
            });
            hint.nodes += nodes;
            left.retain(|&other| other != jump);
        }
        hint
    }

    fn choose(&mut self, board: &Board, limits: &Limits, _: f32, random: &mut Random) -> String {
        let (rules, mut moves): (&Konane, _) = (board.position(), board.position::<Konane>().legal_moves());
        random.shuffle(&mut moves);
        rules.write_move(best(&rules.stones, moves, limits).0)
    }

    fn solve(&mut self, board: &Board, limits: &Limits) -> Result<Option<Solution>, Fault> {
        let rules: &Konane = board.position();
        if rules.ending().is_some() {
            return Ok(Some(Solution { value: -1, best: None, nodes: 0 }));
        }
        let (jump, score, _, nodes) = best(&rules.stones, rules.legal_moves(), limits);
        Ok(is_decided(score).then(|| Solution { value: score.signum(), best: Some(rules.write_move(jump)), nodes }))
    }
}
