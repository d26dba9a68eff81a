//! GNU Backgammon's `PositionID:MatchID`: two little-endian bit strings in base 64.
//!
//! The first seat is its player 1, who sits at the bottom.

use base64::Engine;
use base64::alphabet::STANDARD;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use tavola_core::{BySeat, Game, Seat, Turn};

use super::{PositionError, malformed};
use crate::rules::{
    Action, BAR, Backgammon, Board, BoardError, Cube, Phase, Roll, Rules, Setup, SetupError, Side, Win,
};

const BASE64: GeneralPurpose = GeneralPurpose::new(&STANDARD, NO_PAD.with_decode_allow_trailing_bits(true));
const POSITION_BYTES: usize = 10;
const MATCH_BYTES: usize = 9;
/// The widths of the cube, its owner, the mover, Crawford, the game's state, whose decision it is, a double, a
/// resignation, two dice, the length, two scores, and the Jacoby rule being off.
const MATCH_FIELDS: [u32; 14] = [4, 2, 1, 1, 3, 1, 1, 2, 3, 3, 15, 15, 15, 1];
const CENTRED: u32 = 3;
const PLAYING: u32 = 1;

fn decode(text: &str, part: &'static str, bytes: usize) -> Result<u128, PositionError> {
    let (length, needed) = (text.chars().count(), (8 * bytes).div_ceil(6));
    let mut buffer = [0; 16];
    if length != needed {
        return malformed(part, format!("it has {length} characters, not {needed}"));
    }
    match BASE64.decode_slice(text, &mut buffer) {
        Ok(_) => Ok(u128::from_le_bytes(buffer)),
        Err(_) => malformed(part, "it may hold only letters, digits, + and /"),
    }
}

/// The opponent, then the mover: for each place from the 1 point to the bar, a one for each checker and then a zero.
pub fn write_position_id(board: &Board) -> String {
    let (mut bits, mut length) = (0u128, 0);
    for side in [board.opponent(), board.mover()] {
        for count in (1..=BAR).map(|place| side.on(place)) {
            bits |= ((1 << count) - 1) << length;
            length += count + 1;
        }
    }
    BASE64.encode(&bits.to_le_bytes()[..POSITION_BYTES])
}

pub fn read_position_id(text: &str) -> Result<Board, PositionError> {
    let mut bits = decode(text, "Position ID", POSITION_BYTES)?;
    let mut side = || -> Result<Side, BoardError> {
        Side::new(std::array::from_fn(|_| {
            let count = bits.trailing_ones();
            bits >>= count + 1;
            count as u8
        }))
    };
    let (opponent, mover) = (side()?, side()?);
    Ok(Board::new(mover, opponent)?)
}

pub fn write_gnu_id(game: &Backgammon) -> String {
    let player = |seat| u32::from(seat == Seat::First);
    let [high, low] = if let Phase::Moving(roll) = game.phase { roll.into() } else { [0, 0] };
    let fields = [
        game.cube.value.ilog2(),
        game.cube.owner.map_or(CENTRED, player),
        player(game.mover),
        game.crawford_game.into(),
        PLAYING + u32::from(game.result().is_some()),
        player(if let Turn::Decision(seat) = game.turn() { seat } else { game.mover }),
        (game.phase == Phase::Doubled).into(),
        game.resignation().map_or(0, |(_, win)| win.points()),
        high.into(),
        low.into(),
        game.rules.length.into(),
        game.score.second,
        game.score.first,
        (!game.rules.jacoby).into(),
    ];
    let packed = fields.into_iter().zip(MATCH_FIELDS).rev();
    let bits = packed.fold(0u128, |bits, (field, width)| bits << width | u128::from(field.min((1 << width) - 1)));
    format!("{}:{}", write_position_id(&game.board), BASE64.encode(&bits.to_le_bytes()[..MATCH_BYTES]))
}

pub(super) fn read(position: &str, state: &str) -> Result<Backgammon, PositionError> {
    let board = read_position_id(position)?;
    let mut bits = decode(state, "Match ID", MATCH_BYTES)?;
    let [cube, owner, mover, crawford, _, decider, doubled, resigned, high, low, length, second, first, no_jacoby] =
        MATCH_FIELDS.map(|width| {
            let field = bits as u32 & ((1 << width) - 1);
            bits >>= width;
            field
        });
    let seat = |player| if player == 1 { Seat::First } else { Seat::Second };
    let phase = match Roll::new(high as u8, low as u8) {
        Some(roll) => Phase::Moving(roll),
        None if (high, low) != (0, 0) => return malformed("Match ID", format!("the dice are {high} and {low}")),
        None if doubled == 1 => Phase::Doubled,
        None => Phase::BeforeRoll,
    };
    let length = length.try_into().map_err(|_| SetupError::TooLong(length))?;
    let setup = Setup {
        rules: Rules { jacoby: no_jacoby == 0, ..Rules::match_to(length) },
        score: BySeat::new(first, second),
        crawford_game: crawford == 1 && length > 0,
        cube: Cube { value: 1 << cube, owner: (owner < 2).then(|| seat(owner)) },
        mover: seat(mover),
        board,
        phase,
    };
    let game = setup.check()?;
    let offer = Win::ALL.into_iter().find(|win| win.points() == resigned).map(Action::Resign);
    Ok(offer.and_then(|offer| game.after(seat(decider).other(), &offer).ok()).unwrap_or(game))
}
