//! A record as plain data, which the page can keep and replay without carrying a reader.

use serde::{Deserialize, Serialize};
use tavola_core::{BySeat, Outcome, Seat};
use tavola_table::{Move, Note, Participant, Record, RecordedGame, Table};

use super::RecordError;
use crate::rules::{Action, Backgammon, Setup};

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Transcript {
    players: BySeat<Participant>,
    tags: Vec<(String, String)>,
    /// Text, since JavaScript's numbers are too short.
    seed: Option<String>,
    games: Vec<GameTranscript>,
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields = nullable))]
struct GameTranscript {
    start: Setup,
    note: Option<Note>,
    awarded: Option<Outcome>,
    deeds: Vec<Deed>,
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields = nullable))]
struct Deed {
    seat: Seat,
    action: Action,
    note: Option<Note>,
}

impl Transcript {
    pub fn of(record: &Record<Backgammon>) -> Transcript {
        let deed = |step: Move<Backgammon>| Deed { seat: step.seat, action: *step.action, note: step.note.cloned() };
        let game = |RecordedGame { table, awarded }: &RecordedGame<Backgammon>| GameTranscript {
            start: **table.start(),
            note: table.note(0).cloned(),
            awarded: *awarded,
            deeds: table.line().into_iter().map(deed).collect(),
        };
        Transcript {
            players: record.players.clone(),
            tags: record.tags.clone(),
            seed: record.seed.map(|seed| seed.to_string()),
            games: record.games.iter().map(game).collect(),
        }
    }

    pub fn record(self) -> Result<Record<Backgammon>, RecordError> {
        let annotate = |table: &mut Table<Backgammon>, note: Option<Note>| {
            note.into_iter().for_each(|note| *table.note_mut(table.place()) = note);
        };
        let game = |GameTranscript { start, note, awarded, deeds }| {
            let mut table = Table::new(start.check().map_err(|fault| RecordError::at(None, fault))?);
            annotate(&mut table, note);
            for Deed { seat, action, note } in deeds {
                table.act(seat, action).map_err(|fault| RecordError::at(None, fault))?;
                annotate(&mut table, note);
            }
            Ok(RecordedGame { table, awarded })
        };
        Ok(Record {
            players: self.players,
            tags: self.tags,
            seed: self.seed.and_then(|seed| seed.parse().ok()),
            games: self.games.into_iter().map(game).collect::<Result<_, RecordError>>()?,
        })
    }
}
