use serde::{Deserialize, Serialize};
use tavola_core::{BySeat, Seat};

use crate::{Board, Cell, Diagram};

/// What one seat sees.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "BoardView"))]
pub struct View {
    /// Before the move being entered.
    pub diagram: Diagram,
    pub position: String,
    pub pieces: BySeat<usize>,
    /// The cells picked so far, and those that may be picked next.
    pub picked: Vec<Cell>,
    pub next: Vec<Cell>,
    /// Legal moves that are not made on the board, such as Hex's swap.
    pub words: Vec<String>,
    pub last_move: Vec<Cell>,
    pub draw_offer: Option<Seat>,
    pub result: Option<String>,
}

impl View {
    pub(crate) fn new(board: &Board, seat: Seat, steps: &[Cell]) -> View {
        let (choices, steps) = if seat == board.mover() { (board.choices(), steps) } else { (Vec::new(), &[][..]) };
        let mut next: Vec<Cell> =
            choices.iter().filter_map(|choice| choice.path.strip_prefix(steps)?.first().copied()).collect();
        next.sort_unstable();
        next.dedup();
        let diagram = board.diagram();
        View {
            pieces: BySeat::from_fn(|seat| diagram.cells_of(seat).count()),
            diagram,
            position: board.text(),
            picked: steps.to_vec(),
            next,
            words: choices.into_iter().filter(|choice| choice.path.is_empty()).map(|choice| choice.text).collect(),
            last_move: board.last_path().to_vec(),
            draw_offer: board.draw_offer,
            result: board.result(),
        }
    }
}
