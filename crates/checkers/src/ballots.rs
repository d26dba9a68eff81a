//! The 156 three-move openings that the American Checker Federation allows, over the board or by mail.

use tavola_core::Random;
use tavola_strategy::Board;

pub fn ballots() -> impl Iterator<Item = Vec<String>> {
    let listed = include_str!("ballots.txt").split([',', '\n']).filter(|ballot| !ballot.is_empty());
    listed.map(|ballot| ballot.split_whitespace().map(String::from).collect())
}

/// Each in turn, by a stride that spreads a short contest over them all.
pub fn opening(_: &Board, pair: u64, _: &mut Random) -> Vec<String> {
    const STRIDE: u64 = 61;
    ballots().nth((pair * STRIDE % ballots().count() as u64) as usize).unwrap_or_default()
}
