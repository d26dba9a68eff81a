use std::error::Error;
use std::fmt::Debug;

use serde::{Deserialize, Serialize};

use crate::Seat;

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum Turn {
    Decision(Seat),
    /// Nobody has a choice: dice are due, or a forced pass.
    Dice,
    Over(Outcome),
}

/// How one game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Seat>,
    pub points: u32,
}

/// The state of one game, within its match if it has one. It does no I/O, reads no clock and rolls no dice.
pub trait Game: Clone + Debug + Send + Sync + 'static {
    /// Anything that changes the state: a move, dice, an offer or its answer.
    type Action: Clone + Debug + PartialEq + Send + Sync;
    /// A part of a move as a person enters it, such as one die or one hop.
    type Step: Clone + Debug + Send + Sync;
    /// All that a front end needs to draw the game and offer what is legal.
    type View;
    type Error: Error + Send + Sync + 'static;

    fn turn(&self) -> Turn;

    /// The state after the action. Offers may come out of turn.
    fn after(&self, seat: Seat, action: &Self::Action) -> Result<Self, Self::Error>;

    /// The dice that `seed` holds for this point of the game, when the turn is [`Turn::Dice`]. They do not depend on
    /// how the game was played, so two games with one seed have duplicate dice.
    fn dice(&self, seed: u64) -> Option<(Seat, Self::Action)>;

    /// The move that `steps` make, or `None` if more are needed. An error if no legal move begins so.
    fn entered(&self, seat: Seat, steps: &[Self::Step]) -> Result<Option<Self::Action>, Self::Error>;

    /// What `seat` sees, with the steps entered so far.
    fn view(&self, seat: Seat, steps: &[Self::Step]) -> Self::View;

    /// The action as a move list shows it, or `None` if it shows as part of a later one.
    fn describe(&self, action: &Self::Action) -> Option<String>;

    /// The actions by which `seat`, whose decision it is, loses this game at its full cost.
    fn forfeit(&self, seat: Seat) -> Vec<(Seat, Self::Action)>;

    /// Whether the game has ended in more than a plain win.
    fn is_gammon(&self) -> bool {
        false
    }

    /// The start of the next game, if this one is over and its match is not.
    fn next_game(&self) -> Option<Self>;
}
