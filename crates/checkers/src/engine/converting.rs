//! Play within the databases. They say only who wins, so the winner searches for the quickest capture or move of a man
//! that keeps the win, and the loser for the slowest. There are only so many of those.

use std::cmp::Reverse;

use tavola_search::{
    Judge, Limits, Line, Moves, Question, Ranking, Score, Searcher, Style, Tree, Unrest, WIN, is_decided,
};
use tavola_strategy::Fault;

use super::{KNOWN_WIN, MAN, MINIMAX, SELECTIVE, Valuation, pending_jumps};
use crate::endgames::Endgames;
use crate::pieces::{Move, Pieces};
use crate::squares::{around, count, numbered};

/// Where a king is hard to dislodge.
const DOUBLE_CORNERS: u32 = numbered(&[1, 5, 28, 32]);
/// A proof that has not come by this many nodes is not likely to.
const PROOF_NODES: u64 = 200_000_000;

struct Converting<'a>(&'a Endgames);

impl Judge for Converting<'_> {
    type Position = Pieces;
    const STYLE: Style = Style { full_moves: 3, ..MINIMAX };

    /// Until a conversion is in sight, the winner closes in.
    fn evaluate(&self, pieces: &Pieces) -> Score {
        let result = self.0.result(pieces);
        let (hunters, prey) = if result > 0 { (pieces.own, pieces.other) } else { (pieces.other, pieces.own) };
        let reaches = std::iter::successors(Some(prey), |&reach| Some(reach | around(reach))).skip(1).take(7);
        let distance: i32 = reaches.map(|reach| count(hunters & pieces.kings & !reach)).sum();
        result
            * (KNOWN_WIN
                - 4 * distance
                - 6 * count(prey & DOUBLE_CORNERS)
                - 2 * count(around(prey) & !around(hunters) & pieces.empty()))
    }

    fn settled(&self, pieces: &Pieces) -> Option<Score> {
        let result = self.0.result(pieces);
        (result == 0 || pieces.quiet_plies == 0).then_some(result * WIN)
    }

    fn unrest(&self, pieces: &Pieces, _: i32, moves: &mut Moves<Move>) -> Unrest {
        pending_jumps(pieces, moves)
    }
}

/// Each score has the sign of its move's true result.
pub fn rank(
    endgames: &Endgames,
    valuation: &impl Valuation,
    question: &Question<Pieces>,
    limits: &Limits,
) -> Ranking<Move> {
    let (root, result) = (question.position, |step| -endgames.result(&question.position.after(step)));
    let mut moves = question.moves.to_vec();
    // Among equals, the move that looks best gives the other side the most room to go wrong.
    moves.sort_by_cached_key(|&step| {
        (Reverse(result(step)), root.after(step).jumpers() != 0, valuation.value(&root.after(step)))
    });
    let (best, mut nodes, mut depth) = (result(moves[0]), 0, 1);
    let equals = moves.iter().take_while(|&&step| result(step) == best).count();
    let line = |step| Line { moves: vec![step], score: result(step) * KNOWN_WIN };
    let mut lines: Vec<Line<Move>> = moves.iter().copied().map(line).collect();
    if best != 0 && equals > 1 {
        let ranking = Searcher::default().rank(
            &Converting(endgames),
            &Question { moves: &moves[..equals], top: 1, also: None, ..*question },
            limits,
        );
        let quickest = lines
            .iter()
            .position(|line| line.moves[0] == ranking.lines[0].moves[0])
            .expect("the search chooses among the moves");
        lines[..=quickest].rotate_right(1);
        (lines[0].moves, nodes, depth) = (ranking.lines[0].moves.clone(), ranking.nodes, ranking.depth);
    }
    let wanted = lines
        .into_iter()
        .enumerate()
        .filter(|(rank, line)| *rank < question.top || Some(line.moves[0]) == question.also);
    Ranking { lines: wanted.map(|(_, line)| line).collect(), depth, nodes }
}

/// Takes a win by the databases for the end of the game.
struct Proving<'a>(&'a Endgames);

impl Judge for Proving<'_> {
    type Position = Pieces;
    const STYLE: Style = Style { cut_margin: (MAN, MAN / 10), ..SELECTIVE };

    fn evaluate(&self, pieces: &Pieces) -> Score {
        super::Chinook.value(pieces)
    }

    fn settled(&self, pieces: &Pieces) -> Option<Score> {
        self.0.stored(pieces).map(|result| result * WIN)
    }

    fn unrest(&self, pieces: &Pieces, _: i32, moves: &mut Moves<Move>) -> Unrest {
        pending_jumps(pieces, moves)
    }
}

/// A win or a loss, for a position beyond the databases. `None` if it was stopped.
pub fn prove(
    endgames: &Endgames,
    question: &Question<Pieces>,
    limits: &Limits,
) -> Result<Option<Ranking<Move>>, Fault> {
    let ranking = Searcher::default().rank(
        &Proving(endgames),
        question,
        &Limits { nodes: PROOF_NODES / limits.threads as u64, ..limits.clone() },
    );
    match is_decided(ranking.lines[0].score) {
        true => Ok(Some(ranking)),
        false if limits.stop.is_due() => Ok(None),
        false => Err(Fault::new(format!(
            "no win was found for either side by depth {}, and only databases can prove a draw: these have {} pieces, and the position {}",
            ranking.depth,
            endgames.pieces(),
            question.position.count()
        ))),
    }
}
