//! The engine of a game that uses the shared alpha-beta, and its self-play.

use std::sync::Arc;

use tavola_core::Random;
use tavola_search::{
    Judge, Limits, MoveOf, Moves, Question, Ranking, Score, Searcher, Tree, Unrest, WIN, is_decided, prove,
};

use crate::{Ask, Board, Engine, Fault, Hint, Lesson, Line, Mind, Rules, Samples, Solution, Term, logistic};

/// The share of self-play's moves that are random, so that it also meets positions after mistakes.
const EXPLORATION: f32 = 0.06;

/// A judge that can be an engine.
pub trait Evaluation: Judge + Send + Sized + 'static {
    type Rules: Rules<Move = MoveOf<Self>>;
    /// Points to one of the kit's unit.
    const UNIT: f32;
    /// Points to one logit of the expected result.
    const SPREAD: f32;

    /// With the keys of earlier positions that could come again.
    fn node(rules: &Self::Rules) -> (Self::Position, &[u64]);

    fn solve(&self, rules: &Self::Rules, limits: &Limits) -> Result<Option<Solution>, Fault>;

    /// The moves that the search may choose among, of which there must be one.
    fn candidates(&self, rules: &Self::Rules, _random: &mut Random) -> Vec<MoveOf<Self>> {
        rules.legal_moves()
    }

    /// Exact scores by other means than the search, where they are within the limits.
    fn perfect(&self, _question: &Question<Self::Position>, _limits: &Limits) -> Option<Ranking<MoveOf<Self>>> {
        None
    }

    /// Puts a score from [`perfect`](Self::perfect) into words.
    fn verdict(score: Score) -> String {
        ending_in(score)
    }

    /// Puts a score from the search into words, if it says more than a figure.
    fn prospect(score: Score) -> Option<String> {
        is_decided(score).then(|| ending_in(score))
    }

    fn explain(&self, _position: &Self::Position) -> Option<Vec<Term>> {
        None
    }
}

pub struct Searching<E> {
    judge: Arc<E>,
    searcher: Searcher,
}

impl<E: Evaluation> Searching<E> {
    pub fn mind(judge: E) -> Mind {
        let judge = Arc::new(judge);
        Arc::new(move || Box::new(Searching { judge: judge.clone(), searcher: Searcher::default() }))
    }

    /// With whether it is perfect.
    fn ranking(&mut self, question: &Question<E::Position>, limits: &Limits) -> (Ranking<MoveOf<E>>, bool) {
        match self.judge.perfect(question, limits) {
            Some(ranking) => (ranking, true),
            None => (self.searcher.rank(&*self.judge, question, limits), false),
        }
    }
}

impl<E: Evaluation> Engine for Searching<E> {
    fn rank(&mut self, board: &Board, Ask { top, also }: Ask, limits: &Limits) -> Hint {
        let rules: &E::Rules = board.position();
        let ((position, history), also) = (E::node(rules), also.and_then(|text| rules.read_move(text).pop()));
        self.searcher.forget();
        let (ranking, is_perfect) =
            self.ranking(&Question { position, history, moves: &rules.legal_moves(), top, also }, limits);
        let written = |found: &tavola_search::Line<MoveOf<E>>| {
            let write =
                |at: &mut E::Rules, &step: &MoveOf<E>| Some(std::mem::replace(at, at.play(step)).write_move(step));
            let (line, is_exact): (Vec<String>, _) =
                (found.moves.iter().scan(rules.clone(), write).collect(), is_perfect || is_decided(found.score));
            Line {
                text: line[0].clone(),
                path: rules.path(found.moves[0]),
                score: found.score as f32 / E::UNIT,
                chance: if is_exact {
                    (found.score.signum() + 1) as f32 / 2.0
                } else {
                    logistic(found.score as f32 / E::SPREAD)
                },
                exact: if is_perfect { Some(E::verdict(found.score)) } else { E::prospect(found.score) },
                depth: ranking.depth,
                line,
            }
        };
        Hint { moves: ranking.lines.iter().map(written).collect(), nodes: ranking.nodes }
    }

    fn choose(&mut self, board: &Board, limits: &Limits, noise: f32, random: &mut Random) -> String {
        let rules: &E::Rules = board.position();
        let ((position, history), mut moves) = (E::node(rules), self.judge.candidates(rules, random));
        if let [only] = moves[..] {
            return rules.write_move(only);
        }
        random.shuffle(&mut moves);
        let top = if noise > 0.0 { moves.len() } else { 1 };
        let (ranking, _) = self.ranking(&Question { position, history, moves: &moves, top, also: None }, limits);
        let misjudged = ranking.lines.iter().map(|line| (line.score as f32 + noise * random.bell(), line.moves[0]));
        rules.write_move(misjudged.max_by(|a, b| a.0.total_cmp(&b.0)).expect("an unfinished game has moves").1)
    }

    fn solve(&mut self, board: &Board, limits: &Limits) -> Result<Option<Solution>, Fault> {
        self.judge.solve(board.position(), limits)
    }

    fn explain(&self, board: &Board) -> Option<Vec<Term>> {
        self.judge.explain(&E::node(board.position()).0)
    }
}

/// Counted in the winner's moves.
pub fn ending_in(score: Score) -> String {
    match (score, (WIN - score.abs() + 1) / 2) {
        (0, _) => "draws".into(),
        (1.., moves) => format!("wins in {moves}"),
        (_, moves) => format!("loses in {moves}"),
    }
}

/// For a game with no draws and no repetitions.
pub fn solve_by_proof<E: Evaluation>(judge: &E, rules: &E::Rules, limits: &Limits) -> Option<Solution> {
    let proof = prove(judge, &E::node(rules).0, limits)?;
    let best = proof.best.map(|step| rules.write_move(step));
    Some(Solution { value: if proof.wins { 1 } else { -1 }, best, nodes: proof.nodes })
}

/// An evaluation that self-play teaches: a weighted sum, or a [`HiddenLayer`](crate::HiddenLayer).
pub trait Learnable: Evaluation {
    fn with_weights(weights: Arc<[i16]>) -> Self;

    /// Calls `add` with the place of each weight that counts and its multiplier, or of each row and its role.
    fn features(position: &Self::Position, add: impl FnMut(usize, i32));

    /// A position of the same worth whose features differ, and which is learned from too.
    fn mirrored(_position: &Self::Position) -> Option<Self::Position> {
        None
    }
}

/// The weighted sum, kept clear of decided scores. Weights are in sixteenths of a point.
#[inline(always)]
pub fn weigh<E: Learnable>(weights: &[i16], position: &E::Position) -> Score {
    let mut sum = 0;
    E::features(
        position,
        #[inline(always)]
        |place, times| sum += i32::from(weights[place]) * times,
    );
    (sum / 16).clamp(-WIN / 3, WIN / 3)
}

/// Plays one game after `opening` random plies, and adds its quiet positions with their λ-returns.
pub fn self_play<E: Learnable>(
    mut rules: E::Rules,
    opening: usize,
    lesson: &Lesson,
    random: &mut Random,
    samples: &mut Samples,
) {
    let (judge, mut searcher) = (E::with_weights(lesson.weights.clone()), Searcher::default());
    let limits = Limits { depth: lesson.depth, megabytes: 1, ..Limits::default() };
    let expected = |score: Score| logistic(16.0 * score as f32 / lesson.scale);
    // Each position, its searched value, and whether the move from it was random.
    let mut course: Vec<(E::Position, f32, bool)> = Vec::new();
    let mut result = loop {
        let ((position, history), mut moves) = (E::node(&rules), rules.legal_moves());
        if moves.is_empty() || rules.claimed_draw().is_some() {
            break expected(if moves.is_empty() { judge.final_score(&position) } else { 0 });
        }
        random.shuffle(&mut moves);
        let question = Question { position, history, moves: &moves, top: 1, also: None };
        let ranking = judge.perfect(&question, &limits).unwrap_or_else(|| searcher.rank(&judge, &question, &limits));
        let (best, is_random) = (&ranking.lines[0], course.len() < opening || random.chance(EXPLORATION));
        if is_decided(best.score) || judge.settled(&position).is_some() {
            break expected(best.score);
        }
        course.push((position, expected(best.score), is_random));
        rules = rules.play(if is_random { moves[0] } else { best.moves[0] });
    };
    for (position, value, is_random) in course.iter().rev() {
        result = if *is_random { *value } else { value + lesson.lambda * (1.0 - result - value) };
        if judge.unrest(position, 0, &mut Moves::new()) != Unrest::Forced && position.count_moves() > 0 {
            for position in [*position].into_iter().chain(E::mirrored(position)) {
                E::features(&position, |place, times| samples.add_feature(place, times));
                samples.finish(result);
            }
        }
    }
}
