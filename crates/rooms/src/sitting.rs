//! A match of any of the six games. Its actions and steps are JSON, so that one protocol carries them all.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tavola_backgammon::records::{self, Format};
use tavola_backgammon::rules::{self, Backgammon, Rules};
use tavola_core::{BySeat, Game, Seat, Turn};
use tavola_strategy::records::NATIVE;
use tavola_strategy::{Board, Setup};
use tavola_table::{Command, Participant, Record, Table, TableView};

use crate::protocol::BACKGAMMON;
use crate::{Code, Options, Refusal};

#[derive(Clone)]
pub enum Sitting {
    Backgammon(Record<Backgammon>),
    Board(Record<Board>),
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum SittingView {
    Backgammon(TableView<tavola_backgammon::view::View>),
    Board(TableView<tavola_strategy::View>),
}

/// Runs the same code on the record of either kind.
macro_rules! on_record {
    ($sitting:expr, $record:ident => $body:expr) => {
        match $sitting {
            Sitting::Backgammon($record) => $body,
            Sitting::Board($record) => $body,
        }
    };
}

fn table<G: Game>(record: &Record<G>) -> &Table<G> {
    &record.games.last().expect("a sitting has a game").table
}

fn table_mut<G: Game>(record: &mut Record<G>) -> &mut Table<G> {
    &mut record.games.last_mut().expect("a sitting has a game").table
}

fn parsed<T: DeserializeOwned>(value: &Value) -> Result<T, Refusal> {
    T::deserialize(value).map_err(|_| Code::Malformed.because("that is not a move of this game"))
}

fn illegal(cause: impl ToString) -> Refusal {
    Code::Illegal.because(cause)
}

impl Sitting {
    pub fn new(options: &Options, names: BySeat<String>) -> Result<Sitting, Refusal> {
        fn record<G: Game>(start: G, names: &BySeat<String>) -> Record<G> {
            let players = BySeat::from_fn(|seat| Participant { name: names[seat].clone(), engine: None });
            Record {
                games: vec![Table::new(start).into()],
                tags: vec![("Site".into(), "Tavola".into())],
                ..Record::new(players)
            }
        }
        let &Options { length, cube, jacoby, beavers, size, swap, .. } = options;
        if options.game == BACKGAMMON {
            let usual = Rules::match_to(length);
            let rules = Rules {
                cube_limit: if cube { usual.cube_limit } else { 1 },
                jacoby: jacoby && length == 0,
                beavers: beavers && length == 0,
                ..usual
            };
            return Ok(Sitting::Backgammon(record(Backgammon::new(rules).map_err(illegal)?, &names)));
        }
        let kit = tavola_catalog::KITS
            .into_iter()
            .find(|kit| kit.name == options.game)
            .ok_or_else(|| illegal("there is no such game"))?;
        Ok(Sitting::Board(record(
            kit.start(Setup { size: size.unwrap_or(kit.default_setup().size), swap }).map_err(illegal)?,
            &names,
        )))
    }

    /// From the text of [`record`](Self::record).
    pub fn read(text: &str) -> Result<Sitting, Refusal> {
        match tavola_catalog::read_board_record(text.as_bytes()) {
            Some((_, imported)) => Ok(Sitting::Board(imported.map_err(illegal)?.games.swap_remove(0))),
            None => records::read_native(text).map(Sitting::Backgammon).map_err(illegal),
        }
    }

    /// In Tavola's own format.
    pub fn record(&self) -> String {
        match self {
            Sitting::Backgammon(record) => records::write(record, Format::Tavola).ok(),
            Sitting::Board(record) => {
                table(record).start().kit.write_record(std::slice::from_ref(record), NATIVE.name).ok()
            }
        }
        .expect("the native format holds any game")
    }

    pub fn game(&self) -> &'static str {
        if let Sitting::Board(record) = self { table(record).start().kit.name } else { BACKGAMMON }
    }

    pub fn players(&mut self) -> &mut BySeat<Participant> {
        on_record!(self, record => &mut record.players)
    }

    pub fn names(&self) -> BySeat<String> {
        on_record!(self, record => BySeat::from_fn(|seat| record.players[seat].name.clone()))
    }

    pub fn seed(&mut self) -> &mut Option<u64> {
        on_record!(self, record => &mut record.seed)
    }

    pub fn add_tag(&mut self, key: &str, value: String) {
        on_record!(self, record => record.tags.push((key.into(), value)))
    }

    /// So far, with this one.
    pub fn games(&self) -> usize {
        on_record!(self, record => record.games.len())
    }

    pub fn backgammon(&self) -> Option<&Backgammon> {
        if let Sitting::Backgammon(record) = self { Some(table(record).state()) } else { None }
    }

    pub fn board(&self) -> Option<&Board> {
        if let Sitting::Board(record) = self { Some(table(record).state()) } else { None }
    }

    pub fn turn(&self) -> Turn {
        on_record!(self, record => table(record).state().turn())
    }

    pub fn place(&self) -> usize {
        on_record!(self, record => table(record).place())
    }

    pub fn view(&self, seat: Seat) -> SittingView {
        match self {
            Sitting::Backgammon(record) => SittingView::Backgammon(table(record).view(seat)),
            Sitting::Board(record) => SittingView::Board(table(record).view(seat)),
        }
    }

    /// Enters or takes back steps. An action is not played but returned, if it is legal.
    pub fn enter(&mut self, seat: Seat, command: &Value) -> Result<Option<Value>, Refusal> {
        on_record!(self, record => match parsed(command)? {
            Command::Act(action) => table(record).state().after(seat, &action).map(|_| Some(json!(action))).map_err(illegal),
            Command::Confirm => table(record).entered(seat).map(|action| Some(json!(action))).ok_or_else(|| illegal("the move is not complete")),
            Command::GoTo(_) => Err(Code::NotAllowed.because("going to another move is not a step")),
            command => table_mut(record).command(seat, command).map(|()| None).map_err(illegal),
        })
    }

    /// Returns the action as a move list shows it.
    pub fn act(&mut self, seat: Seat, action: &Value, seconds: Option<f64>) -> Result<Option<String>, Refusal> {
        on_record!(self, record => {
            let (table, action) = (table_mut(record), parsed(action)?);
            let before = table.state().clone();
            table.act(seat, Clone::clone(&action)).map_err(illegal)?;
            let text = before.describe(&action);
            if text.is_some() && seconds.is_some() {
                table.note_mut(table.place()).seconds = seconds;
            }
            Ok(text)
        })
    }

    /// The place of the decision before this one, or of the one after it on the latest line.
    pub fn neighbour(&self, forwards: bool) -> usize {
        on_record!(self, record => table(record).next_decision(forwards))
    }

    pub fn go_to(&mut self, place: usize) -> Result<(), Refusal> {
        on_record!(self, record => table_mut(record).command(Seat::First, Command::GoTo(place)).map_err(illegal))
    }

    /// A player's action in its one spelling, and whether it is an offer. Dice and a record's irregularities are refused.
    pub fn vetted(&self, action: &Value) -> Result<(Value, bool), Refusal> {
        use tavola_strategy::Action::{Move, OfferDraw};
        match self {
            Sitting::Backgammon(_) => match parsed(action)? {
                rules::Action::Dice(_) | rules::Action::IllegalPlay(_) | rules::Action::IrregularDouble => {
                    Err(illegal("the server rolls the dice, and keeps the rules"))
                }
                action => Ok((json!(action), matches!(action, rules::Action::Resign(_)))),
            },
            Sitting::Board(_) => match parsed(action)? {
                Move(text) if text.len() > 64 => Err(illegal("that is not a move")),
                action => Ok((json!(action), action == OfferDraw)),
            },
        }
    }

    /// Dice, or a forced pass.
    pub fn dice(&self, seed: u64) -> Option<(Seat, Value)> {
        on_record!(self, record => table(record).state().dice(seed).map(|(seat, action)| (seat, json!(action))))
    }

    /// Whether every roll of this game's line is the seed's.
    pub fn was_rolled_by(&self, seed: u64) -> bool {
        let Sitting::Backgammon(record) = self else { return true };
        let mut rolls = table(record).line().into_iter().filter(|step| matches!(step.action, rules::Action::Dice(_)));
        rolls.all(|step| step.before.dice(seed) == Some((step.seat, *step.action)))
    }

    pub fn has_next_game(&self) -> bool {
        on_record!(self, record => table(record).state().next_game().is_some())
    }

    pub fn next_game(&mut self) {
        on_record!(self, record => record.games.extend(table(record).state().next_game().map(|next| Table::new(next).into())))
    }

    /// Gives up the match, even between two of its games.
    pub fn concede(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.next_game();
        let action =
            if self.board().is_some() { json!(tavola_strategy::Action::Resign) } else { json!(rules::Action::Concede) };
        self.act(seat, &action, None).map(drop)
    }
}
