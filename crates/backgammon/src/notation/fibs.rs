//! The FIBS board line, which GNU Backgammon exchanges with outside players.

use tavola_core::{BySeat, Seat};

use super::{PositionError, malformed};
use crate::rules::{BAR, Backgammon, Board, Cube, OFF, Phase, Roll, Rules, Setup};

const MONEY: i32 = 9999;
/// After the word `board` and two names.
const NUMBERS: usize = 50;

/// Seen by whoever is to decide.
pub fn write_fibs_board(setup: &Setup) -> String {
    let doubled = setup.phase == Phase::Doubled;
    let seat = if doubled { setup.mover.other() } else { setup.mover };
    let (own, other) = (setup.side(seat), setup.side(seat.other()));
    let scores = [seat, seat.other()].map(|seat| if setup.rules.is_money() { 0 } else { setup.score[seat] as i32 });
    let counts = if doubled { setup.board.flipped() } else { setup.board }.signed_counts();
    let [high, low] = if let Phase::Moving(roll) = setup.phase { <[u8; 2]>::from(roll).map(i32::from) } else { [0, 0] };
    let may_double = |seat: Seat| i32::from(setup.cube.owner != Some(seat.other()));
    let post_crawford = setup.at_match_point() && !setup.crawford_game;

    let fields = [if setup.rules.is_money() { MONEY } else { setup.rules.length.into() }]
        .into_iter()
        .chain(scores)
        .chain(counts.map(i32::from))
        .chain([if doubled { -1 } else { 1 }, high, low, 0, 0])
        .chain([setup.cube.value as i32, may_double(seat), may_double(seat.other()), doubled.into()])
        // Colour, direction, and where home and the bar are.
        .chain([1, -1, 0, 25])
        .chain([own.on(OFF), other.on(OFF), own.on(BAR), other.on(BAR)].map(i32::from))
        .chain([0, 0, post_crawford.into(), 0]);
    format!("board:you:opponent{}", fields.map(|field| format!(":{field}")).collect::<String>())
}

/// The line's own player is the first seat.
pub(super) fn read(fields: &[&str]) -> Result<Backgammon, PositionError> {
    let numbers = fields.iter().skip(3).map(|field| field.trim().parse::<i16>().ok()).collect::<Option<Vec<i16>>>();
    let Some(numbers) = numbers.filter(|numbers| numbers.len() >= NUMBERS) else {
        return malformed("FIBS board", format!("it needs two names and {NUMBERS} numbers"));
    };
    let [length, own_score, other_score] = [0, 1, 2].map(|index| numbers[index].unsigned_abs());
    let [turn, high, low, other_high, other_low, cube, own_cube, other_cube, doubled, colour, direction] =
        std::array::from_fn(|index| numbers[29 + index]);
    let count = |place: usize| {
        numbers[3 + if direction < 0 { place } else { 25 - place }].clamp(-99, 99) as i8 * colour.signum() as i8
    };
    let board = Board::from_signed_counts(std::array::from_fn(count))?;
    let mover = if turn == colour { Seat::First } else { Seat::Second };
    // FIBS names its own player first, as "You". GNU Backgammon 1.07 does so only after a double.
    let first_named = if fields[1].eq_ignore_ascii_case("you") || doubled != 0 { Seat::First } else { Seat::Second };
    let roll = [(high, low), (other_high, other_low)]
        .into_iter()
        .find_map(|(a, b)| Roll::new(a.try_into().ok()?, b.try_into().ok()?));
    let owner = match (own_cube != 0, other_cube != 0) {
        _ if cube <= 1 => None,
        (true, false) => Some(Seat::First),
        (false, true) => Some(Seat::Second),
        _ => None,
    };
    let mut setup = Setup {
        rules: Rules::match_to(if i32::from(length) == MONEY { 0 } else { length.min(255) as u8 }),
        score: BySeat::seen_by(first_named, own_score.into(), other_score.into()),
        crawford_game: false,
        cube: Cube { value: cube.unsigned_abs().into(), owner },
        mover,
        board: if mover == Seat::First { board } else { board.flipped() },
        phase: if doubled != 0 { Phase::Doubled } else { roll.map_or(Phase::BeforeRoll, Phase::Moving) },
    };
    setup.crawford_game = setup.at_match_point() && numbers[48] == 0 && cube == 1 && doubled == 0;
    Ok(setup.check()?)
}
