//! Any valuation under the shared search, with a book and endgame databases if it has them.

mod chinook;
mod converting;
mod patterns;
mod sparring;

use tavola_core::Random;
use tavola_search::{Judge, Limits, Moves, Question, Ranking, Score, Style, Tree, Unrest, is_decided};
use tavola_strategy::{Evaluation, Fault, Mind, Rules, Searching, Solution, Term, ending_in};

pub use chinook::{Chinook, Counter};
pub use patterns::{COURSE, Patterns};
pub use sparring::Sparring;

use crate::book::Book;
use crate::endgames::Endgames;
use crate::pieces::{Move, Pieces};
use crate::rules::Checkers;

/// Points.
pub const MAN: Score = 100;
/// A win that the databases know of. It is above any valuation, and below a win that the search has seen through.
const KNOWN_WIN: Score = 60 * MAN;

pub const SELECTIVE: Style = Style { extends_only_moves: true, ..Style::selective(2, (20, 5)) };
/// Every move to the full depth, as the old programs searched.
pub const MINIMAX: Style = Style { extends_only_moves: true, ..Style::EXHAUSTIVE };

/// An opinion of positions in which the mover has no jump.
pub trait Valuation: Send + Sync + 'static {
    const STYLE: Style;
    /// Whether a valuation is cheap and good enough to order moves by.
    const ORDERS_MOVES: bool = false;

    fn value(&self, pieces: &Pieces) -> Score;

    fn explain(&self, _pieces: &Pieces) -> Option<Vec<Term>> {
        None
    }
}

pub struct Program<V> {
    valuation: V,
    book: Option<Book>,
    endgames: Option<Endgames>,
}

impl<V: Valuation> Program<V> {
    pub fn plain(valuation: V) -> Program<V> {
        Program { valuation, book: None, endgames: None }
    }

    pub fn knowing(valuation: V, endgames: Endgames) -> Program<V> {
        Program { valuation, book: None, endgames: Some(endgames) }
    }

    pub fn equipped(valuation: V, book: &[u8], endgames: &[u8]) -> Result<Program<V>, Fault> {
        Ok(Program { book: Some(Book::read(book)?), ..Program::knowing(valuation, Endgames::read(endgames)?) })
    }

    pub fn mind(self) -> Mind {
        Searching::mind(self)
    }
}

/// Jumps are played out, and a side with no move has lost.
#[inline(always)]
fn pending_jumps(pieces: &Pieces, moves: &mut Moves<Move>) -> Unrest {
    match pieces.jumpers() {
        0 if pieces.steps(0) | pieces.steps(1) != 0 || pieces.steps(2) | pieces.steps(3) != 0 => return Unrest::Quiet,
        _ => pieces.add_jumps(moves),
    }
    Unrest::Forced
}

impl<V: Valuation> Judge for Program<V> {
    type Position = Pieces;
    const STYLE: Style = V::STYLE;

    #[inline(always)]
    fn evaluate(&self, pieces: &Pieces) -> Score {
        self.valuation.value(pieces).clamp(-KNOWN_WIN / 2, KNOWN_WIN / 2)
    }

    /// Of two known wins, the one that looks better is likely the shorter.
    #[inline(always)]
    fn settled(&self, pieces: &Pieces) -> Option<Score> {
        let result = self.endgames.as_ref()?.stored(pieces)?;
        Some(if result == 0 { 0 } else { result * KNOWN_WIN + self.evaluate(pieces) / 2 })
    }

    #[inline(always)]
    fn unrest(&self, pieces: &Pieces, _: i32, moves: &mut Moves<Move>) -> Unrest {
        pending_jumps(pieces, moves)
    }

    #[inline(always)]
    fn promise(&self, pieces: &Pieces, step: Move, depth: i32) -> i32 {
        match step.taken.count_ones() as i32 {
            0 if V::ORDERS_MOVES && depth >= 4 => -32 * self.evaluate(&pieces.after(step)).clamp(-1000, 1000),
            taken => taken << 17,
        }
    }
}

impl<V: Valuation> Evaluation for Program<V> {
    type Rules = Checkers;
    const UNIT: f32 = MAN as f32;
    const SPREAD: f32 = 0.55 * MAN as f32;

    fn node(rules: &Checkers) -> (Pieces, &[u64]) {
        (rules.pieces, &rules.earlier)
    }

    /// By the databases, or by a search that reaches them or the end in every line that matters.
    fn solve(&self, rules: &Checkers, limits: &Limits) -> Result<Option<Solution>, Fault> {
        let moves = rules.legal_moves();
        if moves.is_empty() {
            return Ok(Some(Solution { value: -1, best: None, nodes: 0 }));
        }
        let question = Question { position: rules.pieces, history: &[], moves: &moves, top: 1, also: None };
        let solution = |Ranking { lines, nodes, .. }: Ranking<Move>| Solution {
            value: lines[0].score.signum(),
            best: Some(rules.write_move(lines[0].moves[0])),
            nodes,
        };
        if let Some(ranking) = self.perfect(&question, &Limits { nodes: 1_000_000, ..limits.clone() }) {
            return Ok(Some(solution(ranking)));
        }
        let endgames = self
            .endgames
            .as_ref()
            .ok_or_else(|| Fault::new("solving checkers needs a player with endgame databases"))?;
        Ok(converting::prove(endgames, &question, limits)?.map(solution))
    }

    fn candidates(&self, rules: &Checkers, random: &mut Random) -> Vec<Move> {
        self.book
            .as_ref()
            .and_then(|book| book.candidates(&rules.pieces, random))
            .unwrap_or_else(|| rules.legal_moves())
    }

    fn perfect(&self, question: &Question<Pieces>, limits: &Limits) -> Option<Ranking<Move>> {
        let endgames = self.endgames.as_ref().filter(|endgames| question.position.count() <= endgames.pieces())?;
        Some(converting::rank(endgames, &self.valuation, question, limits))
    }

    /// The databases do not know how long a win takes.
    fn verdict(score: Score) -> String {
        ["loses", "draws", "wins"][(score.signum() + 1) as usize].into()
    }

    fn prospect(score: Score) -> Option<String> {
        let known =
            (score.abs() > KNOWN_WIN * 2 / 3).then(|| if score > 0 { "won ending" } else { "lost ending" }.into());
        is_decided(score).then(|| ending_in(score)).or(known)
    }

    fn explain(&self, pieces: &Pieces) -> Option<Vec<Term>> {
        self.valuation.explain(pieces)
    }
}
