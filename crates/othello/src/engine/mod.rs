//! The shared search over pattern weights, and perfect play once the end is in reach.

mod endgame;
mod last_moves;
mod patterns;
mod solved;

use std::sync::Arc;

use tavola_core::Random;
use tavola_search::{Judge, Limits, Question, Ranking, Score, Style, Tree};
use tavola_strategy::{
    Course, Evaluation, Fault, Learnable, Lesson, Mind, Rules, Samples, Searching, Solution, self_play, weigh,
};

use crate::KIT;
use crate::rules::{Discs, Othello};

/// Points.
const DISC: Score = 64;

/// Over so wide a scale the logistic curve is nearly straight, so the weights count discs.
pub const COURSE: Course = Course {
    name: "patterns",
    untrained: || vec![0; patterns::WEIGHTS],
    scale: (16 * 40 * DISC) as f32,
    games: 200_000,
    depth: 3,
    rate: 0.02,
    lambda: 0.7,
    play,
};

pub fn load(bytes: &[u8]) -> Result<Mind, Fault> {
    Ok(Searching::mind(Patterns(COURSE.read(&KIT, bytes)?.weights.into())))
}

fn play(lesson: &Lesson, random: &mut Random, samples: &mut Samples) {
    // Some games are random for long, since a search judges mostly positions that no sound game reaches.
    let opening = if random.chance(0.25) { random.below(40) } else { 4 + random.below(8) };
    self_play::<Patterns>(Othello::start(KIT.default_setup()), opening, lesson, random, samples);
}

pub struct Patterns(Arc<[i16]>);

impl Judge for Patterns {
    type Position = Discs;
    const STYLE: Style = Style { window: DISC, ..Style::selective(3, (4 * DISC, DISC / 4)) };

    #[inline(always)]
    fn evaluate(&self, discs: &Discs) -> Score {
        weigh::<Patterns>(&self.0, discs).clamp(1 - 64 * DISC, 64 * DISC - 1)
    }

    #[inline(always)]
    fn settled(&self, discs: &Discs) -> Option<Score> {
        (discs.own == 0 || discs.empty() == 0).then(|| self.final_score(discs))
    }

    #[inline(always)]
    fn final_score(&self, discs: &Discs) -> Score {
        DISC * discs.margin()
    }

    #[inline(always)]
    fn promise(&self, discs: &Discs, square: u8, depth: i32) -> i32 {
        if depth >= 3 { -24 * self.evaluate(&discs.after(square)) - 100_000 } else { 0 }
    }
}

impl Evaluation for Patterns {
    type Rules = Othello;
    const UNIT: f32 = DISC as f32;
    const SPREAD: f32 = 5.0 * DISC as f32;

    fn node(rules: &Othello) -> (Discs, &[u64]) {
        (rules.discs, &[])
    }

    fn solve(&self, rules: &Othello, limits: &Limits) -> Result<Option<Solution>, Fault> {
        let moves = rules.legal_moves();
        if moves.is_empty() {
            return Ok(Some(Solution { value: rules.discs.margin(), best: None, nodes: 0 }));
        }
        let question = Question { position: rules.discs, history: &[], moves: &moves, top: 1, also: None };
        Ok(endgame::rank(self, &question, limits, false).map(|Ranking { lines, nodes, .. }| Solution {
            value: lines[0].score / DISC,
            best: Some(rules.write_move(lines[0].moves[0])),
            nodes,
        }))
    }

    fn perfect(&self, question: &Question<Discs>, limits: &Limits) -> Option<Ranking<u8>> {
        // A node of the solver costs a fifth of the search's. It has two thirds of the time, and may run out.
        let limits =
            Limits { nodes: limits.nodes.saturating_mul(5), stop: limits.stop.for_share(0.66), ..limits.clone() };
        let affordable =
            limits.stop.seconds_left().map_or(limits.nodes, |seconds| limits.nodes.min((seconds * 4e7) as u64));
        let empties = question.position.empty().count_ones();
        let likely_nodes = (0..empties).fold(question.top.min(4) as f64, |nodes, _| nodes * 2.15);
        let in_reach = empties <= 2 * u32::from(limits.depth) + 2 && likely_nodes <= affordable as f64;
        in_reach.then(|| endgame::rank(self, question, &limits, true))?
    }

    fn verdict(score: Score) -> String {
        match score / DISC {
            0 => "draws".into(),
            discs @ 1.. => format!("wins by {discs}"),
            discs => format!("loses by {}", -discs),
        }
    }
}

impl Learnable for Patterns {
    fn with_weights(weights: Arc<[i16]>) -> Patterns {
        Patterns(weights)
    }

    #[inline(always)]
    fn features(discs: &Discs, add: impl FnMut(usize, i32)) {
        patterns::features(discs, add);
    }
}
