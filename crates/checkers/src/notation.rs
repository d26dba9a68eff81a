//! Square numbers, and positions as PDN's FEN, such as `W:W31,27,K19:B1-4`.

use tavola_core::Seat;
use tavola_strategy::{Cell, Diagram, Fault, Piece, Size};

use crate::squares::row_and_column;

pub const SIZE: Size = Size::square(8);
pub const TEN_BY_TEN: &str = "this is 10x10 draughts, and Tavola plays English draughts on 8x8";

/// Of a square from 1 to 32.
pub fn cell(number: u32) -> Cell {
    let (row, column) = row_and_column(number - 1);
    SIZE.cell(row as u8, column as u8)
}

/// Of a move such as `11-15` or `26x17x10`.
pub fn read_squares(text: &str) -> Option<Vec<u32>> {
    text.split(['-', '–', 'x', 'X', '×', ':']).map(|number| number.trim().parse().ok()).collect()
}

fn letter(seat: Seat) -> char {
    if seat == Seat::First { 'B' } else { 'W' }
}

pub fn write_fen(diagram: &Diagram) -> String {
    let side = |seat| {
        let written = |number| {
            let piece = diagram.pieces[usize::from(cell(number))].filter(|piece| piece.seat == seat)?;
            Some(format!("{}{number}", if piece.king { "K" } else { "" }))
        };
        format!("{}{}", letter(seat), (1..=32).filter_map(written).collect::<Vec<_>>().join(","))
    };
    format!("{}:{}:{}", letter(diagram.mover), side(Seat::Second), side(Seat::First))
}

pub fn read_fen(text: &str) -> Result<Diagram, Fault> {
    let text = text.to_ascii_uppercase().replace(|letter: char| letter.is_whitespace() || "[]\"".contains(letter), "");
    let mut fields = text.trim_start_matches("FEN").trim_end_matches('.').split(':');
    let seat = |field: &str| Seat::BOTH.into_iter().find(|&seat| field.starts_with(letter(seat)));
    let malformed =
        || Fault::new("a position is the side to move and each side's squares, as in W:W31,27,K19:B17,12,5");
    let mover = fields.next().filter(|field| field.len() == 1).and_then(seat).ok_or_else(malformed)?;
    let (mut pieces, mut sides) = (vec![None; 64], Vec::new());
    // Some programs add counts of moves, as H and F.
    for field in fields.filter(|field| !field.is_empty() && !field.starts_with(['H', 'F'])) {
        let seat = seat(field).filter(|seat| !sides.contains(seat)).ok_or_else(malformed)?;
        sides.push(seat);
        for item in field[1..].split(',').filter(|item| !item.is_empty()) {
            let (first, last) = match read_squares(item.trim_start_matches('K')).as_deref() {
                Some(&[only @ 1..=50]) => (only, only),
                Some(&[first @ 1..=50, last @ 1..=50]) if first <= last => (first, last),
                _ => {
                    return Err(Fault::new(format!(
                        "the position has {:?} where a square from 1 to 32 belongs",
                        item.chars().take(20).collect::<String>()
                    )));
                }
            };
            if last > 32 {
                return Err(Fault::new(format!("the position has square {last}: {TEN_BY_TEN}")));
            }
            for number in first..=last {
                if pieces[usize::from(cell(number))].replace(Piece { seat, king: item.starts_with('K') }).is_some() {
                    return Err(Fault::new(format!("the position has two pieces on {number}")));
                }
            }
        }
    }
    (sides.len() == 2).then_some(Diagram { size: SIZE, pieces, mover }).ok_or_else(malformed)
}
