//! What the page says of an action during a game: its score in the move list, and the tutor's objection.

use serde::Serialize;
use tavola_core::{Game, Seat};

use crate::engine::{Analyst, Bot, Stakes, Wanted};
use crate::notation::write_play;
use crate::rules::{Action, Backgammon, Phase, RuleError, Step};

/// For the first seat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum Score {
    /// Of winning this game.
    Chance(f32),
    /// A formula's.
    Raw(f32),
}

impl Score {
    /// `action` is the mover's.
    pub fn after(bot: &mut Bot, game: &Backgammon, action: Action) -> Result<Score, RuleError> {
        let next = game.after(game.mover, &action)?;
        let first_moves = next.mover == Seat::First;
        if let Some((score, ..)) = bot.cube_by_formula(&next.board) {
            return Ok(Score::Raw(if first_moves { score } else { -score }));
        }
        let win = bot.analyst.cube(&next.board, Stakes::of(&next), true).chances.win();
        Ok(Score::Chance(if first_moves { win } else { 1.0 - win }))
    }
}

/// What would have been better than an action.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Objection {
    /// In equity.
    pub loss: f32,
    pub best: String,
    /// The best play's. A cube action has none.
    pub steps: Vec<Step>,
}

impl Objection {
    /// `None` if the action is the best, or is not a choice of play or cube.
    pub fn to(analyst: &mut Analyst, game: &Backgammon, action: Action) -> Result<Option<Objection>, RuleError> {
        let stakes = Stakes::of(game);
        let objection = if let (Phase::Moving(roll), Action::Play(_)) = (game.phase, action) {
            let after = game.after(game.mover, &action)?.board;
            let wanted = Wanted { compared: [Some(after), None], ..Wanted::default() };
            let plays = analyst.plays(&game.board, roll, stakes, wanted);
            plays.iter().find(|play| play.after == after).map(|chosen| Objection {
                loss: plays[0].equity - chosen.equity,
                best: write_play(&game.board, plays[0].play),
                steps: plays[0].play.steps().collect(),
            })
        } else {
            analyst.cube(&game.board, stakes, false).choices.and_then(|cube| {
                let (loss, best) = match action {
                    Action::Roll => (cube.doubled() - cube.no_double, "Double"),
                    Action::Double => (cube.no_double - cube.doubled(), "No double"),
                    Action::Take | Action::Beaver => (cube.double_take - cube.double_pass, "Pass"),
                    Action::Pass => (cube.double_pass - cube.double_take, "Take"),
                    _ => return None,
                };
                Some(Objection { loss, best: best.into(), steps: Vec::new() })
            })
        };
        Ok(objection.filter(|objection| objection.loss > 0.0))
    }
}
