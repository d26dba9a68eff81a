//! Quick games at a fixed depth, for the programs that learn from them.

use tavola_core::Random;
use tavola_search::{Judge, Limits, Question, Score, Searcher};
use tavola_strategy::Rules;

use crate::pieces::{Move, Pieces};
use crate::rules::Checkers;

/// A game is drawn after 100 moves each.
const MAX_PLIES: usize = 200;

pub struct Sparring {
    pub depth: u8,
    /// Played at random.
    pub opening_plies: usize,
    /// Whether the pupil does.
    pub moves_first: bool,
}

impl Sparring {
    /// The pupil's 1, ½ or 0. `watch` sees each position that it searched, with the score.
    pub fn play(
        &self,
        pupil: &impl Judge<Position = Pieces>,
        partner: &impl Judge<Position = Pieces>,
        random: &mut Random,
        mut watch: impl FnMut(&Pieces, Score),
    ) -> f32 {
        let (mut rules, mut searchers) =
            (Checkers::for_black(Pieces::START), [Searcher::default(), Searcher::default()]);
        let limits = Limits { depth: self.depth, megabytes: 1, ..Limits::default() };
        for ply in 0..MAX_PLIES {
            let (mut moves, is_pupil): (Vec<Move>, _) = (rules.legal_moves(), (ply % 2 == 0) == self.moves_first);
            if moves.is_empty() {
                return f32::from(!is_pupil);
            }
            if rules.claimed_draw().is_some() {
                break;
            }
            random.shuffle(&mut moves);
            let question =
                Question { position: rules.pieces, history: &rules.earlier, moves: &moves, top: 1, also: None };
            let step = match (ply < self.opening_plies || moves.len() == 1, is_pupil) {
                (true, _) => moves[0],
                (false, true) => {
                    let best = searchers[0].rank(pupil, &question, &limits).lines.swap_remove(0);
                    watch(&rules.pieces, best.score);
                    best.moves[0]
                }
                (false, false) => searchers[1].rank(partner, &question, &limits).lines[0].moves[0],
            };
            rules = rules.play(step);
        }
        0.5
    }
}
