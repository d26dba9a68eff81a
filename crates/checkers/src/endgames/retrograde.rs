//! Solves a slice together with its mirror. While the men stand still only kings move, between a block and its mirror
//! block, so each such pair is a small game of its own. They are solved from the most advanced men back.

use std::cmp::Reverse;

use fearless_simd::{Level, dispatch};
use rayon::prelude::*;

use super::Slice;
use super::tables::Tables;
use crate::pieces::Pieces;
use crate::squares::{LAST_ROW, WAYS, advancement, around, each, step, step_back};

/// Any other state is the number of moves not yet known to lose.
const LOST: u8 = 0;
const DRAWN: u8 = 254;
const WON: u8 = 255;

fn turned([own, other]: [u32; 2]) -> [u32; 2] {
    [other.reverse_bits(), own.reverse_bits()]
}

/// Both slices' tables must have been added.
pub fn solve(slice: Slice, tables: &Tables) {
    let is_first_of_pair = |men: &[u32; 2]| slice != slice.turned() || *men <= turned(*men);
    let rows_gone = |&[own, other]: &[u32; 2]| advancement(own) + advancement(other.reverse_bits());
    let mut blocks: Vec<[u32; 2]> =
        slice.blocks().filter(|men| men[0] & men[1] == 0).filter(is_first_of_pair).collect();
    blocks.par_sort_by_key(|men| Reverse(rows_gone(men)));
    for equals in blocks.chunk_by(|a, b| rows_gone(a) == rows_gone(b)) {
        equals.par_iter().for_each_init(
            Pair::default,
            |pair, &men| dispatch!(Level::new(), _simd => pair.solve(slice, men, tables)),
        );
    }
}

#[derive(Default)]
struct Pair {
    states: [Vec<u8>; 2],
    /// Positions won or lost, whose predecessors have not heard of it: the side, the kings of each, and whether won.
    news: Vec<(u8, [u32; 2], bool)>,
}

impl Pair {
    #[inline(always)]
    fn solve(&mut self, slice: Slice, men: [u32; 2], tables: &Tables) {
        let sides = [(slice, men), (slice.turned(), turned(men))];
        for (side, (slice, men)) in sides.into_iter().enumerate() {
            self.states[side].clear();
            slice.each_in_block(
                men,
                #[inline(always)]
                |pieces| {
                    let state = first_state(&pieces, tables);
                    self.states[side].push(state);
                    if state == WON || state == LOST {
                        self.news.push((
                            side as u8,
                            [pieces.own & pieces.kings, pieces.other & pieces.kings],
                            state == WON,
                        ));
                    }
                },
            );
        }
        while let Some((side, kings, is_won)) = self.news.pop() {
            let (side, (slice, men), kings) = (1 - usize::from(side), sides[1 - usize::from(side)], turned(kings));
            let empty = !(men[0] | men[1] | kings[0] | kings[1]);
            for king in each(kings[0]) {
                for from in each(around(king) & empty) {
                    let own_kings = kings[0] ^ king ^ from;
                    let place =
                        slice.place_in_block(&Pieces::new(men[0] | own_kings, men[1] | kings[1], own_kings | kings[1]));
                    let state = &mut self.states[side][place as usize];
                    if (1..DRAWN).contains(state) {
                        *state = if is_won { *state - 1 } else { WON };
                        if *state == WON || *state == LOST {
                            self.news.push((side as u8, [own_kings, kings[1]], *state == WON));
                        }
                    }
                }
            }
        }
        for ((slice, men), states) in sides.into_iter().zip(&self.states) {
            let results = states.iter().map(|&state| i32::from(state == WON) - i32::from(state == LOST));
            tables.table(slice).set(slice.block_start(men), results);
        }
    }
}

/// From the jumps and the men's moves, which lead to solved positions.
#[inline(always)]
fn first_state(pieces: &Pieces, tables: &Tables) -> u8 {
    if pieces.jumpers() != 0 {
        return [LOST, DRAWN, WON][(tables.backed_up(pieces) + 1) as usize];
    }
    let (men, kings, mut can_draw) = (pieces.own & !pieces.kings, pieces.own & pieces.kings, false);
    for way in 0..2 {
        for to in each(step(men, way) & pieces.empty()) {
            let after = Pieces::new(pieces.own ^ to ^ step_back(to, way), pieces.other, pieces.kings | to & LAST_ROW);
            match tables.result(&after.turned()) {
                -1 => return WON,
                result => can_draw |= result == 0,
            }
        }
    }
    WAYS.iter().map(|&way| (step(kings, way) & pieces.empty()).count_ones() as u8).sum::<u8>() + u8::from(can_draw)
}
