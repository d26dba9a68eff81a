//! A match laid out to be stepped through, with what the judge made of each move.

use std::collections::HashMap;

use anyhow::Result;
use serde::Serialize;
use tavola_backgammon::notation::{WrittenPlay, write_xgid};
use tavola_backgammon::review;
use tavola_backgammon::rules::{Action, Backgammon, Phase, Step};
use tavola_backgammon::view::View;
use tavola_core::{Game, Seat};
use tavola_review::{BLUNDER, Choice, ERROR, Finding, RollFinding};
use tavola_table::Move;

use super::StoredMatch;

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Replay {
    pub rows: Vec<ReplayRow>,
    /// Where each game stops.
    pub endings: Vec<View>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct ReplayRow {
    /// Both counted from 1.
    pub game: usize,
    pub turn: usize,
    /// On the game's table.
    pub place: usize,
    pub seat: Seat,
    pub text: String,
    /// Before the move.
    pub view: View,
    pub steps: Vec<Step>,
    pub decision: Option<Decision>,
    /// Of the roll, in the roller's equity.
    pub luck: Option<f32>,
    /// The first seat's chance of winning the match, or for money the game, after a play.
    pub first_wins: Option<f32>,
    pub comment: String,
    pub comment_key: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum Mistake {
    Error,
    Blunder,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Decision {
    pub loss: f32,
    pub mistake: Option<Mistake>,
    /// Best first.
    pub candidates: Vec<Candidate>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Candidate {
    pub text: String,
    pub equity: f32,
    pub depth: u8,
    /// Only a rollout has one.
    pub stderr: Option<f32>,
    pub steps: Vec<Step>,
    pub chosen: bool,
}

impl Decision {
    pub(super) fn new(finding: &Finding, before: &Backgammon) -> Decision {
        let steps = |text: &str| {
            let Phase::Moving(roll) = before.phase else { return None };
            Some(text.parse::<WrittenPlay>().ok()?.legal(&before.board, roll)?.steps().collect())
        };
        let candidate = |Choice { text, equity, depth, stderr }: Choice| Candidate {
            steps: steps(&text).unwrap_or_default(),
            chosen: text == finding.chosen,
            text,
            equity,
            depth,
            stderr,
        };
        let mistake = [(BLUNDER, Mistake::Blunder), (ERROR, Mistake::Error)]
            .into_iter()
            .find_map(|(least, mistake)| (finding.loss >= least).then_some(mistake));
        Decision { loss: finding.loss, mistake, candidates: finding.choices.iter().cloned().map(candidate).collect() }
    }
}

/// Names a decision by its position, so that a comment never moves to another when the record changes.
pub(super) fn comment_key(game: usize, turn: usize, step: &Move<Backgammon>) -> String {
    let kind = match step.action {
        Action::Resign(_) | Action::Concede => "resign",
        Action::Accept | Action::Refuse => "answer",
        Action::Dice(_) if step.before.phase != Phase::BeforeRoll => "dice",
        _ => "move",
    };
    format!("{game} {turn} {kind} {}", write_xgid(step.before))
}

/// For someone who only looks on.
pub(super) fn still_view(game: &Backgammon) -> View {
    game.view(game.mover.other(), &[])
}

impl Replay {
    pub fn of(stored: &StoredMatch) -> Result<Replay> {
        let (record, findings) = stored.read()?;
        let findings = findings.unwrap_or_default();
        let decisions: HashMap<_, &Finding> =
            findings.decisions.iter().map(|finding| ((finding.game, finding.place), finding)).collect();
        let rolls: HashMap<_, &RollFinding> =
            findings.rolls.iter().map(|roll| ((roll.game, roll.turn), roll)).collect();
        let row = |(game, turn, step): (usize, usize, Move<Backgammon>)| {
            let decision = decisions.get(&(game, step.place)).map(|finding| Decision::new(finding, step.before));
            let comment = step.note.and_then(|note| note.comment.clone()).unwrap_or_default();
            // Rolling gets a row only where there is something to say about it.
            let is_notable = !comment.is_empty() || decision.as_ref().is_some_and(|decision| decision.loss >= 0.001);
            let rolled = if step.before.may_double() { "No double" } else { "Rolls" };
            let text = step.before.describe(step.action).or(is_notable.then(|| rolled.into()))?;
            let roll =
                rolls.get(&(game, turn)).filter(|_| matches!(step.action, Action::Play(_) | Action::IllegalPlay(_)));
            Some(ReplayRow {
                game,
                turn,
                place: step.place,
                seat: step.seat,
                text,
                view: still_view(step.before),
                steps: if let Action::Play(play) = step.action { play.steps().collect() } else { Vec::new() },
                decision,
                luck: roll.map(|roll| roll.luck),
                first_wins: roll.and_then(|roll| roll.first_wins),
                comment,
                comment_key: comment_key(game, turn, &step),
            })
        };
        Ok(Replay {
            rows: review::numbered_steps(&record).into_iter().filter_map(row).collect(),
            endings: record.games.iter().map(|game| still_view(game.table.state())).collect(),
        })
    }
}
