//! Each move's loss, and the turning points. Losses are in expected result, with a win as 1 and a draw as a half.

use serde::{Deserialize, Serialize};
use tavola_core::{BySeat, Estimate, Seat, Tally};
use tavola_jobs::{Job, Progress, Round};
use tavola_table::{Analysis, Table};

use crate::{Action, Ask, Board, Bot, Line};

pub const ERROR: f32 = 0.1;
pub const BLUNDER: f32 = 0.25;
/// A side that expects more than this is winning.
const WINNING: f32 = 0.7;
const MOVES_A_ROUND: u64 = 64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct JudgedMove {
    /// In the table.
    pub place: usize,
    /// Counted from 1, over both sides.
    pub number: usize,
    pub seat: Seat,
    pub played: Line,
    pub best: Line,
    pub loss: f32,
    pub forced: bool,
    /// "error" or "blunder".
    pub mark: Option<String>,
    /// Whether it let a winning game go, or made an open one lost.
    pub turning_point: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Accuracy {
    /// Moves that were not forced.
    pub decisions: usize,
    pub mean_loss: Estimate,
    pub errors: usize,
    pub blunders: usize,
}

/// A move to judge.
pub struct Case {
    place: usize,
    pub before: Board,
    text: String,
}

/// The moves of a table's line, but for passes.
pub fn cases(table: &Table<Board>) -> Vec<Case> {
    let moves = table
        .line()
        .into_iter()
        .filter(|step| matches!(step.action, Action::Move(_)) && step.before.forced_pass().is_none());
    moves
        .filter_map(|step| {
            Some(Case { place: step.place, before: step.before.clone(), text: step.after.last_move()?.into() })
        })
        .collect()
}

impl Case {
    pub fn judge(&self, bot: &mut Bot) -> JudgedMove {
        let lines = bot.rank(&self.before, Ask { top: 1, also: Some(&self.text) }).moves;
        let (best, played) = (&lines[0], lines.iter().find(|line| line.text == self.text).unwrap_or(&lines[0]));
        let loss = (best.chance - played.chance).max(0.0);
        let standing = |line: &Line| u8::from(line.chance > WINNING) + u8::from(line.chance >= 1.0 - WINNING);
        JudgedMove {
            place: self.place,
            number: self.before.plies() + 1,
            seat: self.before.mover(),
            loss,
            forced: self.before.legal_moves().len() == 1,
            mark: [(BLUNDER, "blunder"), (ERROR, "error")]
                .into_iter()
                .find(|&(least, _)| loss >= least)
                .map(|(_, mark)| mark.into()),
            turning_point: loss >= ERROR && standing(played) < standing(best),
            played: played.clone(),
            best: best.clone(),
        }
    }
}

impl Accuracy {
    pub fn of<'a>(moves: impl Iterator<Item = &'a JudgedMove>) -> Accuracy {
        let (losses, mut tally): (Vec<f32>, _) =
            (moves.filter(|judged| !judged.forced).map(|judged| judged.loss).collect(), Tally::default());
        losses.iter().for_each(|&loss| tally.add_group([loss.into()]));
        let from = |least| losses.iter().filter(|&&loss| loss >= least).count();
        Accuracy {
            decisions: losses.len(),
            mean_loss: tally.share(),
            errors: from(ERROR) - from(BLUNDER),
            blunders: from(BLUNDER),
        }
    }

    pub fn of_both(moves: &[JudgedMove]) -> BySeat<Accuracy> {
        BySeat::from_fn(|seat| Accuracy::of(moves.iter().filter(|judged| judged.seat == seat)))
    }
}

pub fn annotate<'a>(table: &mut Table<Board>, moves: impl IntoIterator<Item = &'a JudgedMove>) {
    for JudgedMove { place, loss, best, .. } in moves {
        let loss = (f64::from(*loss) * 1e4).round() / 1e4;
        table.note_mut(*place).analysis = Some(Analysis { loss, best: best.text.clone(), luck: None });
    }
}

/// What a [`Review`] is of, and who judges.
pub struct Docket {
    pub cases: Vec<Case>,
    pub judge: Box<dyn Fn() -> Bot + Send + Sync>,
}

/// A batch is one move.
pub struct Review {
    pub judged: Vec<JudgedMove>,
    planned: u64,
    total: u64,
}

impl Review {
    pub fn new(docket: &Docket) -> Review {
        Review { judged: Vec::new(), planned: 0, total: docket.cases.len() as u64 }
    }
}

impl Job for Review {
    type Context = Docket;
    type Snapshot = ();
    type Output = JudgedMove;

    fn plan(&mut self) -> Option<Round<()>> {
        let batches = self.planned..self.total.min(self.planned + MOVES_A_ROUND);
        self.planned = batches.end;
        (!batches.is_empty()).then_some(Round { snapshot: (), batches })
    }

    fn run(docket: &Docket, (): &(), batch: u64) -> JudgedMove {
        docket.cases[batch as usize].judge(&mut (docket.judge)())
    }

    fn fold(&mut self, outputs: Vec<JudgedMove>) {
        self.judged.extend(outputs);
    }

    fn progress(&self) -> Progress {
        let detail = format!("{} errors", self.judged.iter().filter(|judged| judged.mark.is_some()).count());
        Progress { done: self.judged.len() as u64, total: self.total, unit: "moves", detail }
    }
}
