//! What a search needs to know of a game.

use arrayvec::ArrayVec;

/// Always for the side to move.
pub type Score = i32;

/// A win in `n` plies scores `WIN - n`, and the loser's score is the negative.
pub const WIN: Score = 30_000;
pub const MOVE_SLOTS: usize = 4096;

pub type Moves<Move> = ArrayVec<Move, 255>;
pub type MoveOf<J> = <<J as Judge>::Position as Tree>::Move;

/// Whether the score is a proven win or loss.
pub fn is_decided(score: Score) -> bool {
    score.abs() > WIN - 1000
}

/// A position as searches see it: small, and from the side to move. The sides alternate, so a pass is a move.
pub trait Tree: Copy + Send + Sync {
    type Move: Copy + PartialEq + Send + Sync;

    fn key(&self) -> u64;

    /// Always in the same order. There are none once the game is over.
    fn moves(&self, moves: &mut Moves<Self::Move>);

    fn after(&self, step: Self::Move) -> Self;

    /// Below [`MOVE_SLOTS`]. Moves that share a slot share what is learned of their worth.
    fn slot(&self, step: Self::Move) -> usize;

    fn count_moves(&self) -> usize;

    fn listed_moves(&self) -> Moves<Self::Move> {
        let mut moves = Moves::new();
        self.moves(&mut moves);
        moves
    }

    /// How many of the latest plies could be taken back, and so how far back a repetition may lie.
    fn reversible_plies(&self) -> usize {
        0
    }
}

/// Whether a position at the horizon can be judged as it stands.
#[derive(Clone, Copy, PartialEq)]
pub enum Unrest {
    Quiet,
    /// The mover may play one of the listed moves, or rest on the evaluation.
    Optional,
    /// The mover must play one of them.
    Forced,
}

/// How selective a game's search is.
pub struct Style {
    /// Moves tried at full depth before the rest are reduced.
    pub full_moves: usize,
    /// How fast reductions grow with the depth and with the moves tried, in quarters of a ply.
    pub reduction: i32,
    /// The least depth at which a shallow search is asked first.
    pub cut_depth: i32,
    /// A shallow search ends a deep one if it beats beta by the first of these, and the second for each ply of depth.
    pub cut_margin: (Score, Score),
    /// Half the width of the first window around the last score.
    pub window: Score,
    /// Whether an only move costs no depth.
    pub extends_only_moves: bool,
    /// Whether evaluations are worth keeping, because they are dear and moves often transpose.
    pub keeps_evaluations: bool,
    /// From this depth, the evaluation after a move stands for its promise.
    pub look_ahead_depth: i32,
}

impl Style {
    /// Searches every move to the full depth.
    pub const EXHAUSTIVE: Style = Style::selective(usize::MAX, (Score::MAX / 2, 0));

    /// With the usual values for the rest.
    pub const fn selective(full_moves: usize, cut_margin: (Score, Score)) -> Style {
        Style {
            full_moves,
            reduction: 1,
            cut_depth: 3,
            cut_margin,
            window: 12,
            extends_only_moves: false,
            keeps_evaluations: false,
            look_ahead_depth: i32::MAX,
        }
    }
}

pub trait Judge: Sync {
    type Position: Tree;
    const STYLE: Style;

    /// Of a quiet position.
    fn evaluate(&self, position: &Self::Position) -> Score;

    /// The exact score, where it is known without search.
    fn settled(&self, _position: &Self::Position) -> Option<Score> {
        None
    }

    /// Of a position with no moves.
    fn final_score(&self, _position: &Self::Position) -> Score {
        -WIN
    }

    /// Lists the moves to play out, `plies` beyond the horizon.
    fn unrest(&self, _position: &Self::Position, _plies: i32, _moves: &mut Moves<MoveOf<Self>>) -> Unrest {
        Unrest::Quiet
    }

    /// Moves with more are tried first, and those with 2¹⁶ or more are never reduced. It is added to their record
    /// of success, which lies within ±2¹⁴. `depth` is what is left to search, and so what ordering may cost.
    fn promise(&self, _position: &Self::Position, _step: MoveOf<Self>, _depth: i32) -> i32 {
        0
    }
}

/// A hash of two bitboards.
#[inline]
pub fn mix(first: u64, second: u64) -> u64 {
    // The finaliser of SplitMix64, which is a bijection.
    let stir = |mut bits: u64| {
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ bits >> 31
    };
    stir(stir(first ^ 0x9e37_79b9_7f4a_7c15) ^ second)
}

/// The places of a bitboard's ones, lowest first.
#[inline]
pub fn ones(mut bits: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as u8);
        bits &= bits.wrapping_sub(1);
        place
    })
}
