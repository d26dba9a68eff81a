//! One position put to a person, and the grading of the answer.

use anyhow::{Context, Result, bail};
use serde::Serialize;
use tavola_backgammon::engine::Stakes;
use tavola_backgammon::hint::{Hint, PlayHint};
use tavola_backgammon::notation::{read_position, write_play, write_xgid};
use tavola_backgammon::review;
use tavola_backgammon::rules::{Action, Backgammon, Cube, Phase, Setup, Step};
use tavola_backgammon::view::View;
use tavola_catalog::Host;
use tavola_core::{BySeat, Game, Seat, Turn};
use tavola_table::{Record, Table};

use super::Decision;
use crate::JudgeSpec;
use crate::jobs::load;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum Asked {
    Play,
    Double,
    Take,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Question {
    pub seat: Seat,
    pub asked: Asked,
    pub view: View,
    /// Once the steps make a whole play.
    pub play: Option<String>,
}

fn decider(game: &Backgammon) -> Result<Seat> {
    let Turn::Decision(seat) = game.turn() else { bail!("there is nothing to decide: no dice, and no cube to turn") };
    Ok(seat)
}

/// The same decision with the first seat to make it, which is the side that people are used to playing.
pub(super) fn for_first_seat(position: &str) -> Result<String> {
    let game = read_position(position)?;
    let seat = decider(&game)?;
    let turned = |own: Seat| if own == seat { Seat::First } else { Seat::Second };
    let cube = Cube { owner: game.cube.owner.map(turned), ..game.cube };
    let score = BySeat::new(game.score[seat], game.score[seat.other()]);
    Ok(write_xgid(&Setup { mover: turned(game.mover), cube, score, ..*game }))
}

impl Question {
    pub fn new(position: &str, steps: &[Step]) -> Result<Question> {
        let game = read_position(position)?;
        let seat = decider(&game)?;
        let (asked, entered) = match game.phase {
            Phase::Moving(_) => (Asked::Play, game.entered(seat, steps)?),
            Phase::Doubled => (Asked::Take, None),
            _ => (Asked::Double, None),
        };
        let play = if let Some(Action::Play(play)) = entered { Some(write_play(&game.board, play)) } else { None };
        Ok(Question { seat, asked, view: game.view(seat, steps), play })
    }
}

/// As a review would.
pub fn grade(position: &str, action: Action, judge: &JudgeSpec, host: &dyn Host) -> Result<Decision> {
    let game = read_position(position)?;
    let mut table = Table::new(game.clone());
    table.act(decider(&game)?, action)?;
    let record = Record { games: vec![table.into()], ..Record::new(BySeat::default()) };
    let finding = review::findings(&record, &judge.load(host)?).and_then(|mut findings| findings.decisions.pop());
    Ok(Decision::new(&finding.context("this decision cannot be judged")?, &game))
}

pub fn rank(position: &str, player: &str, host: &dyn Host) -> Result<Vec<PlayHint>> {
    let game = read_position(position)?;
    match Hint::new(&mut load(player, host)?.bot()?, &game, Stakes::of(&game), usize::MAX, 0) {
        Hint::Moves(plays) => Ok(plays),
        _ => bail!("the position has no dice"),
    }
}
