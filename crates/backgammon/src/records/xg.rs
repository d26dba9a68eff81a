//! eXtreme Gammon's binary file: a header, a thumbnail, then a zlib stream of 2,560-byte entries.
//!
//! The offsets follow the Delphi records that its author publishes. Its player 1 is the first seat.

use std::io::Read;

use flate2::bufread::ZlibDecoder;
use jiff::ToSpan;
use tavola_core::{BySeat, Seat};
use tavola_table::decode_text;

use super::RecordError;
use super::script::{GameScript, Moved, Script, What};
use crate::rules::{Board, Cube, Roll};

const ENTRY_BYTES: usize = 2560;
const MAX_UNPACKED_MEGABYTES: usize = 256;
const UNLIMITED_LENGTH: u32 = 99_999;
const FIRST_UNICODE_VERSION: i32 = 24;

pub fn recognises(bytes: &[u8]) -> bool {
    bytes.starts_with(b"RGMH")
}

/// Little-endian fields at fixed offsets. The caller has checked the length.
#[derive(Clone, Copy)]
struct Fields<'a>(&'a [u8]);

impl Fields<'_> {
    fn bytes<const N: usize>(self, at: usize) -> [u8; N] {
        std::array::from_fn(|index| self.0[at + index])
    }

    fn int(self, at: usize) -> i32 {
        i32::from_le_bytes(self.bytes(at))
    }

    fn count(self, at: usize) -> u32 {
        u32::from_le_bytes(self.bytes(at))
    }

    fn flag(self, at: usize) -> bool {
        self.0[at] != 0
    }

    fn seat(self, at: usize) -> Seat {
        if self.int(at) == 1 { Seat::First } else { Seat::Second }
    }

    fn board(self, at: usize) -> Option<Board> {
        Board::from_signed_counts(self.bytes::<26>(at).map(u8::cast_signed)).ok()
    }

    /// A length byte and that many bytes, in the code page of whoever saved the file.
    fn short_text(self, at: usize, room: usize) -> String {
        decode_text(&self.0[at + 1..][..usize::from(self.0[at]).min(room)]).into()
    }

    /// Up to 128 UTF-16 units, ended by a zero.
    fn wide_text(self, at: usize) -> String {
        let units = (0..128).map(|index| u16::from_le_bytes(self.bytes(at + 2 * index)));
        String::from_utf16_lossy(&units.take_while(|&unit| unit != 0).collect::<Vec<_>>())
    }
}

pub fn read(bytes: &[u8]) -> Result<Script, RecordError> {
    let damaged = |fault: &str| RecordError::Damaged(format!("the .xg file is {fault}"));
    let header = Fields(bytes.get(..24).ok_or_else(|| damaged("truncated inside its header"))?);
    let start = (header.count(8) as usize).saturating_add(header.count(20) as usize);
    let mut stream = ZlibDecoder::new(bytes.get(start..).ok_or_else(|| damaged("truncated before its games"))?);

    let (mut script, mut entry) = (Script::default(), Vec::new());
    for index in 0.. {
        entry.clear();
        match stream.by_ref().take(ENTRY_BYTES as u64).read_to_end(&mut entry) {
            Ok(0) if index > 0 => break,
            Ok(ENTRY_BYTES) if index < (MAX_UNPACKED_MEGABYTES << 20) / ENTRY_BYTES => {}
            Ok(ENTRY_BYTES) => {
                return Err(damaged(&format!("larger unpacked than the limit of {MAX_UNPACKED_MEGABYTES} MB")));
            }
            _ => return Err(damaged("truncated or damaged: its games cannot be unpacked")),
        }
        let fields = Fields(&entry);
        match (entry[8], index, script.games.last_mut()) {
            (0, 0, _) if fields.bytes(556) == *b"DMLI" => read_match(fields, &mut script)?,
            (_, 0, _) | (0, ..) => return Err(damaged("damaged: it does not begin with one match")),
            (1, ..) => script
                .games
                .push(read_game(fields).ok_or_else(|| damaged("damaged: a game starts from an impossible position"))?),
            (2, _, Some(game)) => read_cube(fields, game),
            (3, _, Some(game)) => read_move(fields, game),
            (4, _, Some(game)) if fields.int(24) != 0 => {
                game.push(None, fields.seat(24), What::Wins { points: Some(fields.count(28)), and_the_match: false });
            }
            _ => {}
        }
    }
    Ok(script)
}

fn read_match(fields: Fields, script: &mut Script) -> Result<(), RecordError> {
    if let variation @ 1.. = fields.count(96) {
        let name = ["Nackgammon", "Hypergammon", "Longgammon"].get(variation as usize - 1).unwrap_or(&"unknown");
        return Err(RecordError::Variation(name.to_string()));
    }
    let unicode = fields.int(552) >= FIRST_UNICODE_VERSION;
    let text = |wide_at, short_at, room| {
        let wide = if unicode { fields.wide_text(wide_at) } else { String::new() };
        if wide.is_empty() { fields.short_text(short_at, room) } else { wide }
    };
    script.names = BySeat::new(text(880, 9, 40), text(1138, 50, 40));
    script.length = Some(fields.count(92)).filter(|&length| length != UNLIMITED_LENGTH).unwrap_or(0);
    (script.crawford, script.jacoby, script.beavers) =
        (Some(fields.flag(100)), Some(fields.flag(101)), Some(fields.flag(102)));
    script.cube_limit = Some(fields.count(612)).filter(|power| (1..=15).contains(power)).map(|power| 1 << power);

    // Delphi counts days from the end of 1899.
    let days = Some(f64::from_le_bytes(fields.bytes(128))).filter(|days| (1.0..1e6).contains(days));
    let date = days.map(|days| (jiff::civil::date(1899, 12, 30) + (days as i64).days()).to_string().replace('-', "."));
    let tags = [
        ("Site", text(1396, 283, 128)),
        ("Event", text(622, 136, 128)),
        ("Round", text(1654, 417, 128)),
        ("EventDate", date.unwrap_or_default()),
    ];
    script.tags =
        tags.into_iter().filter(|(_, value)| !value.is_empty()).map(|(key, value)| (key.into(), value)).collect();
    Ok(())
}

fn read_game(fields: Fields) -> Option<GameScript> {
    let score = Some(BySeat::new(fields.count(12), fields.count(16)));
    Some(GameScript {
        score,
        crawford_game: Some(fields.flag(20)),
        board: Some(fields.board(21)?),
        ..GameScript::default()
    })
}

/// A saved position may start with the cube turned: its power of two, positive if the first seat owns it.
fn set_up_cube(power: i32, game: &mut GameScript) {
    if game.entries.is_empty() && (1..=15).contains(&power.unsigned_abs()) {
        game.cube = Some(Cube {
            value: 1 << power.unsigned_abs(),
            owner: Some(if power > 0 { Seat::First } else { Seat::Second }),
        });
    }
}

fn read_cube(fields: Fields, game: &mut GameScript) {
    let seat = fields.seat(12);
    game.mover.get_or_insert(seat);
    set_up_cube(fields.int(32), game);
    if fields.int(16) != 1 {
        return;
    }
    game.push(None, seat, What::Double);
    match (fields.int(20), fields.int(24)) {
        (0, _) => game.push(None, seat.other(), What::Pass),
        (1, _) => game.push(None, seat.other(), What::Take),
        (2, 2) => game.push(None, seat.other(), What::Unreadable("raccoons are not supported".into())),
        (2, _) => game.push(None, seat.other(), What::Beaver),
        _ => {}
    }
}

/// The board after the play is stored as the player who made it sees it.
fn read_move(fields: Fields, game: &mut GameScript) {
    set_up_cube(fields.int(108), game);
    let die = |at| u8::try_from(fields.int(at)).unwrap_or(0);
    let moved = if fields.flag(2308) {
        fields.board(35).map(|after| Moved::To(after.flipped()))
    } else {
        Some(Moved::NotAtAll)
    };
    let turn = Roll::new(die(100), die(104)).zip(moved).map(|(roll, moved)| What::Turn(roll, moved));
    game.push(
        None,
        fields.seat(64),
        turn.unwrap_or_else(|| What::Unreadable("a move has impossible dice or checkers".into())),
    );
}
