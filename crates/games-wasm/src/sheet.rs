//! One game's score sheet. `at` counts the entries before a position, so the start is 0.

use serde_json::{from_str, json};
use tavola_core::{BySeat, Game, Seat};
use tavola_strategy::records::{self, GameRecord};
use tavola_strategy::review::{JudgedMove, annotate};
use tavola_strategy::{Action, Board, Cell};
use tavola_table::{Command, Move, Participant, Record, Table};
use wasm_bindgen::prelude::*;

use crate::{kit, read, to_json};

#[wasm_bindgen]
pub struct Sheet(GameRecord);

#[wasm_bindgen]
impl Sheet {
    #[wasm_bindgen(constructor)]
    pub fn new(record: &str) -> Result<Sheet, JsError> {
        Ok(Sheet(read(record.as_bytes())?.1.games.swap_remove(0)))
    }

    pub fn begin(game: &str, position: &str, first: String, second: String) -> Result<Sheet, JsError> {
        let [first, second] = [first, second].map(|name| Participant { name, engine: None });
        let mut record = Record::new(BySeat::new(first, second));
        record.games.push(Table::new(kit(game)?.read_position(position)?).into());
        let mut sheet = Sheet(record);
        sheet.pass()?;
        Ok(sheet)
    }

    /// The players, the entries and the outcome.
    pub fn summary(&self) -> String {
        let entry = |step: &Move<Board>| {
            let is_move = matches!(step.action, Action::Move(_));
            json!({
                "seat": step.seat,
                "text": step.before.describe(step.action),
                "kind": if !is_move { "word" } else if step.before.forced_pass().is_some() { "pass" } else { "move" },
                "comment": step.note.and_then(|note| note.comment.as_ref()),
            })
        };
        let entries: Vec<_> = self.table().line().iter().map(entry).collect();
        let names = BySeat::from_fn(|seat| &self.0.players[seat].name);
        json!({ "names": names, "entries": entries, "outcome": records::outcome(&self.0) }).to_string()
    }

    /// As the mover sees it.
    pub fn view(&self, at: usize, steps: &[Cell]) -> Result<String, JsError> {
        let board = self.board(at);
        to_json(&board.view(board.mover(), steps))
    }

    /// The move that the steps make, once they are a whole one.
    pub fn entered(&self, at: usize, steps: &[Cell]) -> Result<Option<String>, JsError> {
        let board = self.board(at);
        Ok(board.entered(board.mover(), steps)?.and_then(|action| board.describe(&action)))
    }

    /// Replaces all that came after `at`. A refused action changes nothing.
    pub fn act(&mut self, at: usize, seat: &str, action: &str) -> Result<(), JsError> {
        let (seat, action) = (from_str(seat)?, from_str(action)?);
        self.board(at).after(seat, &action)?;
        self.cut(at)?;
        self.0.games[0].table.act(seat, action)?;
        self.pass()
    }

    /// Drops all that came after `at`.
    pub fn cut(&mut self, at: usize) -> Result<(), JsError> {
        let place = self.table().line().iter().take(at).next_back().map_or(0, |step| step.place);
        self.0.games[0].awarded = None;
        Ok(self.0.games[0].table.command(Seat::First, Command::GoTo(place))?)
    }

    /// `judged` has a judgement or null for each entry.
    pub fn write(&self, format: &str, judged: &str) -> Result<String, JsError> {
        let (judged, mut record) = (from_str::<Vec<Option<JudgedMove>>>(judged)?, self.0.clone());
        let placed = |(judged, step): (Option<_>, Move<Board>)| Some(JudgedMove { place: step.place, ..judged? });
        let judged: Vec<_> = judged.into_iter().zip(self.table().line()).filter_map(placed).collect();
        annotate(&mut record.games[0].table, &judged);
        Ok(self.table().start().kit.write_record(&[record], format)?)
    }
}

impl Sheet {
    pub(crate) fn table(&self) -> &Table<Board> {
        records::table(&self.0)
    }

    pub(crate) fn board(&self, at: usize) -> &Board {
        self.table().line().get(at).map_or(self.table().state(), |step| step.before)
    }

    fn pass(&mut self) -> Result<(), JsError> {
        if let Some((seat, pass)) = self.table().state().dice(0) {
            self.0.games[0].table.act(seat, pass)?;
        }
        Ok(())
    }
}
