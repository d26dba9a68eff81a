//! The plain facts of a record.

use jiff::civil::Date;
use serde::Serialize;
use tavola_core::{BySeat, Game, Outcome, Turn};
use tavola_table::{Record, RecordedGame};

use crate::rules::{Action, Backgammon};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Summary {
    /// 0 for money.
    pub length: u8,
    pub games: usize,
    /// Left and right, each at most the match length.
    pub score: [u32; 2],
    /// Rolls played or danced, illegal plays included.
    pub moves: usize,
    pub illegal: usize,
}

impl Summary {
    pub fn of(record: &Record<Backgammon>) -> Summary {
        let Some(first) = record.games.first() else { return Summary::default() };
        let length = first.table.start().rules.length;
        let last = record.games.iter().rfind(|game| game.table.start().rules.length == length).unwrap_or(first);
        let count = |wanted: fn(&Action) -> bool| {
            record.games.iter().flat_map(|game| game.table.line()).filter(|step| wanted(step.action)).count()
        };
        let BySeat { first, second } = score_after(last);
        Summary {
            length,
            games: record.games.len(),
            score: [first, second],
            moves: count(|action| matches!(action, Action::Play(_) | Action::IllegalPlay(_))),
            illegal: count(|action| matches!(action, Action::IllegalPlay(_))),
        }
    }
}

pub(super) fn outcome(game: &RecordedGame<Backgammon>) -> Option<Outcome> {
    game.awarded.or(if let Turn::Over(outcome) = game.table.state().turn() { Some(outcome) } else { None })
}

pub(super) fn score_after(game: &RecordedGame<Backgammon>) -> BySeat<u32> {
    let start = game.table.start();
    match outcome(game) {
        Some(Outcome { winner: Some(winner), points }) => start.score_with(winner, points),
        _ => start.score,
    }
}

/// The day of the match, if a tag gives it with the year first, which is the one form that cannot be misread.
pub fn date(record: &Record<Backgammon>) -> Option<Date> {
    let text = record.tag("EventDate").or(record.tag("Date"))?;
    let mut parts = text.trim().split(['.', '-', '/', ' ', 'T']);
    let year = parts.next().filter(|year| year.len() == 4)?.parse().ok()?;
    Date::new(year, parts.next()?.parse().ok()?, parts.next()?.parse().ok()?).ok()
}
