//! Pieces on a grid, which need not be a possible position.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use tavola_core::Seat;

use crate::Fault;

/// Row × columns + column, both from 0. Cell 0 is `a1`, whose letter is its column.
pub type Cell = u16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Size {
    pub rows: u8,
    pub columns: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Piece {
    pub seat: Seat,
    pub king: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Diagram {
    pub size: Size,
    /// One for each cell.
    pub pieces: Vec<Option<Piece>>,
    pub mover: Seat,
}

impl Size {
    pub const fn square(side: u8) -> Size {
        Size { rows: side, columns: side }
    }

    pub fn cells(self) -> Cell {
        Cell::from(self.rows) * Cell::from(self.columns)
    }

    pub fn cell(self, row: u8, column: u8) -> Cell {
        Cell::from(row) * Cell::from(self.columns) + Cell::from(column)
    }

    pub fn row_and_column(self, cell: Cell) -> (u8, u8) {
        ((cell / Cell::from(self.columns)) as u8, (cell % Cell::from(self.columns)) as u8)
    }

    /// Such as `c2`.
    pub fn name(self, cell: Cell) -> String {
        let (row, column) = self.row_and_column(cell);
        format!("{}{}", char::from(b'a' + column), row + 1)
    }

    pub fn named(self, name: &str) -> Option<Cell> {
        let column = name.bytes().next()?.to_ascii_lowercase().checked_sub(b'a')?;
        let row = name.get(1..)?.parse::<u8>().ok()?.checked_sub(1)?;
        (row < self.rows && column < self.columns).then(|| self.cell(row, column))
    }

    /// The cells of a move such as `a2-b3`, with any joints or none.
    pub fn cells_named(self, text: &str) -> Option<Vec<Cell>> {
        let text = text.replace(['-', '–', 'x', 'X', '×', ':', '*'], "");
        let starts: Vec<usize> =
            text.match_indices(|letter: char| !letter.is_ascii_digit()).map(|(start, _)| start).collect();
        let ends = starts.iter().copied().skip(1).chain([text.len()]);
        (starts.first() == Some(&0))
            .then(|| starts.iter().zip(ends).map(|(&start, end)| self.named(&text[start..end])).collect())?
    }

    /// The place of a cell in a bitboard that has eight bits to a row.
    pub fn bit(self, cell: Cell) -> u8 {
        let (row, column) = self.row_and_column(cell);
        8 * row + column
    }

    pub fn cell_of_bit(self, bit: u8) -> Cell {
        self.cell(bit / 8, bit % 8)
    }

    /// Every cell, in such a bitboard.
    pub fn bitboard(self) -> u64 {
        (0..self.rows).map(|row| ((1 << self.columns) - 1) << (8 * row)).sum()
    }
}

impl FromStr for Size {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Size, Fault> {
        let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        match (rows.trim().parse(), columns.trim().parse()) {
            (Ok(rows), Ok(columns)) => Ok(Size { rows, columns }),
            _ => Err(Fault::new("a size is 11, or rows by columns, 6x5")),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

impl Piece {
    pub fn man(seat: Seat) -> Piece {
        Piece { seat, king: false }
    }
}

impl Diagram {
    /// `first` and `second` have eight bits to a row.
    pub fn of_bitboards(size: Size, first: u64, second: u64, mover: Seat) -> Diagram {
        let piece = |cell| {
            let sides = [(Seat::First, first), (Seat::Second, second)];
            sides.into_iter().find(|(_, bits)| bits >> size.bit(cell) & 1 == 1).map(|(seat, _)| Piece::man(seat))
        };
        Diagram { size, pieces: (0..size.cells()).map(piece).collect(), mover }
    }

    pub fn cells_of(&self, seat: Seat) -> impl Iterator<Item = Cell> {
        (0..self.size.cells())
            .filter(move |&cell| self.pieces[usize::from(cell)].is_some_and(|piece| piece.seat == seat))
    }

    /// With eight bits to a row.
    pub fn bitboard(&self, seat: Seat) -> u64 {
        self.cells_of(seat).map(|cell| 1 << self.size.bit(cell)).sum()
    }

    /// The rows from row 1, with `between` between them, and then the side to move.
    pub fn text(&self, between: &str) -> String {
        let letter = |seat| if seat == Seat::First { 'X' } else { 'O' };
        let row = |pieces: &[Option<Piece>]| {
            pieces.iter().map(|piece| piece.map_or('-', |piece| letter(piece.seat))).collect()
        };
        let rows: Vec<String> = self.pieces.chunks(self.size.columns.into()).map(row).collect();
        format!("{} {}", rows.join(between), letter(self.mover))
    }
}

impl FromStr for Diagram {
    type Err = Fault;

    /// A square board needs no slashes. Anything after a semicolon is left out, as in Othello's `.obf` lines.
    fn from_str(text: &str) -> Result<Diagram, Fault> {
        let piece = |letter: char| match letter {
            'X' | 'x' | '*' => Ok(Some(Piece::man(Seat::First))),
            'O' | 'o' => Ok(Some(Piece::man(Seat::Second))),
            '-' | '.' => Ok(None),
            _ => Err(Fault::new(format!("the position has {letter:?} where X, O or - belongs"))),
        };
        let no_mover =
            || Fault::new("a position is its cells as X, O and -, then a space and the side to move, X or O");
        let text = text.split(';').next().unwrap_or_default().trim();
        let (cells, mover) = text.rsplit_once(char::is_whitespace).ok_or_else(no_mover)?;
        let mover = mover.parse().ok().and_then(|letter| piece(letter).ok()?).ok_or_else(no_mover)?.seat;
        let rows: Vec<&str> =
            cells.split(|letter: char| letter == '/' || letter.is_whitespace()).filter(|row| !row.is_empty()).collect();
        let pieces = rows.concat().chars().map(piece).collect::<Result<Vec<_>, _>>()?;
        let columns = if rows.len() == 1 { pieces.len().isqrt() } else { rows.first().map_or(0, |row| row.len()) };
        let is_even = if rows.len() == 1 {
            columns * columns == pieces.len()
        } else {
            rows.iter().all(|row| row.len() == columns)
        };
        match (u8::try_from(pieces.len() / columns.max(1)), u8::try_from(columns)) {
            (Ok(rows), Ok(columns)) if is_even => Ok(Diagram { size: Size { rows, columns }, pieces, mover }),
            _ => Err(Fault::new(format!(
                "the position's {} cells make neither a square nor rows of one length",
                pieces.len()
            ))),
        }
    }
}
