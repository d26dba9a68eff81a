//! Judging every decision and roll of a record.

mod judge;
mod stage;
mod verdicts;

use rayon::prelude::*;
use sha2::{Digest, Sha256};
use tavola_core::{BySeat, Seat};
use tavola_review::{Findings, Kind, MatchReview};
use tavola_table::{Analysis, Move, Record};

pub use judge::{Judge, Judged, Method};
pub use stage::STAGES;

use crate::engine::match_chance;
use crate::notation::write_position_id;
use crate::records::{Imported, Summary, date};
use crate::rules::{Action, Backgammon};

/// Consecutive moves share a thread, since each search warms the cache for the next.
const MOVES_A_TASK: usize = 12;

/// Uses all threads, with the same result as on one. `None` if the judge was told to stop.
pub fn findings(record: &Record<Backgammon>, judge: &Judge) -> Option<Findings> {
    let steps = numbered_steps(record);
    let judged: Vec<_> =
        steps.par_chunks(MOVES_A_TASK).with_max_len(1).flat_map_iter(|steps| judge_steps(steps, judge)).collect();
    let mut findings = Findings::default();
    judged.into_iter().for_each(|judged| judged.add_to(&mut findings));
    (!judge.stop.is_due()).then_some(findings)
}

/// A record in the parts that [`findings`] shares out, for workers that share no memory.
pub struct Parts {
    record: Record<Backgammon>,
    /// The actions before each game, and then in all.
    starts: Vec<usize>,
}

impl Parts {
    pub fn of(record: Record<Backgammon>) -> Parts {
        let mut starts = vec![0];
        for (index, game) in record.games.iter().enumerate() {
            starts.push(starts[index] + game.table.line().len());
        }
        Parts { record, starts }
    }

    pub fn count(&self) -> usize {
        self.starts[self.record.games.len()].div_ceil(MOVES_A_TASK)
    }

    pub fn judge(&self, part: usize, judge: &Judge) -> Vec<Judged> {
        let first = part * MOVES_A_TASK;
        let game = self.starts.partition_point(|&start| start <= first) - 1;
        let steps = steps_from(&self.record, game).skip(first - self.starts[game]).take(MOVES_A_TASK);
        judge_steps(&steps.collect::<Vec<_>>(), judge)
    }
}

/// Every action with its game and its turn, both counted from 1.
pub fn numbered_steps(record: &Record<Backgammon>) -> Vec<(usize, usize, Move<'_, Backgammon>)> {
    steps_from(record, 0).collect()
}

fn steps_from(
    record: &Record<Backgammon>,
    skipped_games: usize,
) -> impl Iterator<Item = (usize, usize, Move<'_, Backgammon>)> {
    record.games[skipped_games..].iter().zip(skipped_games + 1..).flat_map(|(game, number)| {
        game.table.line().into_iter().scan(1, move |next_turn, step| {
            let turn = *next_turn;
            *next_turn += usize::from(matches!(step.action, Action::Play(_) | Action::IllegalPlay(_)));
            Some((number, turn, step))
        })
    })
}

fn judge_steps(steps: &[(usize, usize, Move<Backgammon>)], judge: &Judge) -> Vec<Judged> {
    let mut sitting = judge.sit();
    steps.iter().map(|(game, turn, step)| sitting.judge(*game, *turn, step)).collect()
}

/// The facts of a record, with its findings.
pub fn match_review(source: String, Imported { record, warnings }: Imported, mut findings: Findings) -> MatchReview {
    for finding in &mut findings.decisions {
        finding.comment =
            record.games.get(finding.game - 1).and_then(|game| game.table.note(finding.place)?.comment.clone());
    }
    let Summary { length, games, score: [first, second], moves, .. } = Summary::of(&record);
    let start = record.games.first().map(|game| game.table.start().score).unwrap_or_default();
    let result = match u32::from(length) {
        0 => f64::from(first) - f64::from(start.first) - f64::from(second) + f64::from(start.second),
        length => {
            let post_crawford = record.games.last().is_some_and(|game| game.table.start().at_match_point());
            match_chance(length - first, length - second, post_crawford).into()
        }
    };
    let name = |seat: Seat| {
        Some(record.players[seat].name.trim()).filter(|name| !name.is_empty()).unwrap_or("(no name)").to_owned()
    };
    MatchReview {
        source,
        fingerprint: fingerprint(&record, moves),
        names: BySeat::from_fn(name),
        date: date(&record).map(|date| date.to_string()),
        length,
        score: BySeat::new(first, second),
        games,
        moves,
        result,
        warnings,
        findings,
    }
}

/// Hashes the dice and positions as the mover sees them. Matches of a few moves can coincide, so theirs takes in the
/// names and tags too.
fn fingerprint(record: &Record<Backgammon>, moves: usize) -> [u8; 32] {
    let mut hash = Sha256::new();
    for step in record.games.iter().flat_map(|game| game.table.line()) {
        match step.action {
            Action::Dice(roll) if step.after.result().is_none() => hash.update([roll.high(), roll.low()]),
            Action::Play(_) | Action::IllegalPlay(_) => hash.update(write_position_id(&step.after.board)),
            _ => {}
        }
    }
    if moves < 10 {
        hash.update(format!("{:?}{:?}", record.players, record.tags));
    }
    hash.finalize().into()
}

/// A name for one judge's findings on these exact moves.
pub fn cache_key(record: &Record<Backgammon>, judge_description: &str) -> String {
    let mut hash = Sha256::new_with_prefix(judge_description);
    for game in &record.games {
        hash.update(format!("{:?}", **game.table.start()));
        game.table.line().iter().for_each(|step| hash.update(format!("{:?}", (step.place, step.seat, step.action))));
    }
    hash.finalize()[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Writes the findings into the record's notes, replacing any earlier analysis and keeping the comments.
pub fn annotate(record: &mut Record<Backgammon>, findings: &Findings) {
    let rounded = |equity: f32| (f64::from(equity) * 1e4).round() / 1e4;
    for game in &mut record.games {
        let analysed = game.table.line().into_iter().filter(|step| step.note.is_some()).map(|step| step.place);
        analysed.collect::<Vec<_>>().into_iter().for_each(|place| game.table.note_mut(place).analysis = None);
    }
    let mut rolls = findings.rolls.iter().peekable();
    for finding in findings
        .decisions
        .iter()
        .filter(|finding| finding.kind == Kind::Play || finding.loss > 0.0 || finding.counts.pr)
    {
        let mut luck = None;
        while let Some(roll) =
            rolls.next_if(|roll| finding.kind == Kind::Play && (roll.game, roll.place) < (finding.game, finding.place))
        {
            luck = (roll.game == finding.game && roll.turn == finding.turn).then(|| rounded(roll.luck));
        }
        let analysis = Analysis { loss: rounded(finding.loss), best: finding.best.clone(), luck };
        record.games[finding.game - 1].table.note_mut(finding.place).analysis = Some(analysis);
    }
}
