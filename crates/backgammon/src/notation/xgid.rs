//! eXtreme Gammon's ID: `points:cube:owner:turn:dice:score:score:rules:length:limit`.
//!
//! The first seat is its bottom player, whose checkers are capitals and whose number is 1.

use tavola_core::{BySeat, Seat};

use super::{PositionError, malformed};
use crate::rules::{BAR, Board, Cube, Phase, Rules, Setup, SetupError, Side};

/// `fields` are those after the points. Old IDs lack the last.
pub(super) fn read(points: &str, fields: &[&str]) -> Result<Setup, PositionError> {
    let number = |index: usize, name: &str, most: u32| match fields[index].parse::<u32>() {
        Ok(value) if value <= most => Ok(value),
        _ => malformed("XGID", format!("{name} is {:?}, not a number from 0 to {most}", fields[index])),
    };
    let seat = |index: usize, name: &str| match fields[index] {
        "1" => Ok(Seat::First),
        "-1" => Ok(Seat::Second),
        other => malformed("XGID", format!("{name} is {other:?}, not 1 or -1")),
    };
    let sides = read_points(points)?;
    let owner = if fields[1] == "0" { None } else { Some(seat(1, "the cube's owner")?) };
    let cube = Cube { value: 1u32 << number(0, "the cube", 15)?, owner };
    let mover = seat(2, "the turn")?;
    let phase = match fields[3] {
        "00" => Some(Phase::BeforeRoll),
        "D" => Some(Phase::Doubled),
        dice => dice.parse().ok().map(Phase::Moving),
    };
    let Some(phase) = phase else {
        return malformed("XGID", format!("the dice are {:?}, not 00, D or two digits from 1 to 6", fields[3]));
    };
    let score = BySeat::new(number(4, "the first score", 1_000_000)?, number(5, "the second score", 1_000_000)?);
    let (flags, length) = (number(6, "the rule field", 3)?, number(7, "the match length", 99_999)?);
    let rules = Rules {
        cube_limit: 1u32 << if fields.len() > 8 { number(8, "the cube limit", 15)? } else { 10 },
        jacoby: flags & 1 != 0,
        beavers: flags & 2 != 0,
        ..Rules::match_to(length.try_into().map_err(|_| SetupError::TooLong(length))?)
    };
    let board = Board::new(sides[mover], sides[mover.other()])?;
    Ok(Setup { rules, score, crawford_game: length > 0 && flags & 1 != 0, cube, mover, board, phase })
}

fn read_points(points: &str) -> Result<BySeat<Side>, PositionError> {
    if points.chars().count() != 26 {
        return malformed("XGID", format!("the board has {} characters, not 26", points.chars().count()));
    }
    let mut counts = BySeat::new([0; 25], [0; 25]);
    for (place, letter) in points.chars().enumerate() {
        match (letter, place) {
            ('-', _) => {}
            ('A'..='Z', 1..) => counts.first[place - 1] = letter as u8 - b'A' + 1,
            ('a'..='z', ..25) => counts.second[24 - place] = letter as u8 - b'a' + 1,
            ('A'..='Z' | 'a'..='z', _) => return malformed("XGID", "one side has checkers on the other's bar"),
            _ => return malformed("XGID", format!("the board holds {letter:?}, which is neither a letter nor a dash")),
        }
    }
    Ok(BySeat::new(Side::new(counts.first)?, Side::new(counts.second)?))
}

pub fn write_xgid(setup: &Setup) -> String {
    let letter = |place: u8| match (setup.side(Seat::First).on(place), setup.side(Seat::Second).on(BAR - place)) {
        (count @ 1.., _) if place > 0 => char::from(b'A' + count - 1),
        (_, count @ 1..) if place < BAR => char::from(b'a' + count - 1),
        _ => '-',
    };
    let sign = |seat| if seat == Seat::First { 1 } else { -1 };
    let Setup { rules, cube, score, .. } = setup;
    let dice = match setup.phase {
        Phase::Moving(roll) => roll.to_string(),
        Phase::Doubled => "D".into(),
        _ => "00".into(),
    };
    format!(
        "XGID={}:{}:{}:{}:{dice}:{}:{}:{}:{}:{}",
        (0..=BAR).map(letter).collect::<String>(),
        cube.value.ilog2(),
        cube.owner.map_or(0, sign),
        sign(setup.mover),
        score.first,
        score.second,
        u8::from(setup.crawford_game || rules.jacoby) + 2 * u8::from(rules.beavers),
        rules.length,
        rules.cube_limit.ilog2(),
    )
}
