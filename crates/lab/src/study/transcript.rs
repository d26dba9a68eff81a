//! A match being typed in. Entries are kept as they were given and replayed each time, so that after a correction
//! every later entry that still fits stays.

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use tavola_backgammon::notation::WrittenPlay;
use tavola_backgammon::records::{self, Format};
use tavola_backgammon::rules::{Action, Backgammon, Phase, Roll, Rules, Win};
use tavola_backgammon::view::View;
use tavola_core::{BySeat, Game, Seat, Turn};
use tavola_table::{Participant, Record, Table};

#[derive(Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Transcript {
    pub names: BySeat<String>,
    pub rules: Rules,
    pub date: String,
    pub entries: Vec<TypedEntry>,
    /// The entry being made or corrected.
    pub cursor: usize,
    /// The dice given for it so far, and who threw them if they open a game.
    #[cfg_attr(feature = "ts", ts(as = "Option<(Seat, [u8; 2])>"))]
    pub thrown: Option<(Seat, Roll)>,
}

/// A seat counts only where the rules leave it open: at the opening, and in resigning.
#[derive(Clone, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum TypedEntry {
    Play {
        seat: Seat,
        #[cfg_attr(feature = "ts", ts(as = "[u8; 2]"))]
        dice: Roll,
        play: String,
    },
    Double,
    Take,
    Pass,
    Beaver,
    /// One that was accepted.
    Resign {
        seat: Seat,
        win: Win,
    },
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Transcribed {
    /// The game, from 1, the seat and the text of each entry, up to the first that does not fit.
    pub rows: Vec<(usize, Seat, String)>,
    /// At the cursor, or at that entry if it comes first.
    pub view: View,
    /// Whose entry it is. `None` at the opening, and once the match is over.
    pub seat: Option<Seat>,
    /// Of the entries that fit, in Tavola's own format.
    pub record: String,
}

fn to_act(game: &Backgammon) -> Option<Seat> {
    match game.turn() {
        Turn::Decision(seat) => Some(seat),
        Turn::Dice => (game.phase != Phase::Opening).then_some(game.mover),
        Turn::Over(_) => None,
    }
}

impl TypedEntry {
    fn actions(&self, game: &Backgammon) -> Option<Vec<(Seat, Action)>> {
        let only = |action| Some(vec![(to_act(game)?, action)]);
        match self {
            TypedEntry::Play { seat, dice, play } => {
                let seat = to_act(game).unwrap_or(*seat);
                let rolled = game.after(seat, &Action::Dice(*dice)).ok()?;
                let play = play.parse::<WrittenPlay>().ok()?.legal(&rolled.board, *dice)?;
                Some(vec![(seat, Action::Dice(*dice)), (seat, Action::Play(play))])
            }
            TypedEntry::Double => only(Action::Double),
            TypedEntry::Take => only(Action::Take),
            TypedEntry::Pass => only(Action::Pass),
            TypedEntry::Beaver => only(Action::Beaver),
            &TypedEntry::Resign { seat, win } => {
                Some(vec![(seat, Action::Resign(win)), (seat.other(), Action::Accept)])
            }
        }
    }

    /// Its seat and its text. One that does not fit changes nothing.
    fn enter(&self, table: &mut Table<Backgammon>) -> Option<(Seat, String)> {
        let (actions, mut row) = (self.actions(table.state())?, None);
        for (seat, action) in actions {
            row = row.or(table.state().describe(&action).map(|text| (seat, text)));
            table.act(seat, action).ok()?;
        }
        row
    }
}

impl Transcript {
    pub fn replay(&self) -> Result<Transcribed> {
        let (mut finished, mut table) = (Vec::new(), Table::new(Backgammon::new(self.rules)?));
        let (mut rows, mut at_cursor) = (Vec::new(), table.state().clone());
        for entry in &self.entries {
            let Some((seat, text)) = entry.enter(&mut table) else { break };
            rows.push((finished.len() + 1, seat, text));
            if let Some(next) = table.state().next_game() {
                finished.push(std::mem::replace(&mut table, Table::new(next)));
            }
            if rows.len() <= self.cursor {
                at_cursor = table.state().clone();
            }
        }
        if finished.is_empty() || table.place() > 0 {
            finished.push(table);
        }

        let seat = to_act(&at_cursor);
        if let Some((opener, roll)) = self.thrown {
            at_cursor = at_cursor.after(seat.unwrap_or(opener), &Action::Dice(roll)).context("the dice do not fit")?;
        }
        let record = Record {
            tags: vec![("EventDate".into(), self.date.clone())],
            games: finished.into_iter().map(Into::into).collect(),
            ..Record::new(BySeat::from_fn(|seat| Participant { name: self.names[seat].clone(), engine: None }))
        };
        let view = at_cursor.view(to_act(&at_cursor).unwrap_or(Seat::First), &[]);
        Ok(Transcribed { rows, view, seat, record: records::write(&record, Format::Tavola)? })
    }
}
