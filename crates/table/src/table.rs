use serde::{Deserialize, Serialize};
use tavola_core::{Game, Seat, Turn};

use crate::Note;

/// One game: its history as a tree of lines, the place in it, and the steps of a move being entered.
#[derive(Clone, Debug)]
pub struct Table<G: Game> {
    /// The first is the start. Each comes after its parent.
    nodes: Vec<Node<G>>,
    here: usize,
    steps: Vec<G::Step>,
}

#[derive(Clone, Debug)]
struct Node<G: Game> {
    state: G,
    /// The parent, and what was done there.
    origin: Option<(usize, Seat, G::Action)>,
    note: Option<Box<Note>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum Command<Action, Step> {
    Act(Action),
    /// Enters more of a move.
    Steps(Vec<Step>),
    /// Takes back the last step.
    Undo,
    /// Plays the steps entered.
    Confirm,
    /// Goes to the state after an [`Event`], or to the start with 0. Acting there begins another line.
    GoTo(usize),
}

#[derive(Debug, thiserror::Error)]
pub enum TableError<GameError> {
    #[error(transparent)]
    Rules(#[from] GameError),
    #[error("the move is not complete")]
    Incomplete,
    #[error("there is no step to take back")]
    NothingToUndo,
    #[error("the game has no move number {0}")]
    NoSuchPlace(usize),
}

/// An action on the current line, with the states around it.
pub struct Move<'a, G: Game> {
    /// For [`Command::GoTo`].
    pub place: usize,
    pub seat: Seat,
    pub action: &'a G::Action,
    pub before: &'a G,
    pub after: &'a G,
    pub note: Option<&'a Note>,
}

/// A row of the move list.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Event {
    pub place: usize,
    pub seat: Seat,
    pub text: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct TableView<View> {
    pub game: View,
    pub turn: Turn,
    pub events: Vec<Event>,
    pub can_undo: bool,
    pub can_confirm: bool,
}

impl<G: Game> Table<G> {
    pub fn new(start: G) -> Table<G> {
        Table { nodes: vec![Node { state: start, origin: None, note: None }], here: 0, steps: Vec::new() }
    }

    pub fn start(&self) -> &G {
        &self.nodes[0].state
    }

    pub fn state(&self) -> &G {
        &self.nodes[self.here].state
    }

    /// A refused command changes nothing.
    pub fn command(&mut self, seat: Seat, command: Command<G::Action, G::Step>) -> Result<(), TableError<G::Error>> {
        match command {
            Command::Act(action) => self.act(seat, action)?,
            Command::Steps(more) => {
                let steps = [&self.steps[..], &more].concat();
                self.state().entered(seat, &steps)?;
                self.steps = steps;
            }
            Command::Undo => {
                self.state().entered(seat, &self.steps)?;
                self.steps.pop().ok_or(TableError::NothingToUndo)?;
            }
            Command::Confirm => {
                let action = self.state().entered(seat, &self.steps)?.ok_or(TableError::Incomplete)?;
                self.act(seat, action)?;
            }
            Command::GoTo(place) if place < self.nodes.len() => (self.here, self.steps) = (place, Vec::new()),
            Command::GoTo(place) => return Err(TableError::NoSuchPlace(place)),
        }
        Ok(())
    }

    /// Short for [`Command::Act`]. An action that was taken here before follows its old line.
    pub fn act(&mut self, seat: Seat, action: G::Action) -> Result<(), G::Error> {
        let state = self.state().after(seat, &action)?;
        let origin = Some((self.here, seat, action));
        self.here =
            (self.here + 1..self.nodes.len()).find(|&node| self.nodes[node].origin == origin).unwrap_or_else(|| {
                self.nodes.push(Node { state, origin, note: None });
                self.nodes.len() - 1
            });
        self.steps.clear();
        Ok(())
    }

    /// The action that `seat`'s steps make, once they are a whole move.
    pub fn entered(&self, seat: Seat) -> Option<G::Action> {
        self.state().entered(seat, &self.steps).ok()?
    }

    /// The number of the current state, for [`Command::GoTo`].
    pub fn place(&self) -> usize {
        self.here
    }

    /// The nearest place that does not wait for dice, back along the line or on along the latest one. It is this place
    /// if there is none.
    pub fn next_decision(&self, forwards: bool) -> usize {
        let parent = |place: usize| self.nodes[place].origin.as_ref().map(|&(parent, ..)| parent);
        let next = |&place: &usize| {
            if forwards {
                (place..self.nodes.len()).rfind(|&child| parent(child) == Some(place))
            } else {
                parent(place)
            }
        };
        std::iter::successors(next(&self.here), next)
            .find(|&place| self.nodes[place].state.turn() != Turn::Dice)
            .unwrap_or(self.here)
    }

    /// The note on the action that led to `place`, or on the whole game at 0.
    pub fn note(&self, place: usize) -> Option<&Note> {
        self.nodes.get(place)?.note.as_deref()
    }

    /// The same, to write on. `place` must exist.
    pub fn note_mut(&mut self, place: usize) -> &mut Note {
        self.nodes[place].note.get_or_insert_default()
    }

    /// From the start to here.
    pub fn line(&self) -> Vec<Move<'_, G>> {
        let (mut line, mut place) = (Vec::new(), self.here);
        while let Node { state: after, origin: Some((parent, seat, action)), note } = &self.nodes[place] {
            line.push(Move {
                place,
                seat: *seat,
                action,
                before: &self.nodes[*parent].state,
                after,
                note: note.as_deref(),
            });
            place = *parent;
        }
        line.reverse();
        line
    }

    pub fn view(&self, seat: Seat) -> TableView<G::View> {
        let event = |Move { place, seat, action, before, .. }: Move<G>| {
            Some(Event { place, seat, text: before.describe(action)? })
        };
        let entered = self.state().entered(seat, &self.steps);
        TableView {
            game: self.state().view(seat, &self.steps),
            turn: self.state().turn(),
            events: self.line().into_iter().filter_map(event).collect(),
            can_undo: entered.is_ok() && !self.steps.is_empty(),
            can_confirm: matches!(entered, Ok(Some(_))),
        }
    }
}
