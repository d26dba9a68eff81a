//! One game's state, with the match around it.

use serde::{Deserialize, Serialize};
use tavola_core::{BySeat, Seat};

use super::{Board, Roll, Side, Win};

/// What the players agreed to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Rules {
    /// The points that win the match, or 0 for money play.
    pub length: u8,
    /// The highest value of the cube. With 1 there is no doubling.
    pub cube_limit: u32,
    /// In a match: no doubling for one game when a side first needs just one point.
    pub crawford: bool,
    /// For money: gammons count only once the cube has been turned.
    pub jacoby: bool,
    /// For money: a player who is doubled may double again at once and keep the cube.
    pub beavers: bool,
}

impl Rules {
    pub const MAX_LENGTH: u8 = 25;
    pub const MAX_CUBE: u32 = 1 << 15;
    pub const MONEY: Rules = Rules::match_to(0);

    pub const fn match_to(length: u8) -> Rules {
        Rules { length, cube_limit: 1024, crawford: true, jacoby: false, beavers: false }
    }

    pub fn is_money(&self) -> bool {
        self.length == 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Cube {
    pub value: u32,
    /// `None` while it is in the middle.
    pub owner: Option<Seat>,
}

/// What happens next. "The mover" is the player whose turn it is, also while the other answers a double.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum Phase {
    /// Each player throws one die, and the higher plays both.
    Opening,
    /// The mover may double, if the cube allows, or roll.
    BeforeRoll,
    /// The mover has chosen to roll, or their double was taken.
    Rolling,
    Moving(#[cfg_attr(feature = "ts", ts(as = "[u8; 2]"))] Roll),
    Doubled,
    Over(GameResult),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct GameResult {
    pub winner: Seat,
    pub ending: Ending,
    /// By the board or the resignation, even where the Jacoby rule counts it as single.
    pub win: Win,
    pub points: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum Ending {
    BorneOff,
    Passed,
    Resigned,
    /// The loser gave up the whole match.
    Conceded,
}

/// A game's state, not yet checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Setup {
    pub rules: Rules,
    /// Before this game.
    pub score: BySeat<u32>,
    pub crawford_game: bool,
    pub cube: Cube,
    pub mover: Seat,
    /// The mover's checkers and then the opponent's, each on their own points 1 to 24 and the bar.
    #[cfg_attr(feature = "ts", ts(as = "[Vec<u8>; 2]"))]
    pub board: Board,
    pub phase: Phase,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SetupError {
    #[error("a match to {0} is too long: the most is 25 points")]
    TooLong(u32),
    #[error("a score of {score} has already won a match to {length}")]
    MatchOver { score: u32, length: u8 },
    #[error("a score of {0} is too high: the most is a million")]
    ScoreTooHigh(u32),
    #[error("it cannot be the Crawford game, as nobody needs just one point")]
    NotCrawford,
    #[error("the cube cannot show {0}: it takes powers of two up to 32768")]
    CubeValue(u32),
    #[error("the game is over: one side has no checker left")]
    GameOver,
    #[error("a player cannot have doubled without the right to the cube")]
    NoRightToDouble,
}

/// A possible state of a game. Its serde form is for passing it between threads, and is not checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backgammon {
    pub(super) setup: Setup,
    /// Who offers to resign, and what.
    pub(super) resignation: Option<(Seat, Win)>,
    pub(super) refused_resignation: BySeat<bool>,
    /// So far. It picks the seeded dice.
    pub(super) rolls: u32,
}

impl Setup {
    /// The start of a match or session.
    pub fn new(rules: Rules) -> Setup {
        let (score, cube) = (BySeat::default(), Cube { value: 1, owner: None });
        Setup {
            rules,
            score,
            crawford_game: false,
            cube,
            mover: Seat::First,
            board: Board::START,
            phase: Phase::Opening,
        }
    }

    /// The points that `seat` needs, in a match.
    pub fn away(&self, seat: Seat) -> Option<u32> {
        (!self.rules.is_money()).then(|| u32::from(self.rules.length).saturating_sub(self.score[seat]))
    }

    /// The score after a win. It never passes the match length.
    pub fn score_with(&self, winner: Seat, points: u32) -> BySeat<u32> {
        let mut score = self.score;
        score[winner] += points.min(self.away(winner).unwrap_or(points));
        score
    }

    pub fn at_match_point(&self) -> bool {
        Seat::BOTH.into_iter().any(|seat| self.away(seat) == Some(1))
    }

    pub fn side(&self, seat: Seat) -> &Side {
        if seat == self.mover { self.board.mover() } else { self.board.opponent() }
    }

    /// Whether the mover may turn the cube before rolling. A cube that already wins them the match is dead.
    pub fn may_double(&self) -> bool {
        self.cube.owner != Some(self.mover.other())
            && !self.crawford_game
            && self.cube.value < self.rules.cube_limit
            && self.away(self.mover).is_none_or(|away| self.cube.value < away)
    }

    /// Whether a double could be answered with a beaver.
    pub fn may_beaver(&self) -> bool {
        self.rules.beavers && 4 * self.cube.value <= self.rules.cube_limit
    }

    pub fn check(mut self) -> Result<Backgammon, SetupError> {
        let Rules { length, cube_limit, .. } = self.rules;
        let leader = self.score.first.max(self.score.second);
        let bad_cube =
            [self.cube.value, cube_limit].into_iter().find(|cube| !cube.is_power_of_two() || *cube > Rules::MAX_CUBE);
        let cannot_double = self.cube.owner == Some(self.mover.other()) || self.cube.value == Rules::MAX_CUBE;
        let faults = [
            (length > Rules::MAX_LENGTH).then_some(SetupError::TooLong(length.into())),
            (length > 0 && leader >= length.into()).then_some(SetupError::MatchOver { score: leader, length }),
            (leader > 1_000_000).then_some(SetupError::ScoreTooHigh(leader)),
            (self.crawford_game && !self.at_match_point()).then_some(SetupError::NotCrawford),
            bad_cube.map(SetupError::CubeValue),
            (self.board.is_over() || matches!(self.phase, Phase::Over(_))).then_some(SetupError::GameOver),
            (self.phase == Phase::Doubled && cannot_double).then_some(SetupError::NoRightToDouble),
        ];
        if let Some(fault) = faults.into_iter().flatten().next() {
            return Err(fault);
        }
        self.rules.jacoby &= length == 0 && cube_limit > 1;
        self.rules.beavers &= length == 0;
        Ok(Backgammon { setup: self, resignation: None, refused_resignation: BySeat::default(), rolls: 0 })
    }
}

impl std::ops::Deref for Backgammon {
    type Target = Setup;

    fn deref(&self) -> &Setup {
        &self.setup
    }
}

impl Backgammon {
    /// The first game of a match or session.
    pub fn new(rules: Rules) -> Result<Backgammon, SetupError> {
        Setup::new(rules).check()
    }

    /// An offer to resign that awaits its answer.
    pub fn resignation(&self) -> Option<(Seat, Win)> {
        self.resignation
    }

    pub fn had_resignation_refused(&self, seat: Seat) -> bool {
        self.refused_resignation[seat]
    }

    pub fn result(&self) -> Option<GameResult> {
        match self.phase {
            Phase::Over(result) => Some(result),
            _ => None,
        }
    }

    /// With this game's result, if it has one.
    pub fn score_now(&self) -> BySeat<u32> {
        self.result().map_or(self.score, |result| self.score_with(result.winner, result.points))
    }

    /// A number that no other roll of this game has.
    pub(crate) fn roll_number(&self) -> u64 {
        self.rolls.into()
    }

    pub(crate) fn following_game(&self) -> Option<Backgammon> {
        self.result().filter(|result| result.ending != Ending::Conceded)?;
        let mut next = Setup { score: self.score_now(), ..Setup::new(self.rules) };
        next.crawford_game = self.rules.crawford && next.at_match_point() && !self.at_match_point();
        next.check().ok()
    }
}
