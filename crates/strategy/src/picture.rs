//! A board in plain text.

use tavola_core::Seat;

use crate::{Board, Cell, Layout, Piece};

impl Layout {
    /// The rows from top to bottom.
    pub fn rows(self, count: u8) -> Vec<u8> {
        (0..count).map(|row| if self == Layout::RowOneAtBottom { count - 1 - row } else { row }).collect()
    }

    /// The number of one of checkers' dark squares.
    pub fn number(self, cell: Cell) -> Option<u16> {
        (self == Layout::Draughts && (cell / 8 + cell) % 2 == 1).then_some(cell / 2 + 1)
    }
}

impl Board {
    /// The first seat is X, and the second O. In checkers the men are in lower case, and empty squares are numbered.
    pub fn picture(&self) -> String {
        let (diagram, layout) = (self.diagram(), self.kit.layout);
        let mark = |cell: Cell| match diagram.pieces[usize::from(cell)] {
            Some(Piece { seat, king }) => {
                let letter = if seat == Seat::First { "X" } else { "O" };
                if layout == Layout::Draughts && !king { letter.to_lowercase() } else { letter.into() }
            }
            None if layout == Layout::Draughts => {
                layout.number(cell).map_or(String::new(), |number| number.to_string())
            }
            None => ".".into(),
        };
        let row = |row: u8| {
            let (label, indent) =
                (format!("{:2}", row + 1), if layout == Layout::Hexagons { usize::from(row) } else { 0 });
            let marks = (0..diagram.size.columns).map(|column| mark(diagram.size.cell(row, column)));
            match layout {
                Layout::Draughts => marks.map(|mark| format!("{mark:>3}")).collect(),
                _ => format!("{:indent$}{label} {}", "", marks.collect::<Vec<_>>().join(" ")),
            }
        };
        let letters = (0..diagram.size.columns).flat_map(|column| [' ', char::from(b'a' + column)]);
        let heading = (layout != Layout::Draughts).then(|| format!("  {}", letters.collect::<String>()));
        heading.into_iter().chain(layout.rows(diagram.size.rows).into_iter().map(row)).collect::<Vec<_>>().join("\n")
    }
}
