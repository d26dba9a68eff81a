//! The features of one side. Masks are in that side's own numbering.

use super::FEATURES;
use crate::rules::{BAR, Board, OFF, POINTS, Partial, Step, mirrored, places};

const ALL_DICE: u32 = 0x7e;

/// The mover's, then the opponent's.
#[inline(always)]
pub fn of_both(board: &Board) -> [[f32; FEATURES]; 2] {
    let (pips, contact) = ([board.mover().pips(), board.opponent().pips()], board.has_contact());
    [of_mover(board, pips, contact), of_mover(&board.flipped(), [pips[1], pips[0]], contact)]
}

#[inline(always)]
fn of_mover(board: &Board, [pips, other_pips]: [u16; 2], contact: bool) -> [f32; FEATURES] {
    let mut features = [0.0; FEATURES];
    let (own, other) = (board.mover(), board.opponent());
    (features[0], features[1]) = (f32::from(pips) / 20.0, f32::from(own.on(OFF)) / 15.0);
    if !contact {
        return features;
    }
    let (occupied, made) = (own.holding(1), own.holding(2));
    let blocks = mirrored(other.holding(2)) & POINTS;
    let blots = mirrored(other.holding(1)) & POINTS & !blocks;
    let count = |mask: u32| mask.count_ones() as f32;

    features[2..4].copy_from_slice(&cramped_rolls(board).map(|throws| throws as f32 / 36.0));
    let mut by_freedom = [0u8; 8];
    for place in places(occupied) {
        by_freedom[freeing_dice(place, blocks) % 8] += own.on(place);
    }
    for (feature, checkers) in features[4..10].iter_mut().zip(by_freedom) {
        *feature = checkers.into();
    }

    let closed = count(made & ALL_DICE);
    let wait = if closed == 6.0 {
        ((f32::from(pips) - 42.0) / 8.0).clamp(0.0, 8.0)
    } else {
        closed * closed / (36.0 - closed * closed)
    };
    features[10] = wait * f32::from(other.on(BAR));
    let anchors = if pips > other_pips { made & (0x3f << 19) } else { 0 };
    let points =
        [made & 0b100_1110, made & 1 << 5, made & 1 << 7, made & 1 << 4, anchors & !(1 << 20), anchors & 1 << 20];

    let within_six = (1..=6).fold(0, |reach, die| reach | occupied >> die);
    let (direct, indirect) = (blots & within_six, blots & within_six >> 6 & !within_six);
    // The other side's points 13 to 24 are this side's 12 to 1.
    let near = (1 << 13) - 1;
    for (feature, mask) in features[11..21].iter_mut().zip(points.into_iter().chain([
        direct & near,
        indirect & near,
        direct & !near,
        indirect & !near,
    ])) {
        *feature = count(mask);
    }
    features
}

/// The dice that take a checker to an open point or off, and beyond the nearest block if that is two points or more.
#[inline(always)]
fn freeing_dice(place: u8, blocks: u32) -> usize {
    // Bit 31 is the next point ahead, and so on down.
    let ahead = blocks << (32 - place);
    let gap = ahead.leading_zeros();
    let length = ahead.unbounded_shl(gap).leading_ones();
    let beyond = if length >= 2 { u32::MAX.unbounded_shr(gap + length) } else { u32::MAX };
    ((!ahead & beyond) >> 26).count_ones() as usize
}

/// The throws of which the mover can play only one die, and none.
#[inline(always)]
fn cramped_rolls(board: &Board) -> [u32; 2] {
    let start = Partial::new(board);
    // The usual case: a first step empties one place at most, so each die is left another.
    if (1..=6).all(|die| start.sources(die).count_ones() >= 2) {
        return [0, 0];
    }
    let playable = |turn: &Partial| (1..=6).fold(0, |dice, die| dice | u32::from(turn.sources(die) != 0) << die);
    let first = playable(&start);
    // For each first die, the second ones that can follow it.
    let mut second = [0u32; 7];
    for die in places(first) {
        for from in places(start.sources(die)) {
            second[usize::from(die)] |= playable(&start.then(Step { from, die }));
            if second[usize::from(die)] == ALL_DICE {
                break;
            }
        }
    }
    let none = (6 - first.count_ones()).pow(2);
    let mut both = 0;
    for die in 1..=6 {
        let before_it = (1..=6).fold(0, |dice, other| dice | (second[other] >> die & 1) << other);
        both += (second[die] | before_it).count_ones();
    }
    [36 - none - both, none]
}
