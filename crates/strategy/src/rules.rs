//! What a game's crate says of its positions.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use serde::Serialize;
use tavola_core::Seat;

use crate::{Cell, Diagram, Setup};

/// Why a move, a position or a file is refused, in words for the user.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct Fault(String);

impl Fault {
    pub fn new(cause: impl ToString) -> Fault {
        Fault(cause.to_string())
    }

    /// With the place first, such as "line 3".
    pub fn at(self, place: impl std::fmt::Display) -> Fault {
        Fault(format!("{place}: {}", self.0))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Ending {
    /// `None` for a draw.
    pub winner: Option<Seat>,
    /// It follows "Black wins" or "Drawn", as in "by 40 discs to 24".
    pub reason: String,
}

/// A possible position.
pub trait Rules: Clone + Debug + Send + Sync + 'static {
    type Move: Copy + PartialEq + Send + Sync;

    /// The size is one of the kit's.
    fn start(setup: Setup) -> Self;

    /// The size is one of the kit's, and there are no kings unless the kit has them.
    fn arrange(diagram: &Diagram) -> Result<Self, Fault>;

    fn diagram(&self) -> Diagram;

    fn mover(&self) -> Seat;

    /// None once the game has ended. A forced pass is a move with an empty path.
    fn legal_moves(&self) -> Vec<Self::Move>;

    fn play(&self, step: Self::Move) -> Self;

    fn ending(&self) -> Option<Ending>;

    /// Why the game is drawn by a rule that players have to claim, which records are not held to.
    fn claimed_draw(&self) -> Option<&'static str> {
        None
    }

    /// The cells that a person picks to enter the move, in order.
    fn path(&self, step: Self::Move) -> Vec<Cell>;

    fn write_move(&self, step: Self::Move) -> String;

    /// The legal moves that the text may mean.
    fn read_move(&self, text: &str) -> Vec<Self::Move>;

    /// What to tell someone whose move is not legal.
    fn reminder(&self) -> Option<&'static str> {
        None
    }

    fn write_position(&self) -> String {
        self.diagram().text("/")
    }

    /// The diagram in the text, and whatever else must be done to the position that it makes.
    fn read_position(text: &str, arrange: &dyn Fn(&Diagram) -> Result<Self, Fault>) -> Result<Self, Fault> {
        arrange(&text.parse()?)
    }

    fn perft(&self, depth: u8) -> u64;
}

/// A legal move.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub text: String,
    pub path: Vec<Cell>,
}

/// [`Rules`] without its types.
pub trait Position: Any + Debug + Send + Sync {
    fn diagram(&self) -> Diagram;
    fn mover(&self) -> Seat;
    fn ending(&self) -> Option<Ending>;
    fn claimed_draw(&self) -> Option<&'static str>;
    fn choices(&self) -> Vec<Choice>;
    fn forced_pass(&self) -> Option<String>;
    /// A move that wins at once, or the only move.
    fn obvious_move(&self) -> Option<String>;
    fn readings(&self, text: &str) -> Vec<(Choice, Arc<dyn Position>)>;
    fn reminder(&self) -> Option<&'static str>;
    fn text(&self) -> String;
    fn perft(&self, depth: u8) -> u64;
}

fn choice<R: Rules>(position: &R, step: R::Move) -> Choice {
    Choice { text: position.write_move(step), path: position.path(step) }
}

impl<R: Rules> Position for R {
    fn diagram(&self) -> Diagram {
        Rules::diagram(self)
    }

    fn mover(&self) -> Seat {
        Rules::mover(self)
    }

    fn ending(&self) -> Option<Ending> {
        Rules::ending(self)
    }

    fn claimed_draw(&self) -> Option<&'static str> {
        Rules::claimed_draw(self)
    }

    fn choices(&self) -> Vec<Choice> {
        self.legal_moves().into_iter().map(|step| choice(self, step)).collect()
    }

    fn forced_pass(&self) -> Option<String> {
        let [only] = self.legal_moves()[..] else { return None };
        self.path(only).is_empty().then(|| self.write_move(only))
    }

    fn obvious_move(&self) -> Option<String> {
        let (moves, mover) = (self.legal_moves(), Some(Rules::mover(self)));
        let wins = |step| Rules::ending(&self.play(step)).is_some_and(|ending| ending.winner == mover);
        moves.iter().find(|&&step| moves.len() == 1 || wins(step)).map(|&step| self.write_move(step))
    }

    fn readings(&self, text: &str) -> Vec<(Choice, Arc<dyn Position>)> {
        self.read_move(text).into_iter().map(|step| (choice(self, step), Arc::new(self.play(step)) as _)).collect()
    }

    fn reminder(&self) -> Option<&'static str> {
        Rules::reminder(self)
    }

    fn text(&self) -> String {
        self.write_position()
    }

    fn perft(&self, depth: u8) -> u64 {
        Rules::perft(self, depth)
    }
}
