use serde::de::DeserializeOwned;
use tavola_backgammon::records::{self, Format};
use tavola_backgammon::rules::{Action, Backgammon};
use tavola_catalog::backgammon_players;
use tavola_core::{BySeat, Game, Seat, game_seed};
use tavola_table::{Participant, Record, Table};
use wasm_bindgen::prelude::*;

use crate::to_json;

fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, JsError> {
    Ok(serde_json::from_str(text)?)
}

/// The players that the page can seat.
#[wasm_bindgen]
pub fn players() -> String {
    to_json(&backgammon_players().into_iter().filter(|player| player.pr.is_some()).collect::<Vec<_>>())
}

/// A match being played, which is also its own record.
#[wasm_bindgen]
pub struct Session {
    record: Record<Backgammon>,
}

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(rules: &str, first: String, second: String, seed: u32, date: String) -> Result<Session, JsError> {
        let [first, second] = [first, second].map(|name| Participant { name, engine: None });
        let games = vec![Table::new(Backgammon::new(from_json(rules)?)?).into()];
        let tags = vec![("Site".into(), "Tavola".into()), ("EventDate".into(), date)];
        Ok(Session {
            record: Record { tags, seed: Some(seed.into()), games, ..Record::new(BySeat::new(first, second)) },
        })
    }

    /// From the text of [`save`](Self::save).
    pub fn restore(text: &str) -> Result<Session, JsError> {
        Ok(Session { record: records::read_native(text)? })
    }

    /// In Tavola's own format, or as `.mat`.
    pub fn save(&self, as_mat: bool) -> Result<String, JsError> {
        Ok(records::write(&self.record, if as_mat { Format::Mat } else { Format::Tavola })?)
    }

    pub fn names(&self) -> String {
        to_json(&BySeat::from_fn(|seat| &self.record.players[seat].name))
    }

    #[wasm_bindgen(js_name = describeEngine)]
    pub fn describe_engine(&mut self, seat: &str, description: String) -> Result<(), JsError> {
        self.record.players[from_json::<Seat>(seat)?].engine = Some(description);
        Ok(())
    }

    pub fn view(&self, seat: &str) -> Result<String, JsError> {
        Ok(to_json(&self.table().view(from_json(seat)?)))
    }

    /// For the engine.
    pub fn state(&self) -> String {
        to_json(self.table().state())
    }

    /// Of this game.
    pub fn seed(&self) -> u64 {
        game_seed(self.record.seed.unwrap_or(0), self.record.games.len() - 1)
    }

    /// `seconds` is the thinking time, kept if the command completes an action.
    pub fn command(&mut self, seat: &str, command: &str, seconds: f64) -> Result<(), JsError> {
        let table = self.table_mut();
        let place = table.place();
        table.command(from_json(seat)?, from_json(command)?)?;
        if table.place() != place && table.line().last().is_some_and(|step| *step.action != Action::Roll) {
            table.note_mut(table.place()).seconds = Some(seconds);
        }
        Ok(())
    }

    #[wasm_bindgen(js_name = rollDice)]
    pub fn roll_dice(&mut self) -> Result<(), JsError> {
        let (seat, dice) = self.table().state().dice(self.seed()).ok_or_else(|| JsError::new("no roll is due"))?;
        Ok(self.table_mut().act(seat, dice)?)
    }

    #[wasm_bindgen(js_name = nextGame)]
    pub fn next_game(&mut self) -> Result<(), JsError> {
        let next = self.table().state().next_game().ok_or_else(|| JsError::new("no further game is due"))?;
        self.record.games.push(Table::new(next).into());
        Ok(())
    }
}

impl Session {
    fn table(&self) -> &Table<Backgammon> {
        &self.record.games.last().expect("a session has a game").table
    }

    fn table_mut(&mut self) -> &mut Table<Backgammon> {
        &mut self.record.games.last_mut().expect("a session has a game").table
    }
}
