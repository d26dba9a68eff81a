//! What players can do, and what follows.

use serde::{Deserialize, Serialize};
use tavola_core::{Outcome, Seat, Turn};

use super::{Backgammon, Board, Cube, Ending, Entry, GameResult, Phase, Play, Roll, Rules, Win};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum Action {
    /// Chooses to roll rather than double.
    Roll,
    /// What the dice show. At the opening it comes from the seat whose die was higher.
    Dice(#[cfg_attr(feature = "ts", ts(as = "[u8; 2]"))] Roll),
    Play(#[cfg_attr(feature = "ts", ts(as = "Vec<super::Step>"))] Play),
    Double,
    Take,
    Pass,
    Beaver,
    /// Offers the opponent this game. They may refuse.
    Resign(Win),
    Accept,
    Refuse,
    /// Gives up the match, or ends a money session at the most that the game could still cost.
    Concede,
    /// From a record: a play against the rules, as the board after it with the opponent to move.
    #[cfg_attr(feature = "ts", ts(skip))]
    IllegalPlay(Board),
    /// From a record: a double of a dead cube, or in the Crawford game.
    #[cfg_attr(feature = "ts", ts(skip))]
    IrregularDouble,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum RuleError {
    #[error("the game is over")]
    GameOver,
    #[error("it is the other player's turn")]
    OutOfTurn,
    #[error("that cannot be done now: {0}")]
    NotNow(&'static str),
    #[error("the opening roll cannot be a double")]
    OpeningDouble,
    #[error("that is not a legal play of {0}")]
    IllegalPlay(Roll),
    #[error("the cube is not this player's to turn")]
    CannotDouble,
    #[error("beavers are not allowed here")]
    NoBeavers,
}

impl Backgammon {
    pub(crate) fn waiting_for(&self) -> Turn {
        match (self.phase, self.resignation) {
            (Phase::Over(GameResult { winner, points, .. }), _) => Turn::Over(Outcome { winner: Some(winner), points }),
            (_, Some((resigner, _))) => Turn::Decision(resigner.other()),
            (Phase::Doubled, _) => Turn::Decision(self.mover.other()),
            (Phase::Moving(_), _) => Turn::Decision(self.mover),
            (Phase::BeforeRoll, _) if self.may_double() => Turn::Decision(self.mover),
            (Phase::Opening | Phase::BeforeRoll | Phase::Rolling, _) => Turn::Dice,
        }
    }

    /// The start of `seat`'s play, if they have dice to play.
    pub fn entry(&self, seat: Seat) -> Result<Entry, RuleError> {
        match self.phase {
            Phase::Moving(_) if seat != self.mover => Err(RuleError::OutOfTurn),
            Phase::Moving(roll) if self.resignation.is_none() => Ok(Entry::new(&self.board, roll)),
            _ => Err(self.not_now()),
        }
    }

    /// May leave `self` half changed on an error.
    pub(crate) fn apply(&mut self, seat: Seat, action: Action) -> Result<(), RuleError> {
        match (action, self.phase, self.resignation) {
            (_, Phase::Over(_), _) => return Err(RuleError::GameOver),
            (Action::Concede, ..) => self.concede(seat),
            (Action::Resign(win), _, None) => self.resignation = Some((seat, win)),
            (_, _, Some((resigner, _))) if seat == resigner => return Err(RuleError::OutOfTurn),
            (Action::Accept, _, Some((_, win))) => self.finish(seat, Ending::Resigned, win),
            (Action::Refuse, _, Some((resigner, _))) => {
                (self.resignation, self.refused_resignation[resigner]) = (None, true)
            }
            (_, _, Some(_)) => return Err(self.not_now()),
            (Action::Dice(roll), Phase::Opening, _) => self.open(seat, roll)?,
            (_, Phase::Opening, _) => return Err(self.not_now()),
            (_, Phase::Doubled, _) if seat != self.mover => self.answer_double(seat, action)?,
            (_, Phase::Doubled, _) => return Err(RuleError::OutOfTurn),
            _ if seat == self.mover => self.take_turn(action)?,
            _ => return Err(RuleError::OutOfTurn),
        }
        Ok(())
    }

    fn open(&mut self, seat: Seat, roll: Roll) -> Result<(), RuleError> {
        if roll.is_double() {
            return Err(RuleError::OpeningDouble);
        }
        if seat != self.mover {
            (self.setup.mover, self.setup.board) = (seat, self.board.flipped());
        }
        self.setup.phase = Phase::Rolling;
        self.take_turn(Action::Dice(roll))
    }

    fn take_turn(&mut self, action: Action) -> Result<(), RuleError> {
        let owns_cube = self.cube.owner != Some(self.mover.other()) && self.cube.value < Rules::MAX_CUBE;
        match (action, self.phase) {
            (Action::Roll, Phase::BeforeRoll) => self.setup.phase = Phase::Rolling,
            (Action::Double, Phase::BeforeRoll) if self.may_double() => self.setup.phase = Phase::Doubled,
            (Action::IrregularDouble, Phase::BeforeRoll) if owns_cube => self.setup.phase = Phase::Doubled,
            (Action::Double | Action::IrregularDouble, Phase::BeforeRoll) => return Err(RuleError::CannotDouble),
            (Action::Dice(roll), Phase::BeforeRoll | Phase::Rolling) => {
                (self.setup.phase, self.rolls) = (Phase::Moving(roll), self.rolls + 1);
            }
            (Action::Play(play), Phase::Moving(roll)) => {
                let entry = Entry::new(&self.board, roll).after_steps(play.steps()).filter(Entry::is_complete);
                self.end_turn(entry.ok_or(RuleError::IllegalPlay(roll))?.board().flipped());
            }
            (Action::IllegalPlay(after), Phase::Moving(_)) => self.end_turn(after),
            _ => return Err(self.not_now()),
        }
        Ok(())
    }

    fn end_turn(&mut self, after: Board) {
        let moved = self.mover;
        (self.setup.board, self.setup.mover, self.setup.phase) = (after, moved.other(), Phase::BeforeRoll);
        if after.is_over() {
            self.finish(moved, Ending::BorneOff, after.loss_as_it_stands());
        }
    }

    fn answer_double(&mut self, seat: Seat, action: Action) -> Result<(), RuleError> {
        let factor = match action {
            Action::Take => 2,
            Action::Beaver if self.may_beaver() => 4,
            Action::Beaver => return Err(RuleError::NoBeavers),
            Action::Pass => {
                self.finish(self.mover, Ending::Passed, Win::Single);
                return Ok(());
            }
            _ => return Err(self.not_now()),
        };
        (self.setup.cube, self.setup.phase) =
            (Cube { value: self.cube.value * factor, owner: Some(seat) }, Phase::Rolling);
        Ok(())
    }

    /// What winning by `win` scores with the cube as it is.
    pub fn points_for(&self, win: Win) -> u32 {
        self.cube.value * if self.rules.jacoby && self.cube.owner.is_none() { 1 } else { win.points() }
    }

    /// The most that `seat` can still lose this game by, judging from the checkers alone.
    pub fn worst_loss(&self, seat: Seat) -> Win {
        let board = if seat == self.mover { self.board } else { self.board.flipped() };
        match board.loss_as_it_stands() {
            Win::Gammon if board.has_contact() => Win::Backgammon,
            loss => loss,
        }
    }

    fn finish(&mut self, winner: Seat, ending: Ending, win: Win) {
        let conceded = self.away(winner).filter(|_| ending == Ending::Conceded);
        let points = conceded.unwrap_or(self.points_for(win));
        (self.setup.phase, self.resignation) = (Phase::Over(GameResult { winner, ending, win, points }), None);
    }

    fn concede(&mut self, seat: Seat) {
        self.finish(seat.other(), Ending::Conceded, self.worst_loss(seat));
    }

    fn not_now(&self) -> RuleError {
        RuleError::NotNow(match self.phase {
            Phase::Over(_) => return RuleError::GameOver,
            _ if self.resignation.is_some() => "a resignation awaits its answer",
            Phase::Opening => "the opening roll comes first",
            Phase::BeforeRoll | Phase::Rolling => "the dice are not rolled yet",
            Phase::Moving(_) => "the dice are waiting to be played",
            Phase::Doubled => "a double awaits its answer",
        })
    }
}
