//! The French Othello Federation's WTHOR database. Its names are in other files, so players and events keep their numbers.

use tavola_strategy::records::{Imported, Script, Source, Written};
use tavola_strategy::{Fault, Kit};

use super::{start, winner};

const HEADER: usize = 16;
const GAME: usize = 68;

/// By the date on which it was made, its counts and the size of its board.
pub fn recognises(source: &Source) -> bool {
    matches!(source.bytes, [19 | 20, 0..=99, 1..=12, 1..=31, _, _, _, 0, 0, 0, _, _, 0 | 8 | 10, ..])
}

pub fn read(kit: &'static Kit, source: &Source) -> Result<Imported, Fault> {
    let (bytes, mut imported) = (source.bytes, Imported::default());
    let number = |bytes: &[u8]| bytes.iter().rev().fold(0, |number, &byte| number << 8 | usize::from(byte));
    if bytes[12] == 10 {
        return Err(Fault::new("only Othello on 8x8 is supported, and this WTHOR file is of 10x10"));
    }
    let count = number(&bytes[4..8]);
    let games = bytes.get(HEADER..HEADER + count * GAME);
    let games =
        games.ok_or_else(|| Fault::new(format!("the WTHOR file is truncated: it should hold {count} games")))?;
    for game in games.chunks(GAME) {
        let mut script = Script { result: Some(winner(f32::from(game[6]) - 32.0)), ..Script::default() };
        (script.names.first, script.names.second) =
            (format!("Player {}", number(&game[2..4])), format!("Player {}", number(&game[4..6])));
        script.tags = vec![
            ("Event".into(), format!("Tournament {}", number(&game[..2]))),
            ("Date".into(), number(&bytes[10..12]).to_string()),
        ];
        // A square is ten times its row, plus its column.
        let square = |&square: &u8| Written::new(0, format!("{}{}", char::from(b'a' - 1 + square % 10), square / 10));
        script.moves = game[8..].iter().take_while(|&&square| square != 0).map(square).collect();
        script.replay(start(kit)?, &mut imported)?;
    }
    Ok(imported)
}
