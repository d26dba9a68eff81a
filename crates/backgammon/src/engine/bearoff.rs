//! Positions whose value is known without a net.

use tavola_bearoff::{ExactEquities, Home, OneSided, TwoSided};

use super::Chances;
use crate::rules::{Board, CHECKERS, OFF, Side};

#[cfg(not(target_family = "wasm"))]
fn tables() -> (OneSided<'static>, TwoSided<'static>) {
    static ONE_SIDED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/one-sided.bin"));
    static TWO_SIDED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/two-sided.bin"));
    (OneSided(ONE_SIDED), TwoSided(TWO_SIDED))
}

/// Computing the tables is quicker than downloading them.
#[cfg(target_family = "wasm")]
fn tables() -> (OneSided<'static>, TwoSided<'static>) {
    use std::sync::LazyLock;
    static BYTES: LazyLock<[Vec<u8>; 2]> = LazyLock::new(|| [OneSided::compute(), TwoSided::compute()]);
    (OneSided(&BYTES[0]), TwoSided(&BYTES[1]))
}

/// Readies the tables now rather than in the middle of a search.
pub fn prepare() {
    std::hint::black_box(tables());
}

#[inline(always)]
fn home(side: &Side) -> Option<Home> {
    let (home, outside) = side.counts()[1..].split_first_chunk::<6>()?;
    (outside == [0; 25]).then_some(Home(*home))
}

/// The mover's chances once the game is over.
#[inline(always)]
pub fn of_finished_game(board: &Board) -> Option<Chances> {
    if board.opponent().on(OFF) == CHECKERS {
        Some(Chances::certain_win(board.loss_as_it_stands()).flipped())
    } else if board.mover().on(OFF) == CHECKERS {
        Some(Chances::certain_win(board.flipped().loss_as_it_stands()))
    } else {
        None
    }
}

/// The mover's chances once both sides have every checker home.
#[inline(always)]
pub fn chances(board: &Board) -> Option<Chances> {
    Some(chances_at_home(home(board.mover())?, home(board.opponent())?))
}

fn chances_at_home(mover: Home, opponent: Home) -> Chances {
    let (win, win_gammon, lose_gammon) = match tables().1.equities(mover, opponent) {
        Some(exact) => ((exact.cubeless + 1.0) / 2.0, 0.0, 0.0),
        None => {
            let race = tables().0.chances(mover, opponent);
            (race.win, race.win_gammon, race.lose_gammon)
        }
    };
    Chances([(win - win_gammon).max(0.0), win_gammon, 0.0, (1.0 - win - lose_gammon).max(0.0), lose_gammon, 0.0])
}

/// Exact cubeful money equities, when both sides have at most six checkers, all home.
#[inline(always)]
pub fn exact_equities(board: &Board) -> Option<ExactEquities> {
    let (mover, opponent) = (home(board.mover())?, home(board.opponent())?);
    tables().1.equities(mover, opponent)
}

/// The mean number of rolls that a side with every checker home needs.
pub fn mean_rolls(side: &Side) -> Option<f32> {
    home(side).map(|home| tables().0.mean_rolls(home))
}
