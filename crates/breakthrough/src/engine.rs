//! Races settled without search, forcing moves played out, and a learned weight for every 3×3 window.

use std::sync::Arc;

use tavola_core::Random;
use tavola_search::{Judge, Limits, Moves, Score, Style, Tree, Unrest, WIN};
use tavola_strategy::{
    Course, Evaluation, Fault, Learnable, Lesson, Mind, Rules, Samples, Searching, Setup, Solution, self_play,
    solve_by_proof, ternary, three_by_three, weigh,
};

use crate::KIT;
use crate::rules::{Breakthrough, HOME_ROW, Pawns, Step, attacks_down, attacks_up};

const WINDOW: usize = 3usize.pow(9);
/// On eight rows, each of 6 rows of windows at 3 distances from the side. On fewer, 3 heights at 2 distances.
const TALL_WINDOWS: usize = 6 * 3;
const ROW_COUNTS: usize = (TALL_WINDOWS + 3 * 2) * WINDOW;
/// Then each side's pawns on each row, for each number of rows.
const WEIGHTS: usize = ROW_COUNTS + 4 * 2 * 8;
/// Captures are played out for this many plies.
const EXCHANGE_PLIES: i32 = 4;

pub const COURSE: Course = Course {
    name: "windows",
    untrained: || vec![0; WEIGHTS],
    scale: 16.0 * Windows::SPREAD,
    games: 200_000,
    depth: 2,
    rate: 0.04,
    lambda: 0.6,
    play,
};

pub fn load(bytes: &[u8]) -> Result<Mind, Fault> {
    Ok(Searching::mind(Windows(COURSE.read(&KIT, bytes)?.weights.into())))
}

fn play(lesson: &Lesson, random: &mut Random, samples: &mut Samples) {
    let sizes = (KIT.sizes)();
    let size = sizes[if random.chance(0.4) { random.below(sizes.len()) } else { 0 }];
    self_play::<Windows>(
        Breakthrough::start(Setup { size, swap: false }),
        random.below(size.rows.into()),
        lesson,
        random,
        samples,
    );
}

struct Windows(Arc<[i16]>);

/// The fewest moves in which a pawn reaches the goal whatever the other side does, where none of theirs is quicker.
#[inline(always)]
fn unstoppable(pawns: &Pawns) -> Option<i32> {
    let (rows, moves_in_hand) = (u32::from(pawns.size.rows), pawns.other.trailing_zeros() / 8);
    let (mut front, mut reach) = (pawns.own & u64::MAX << (8 * (rows - 1).saturating_sub(moves_in_hand)), pawns.other);
    for moves in 1..=moves_in_hand {
        if front >> (8 * (rows - 2)) != 0 {
            return Some(moves as i32);
        }
        let guarded = attacks_down(reach) & pawns.area;
        front = (attacks_up(front) | front << 8 & !reach) & pawns.area & !pawns.own & !guarded;
        if front == 0 {
            break;
        }
        reach |= guarded | reach >> 8;
    }
    None
}

impl Judge for Windows {
    type Position = Pawns;
    const STYLE: Style = Style { window: 25, ..Style::selective(3, (60, 12)) };

    #[inline(always)]
    fn evaluate(&self, pawns: &Pawns) -> Score {
        weigh::<Windows>(&self.0, pawns)
    }

    #[inline(always)]
    fn settled(&self, pawns: &Pawns) -> Option<Score> {
        if pawns.is_lost() {
            return Some(-WIN);
        }
        if let Some(moves) = unstoppable(pawns) {
            return Some(WIN - (2 * moves - 1));
        }
        let threats = pawns.other & HOME_ROW << 8;
        (threats & !attacks_up(pawns.own) != 0 || threats.count_ones() > 1).then_some(2 - WIN)
    }

    #[inline(always)]
    fn unrest(&self, pawns: &Pawns, plies: i32, moves: &mut Moves<Step>) -> Unrest {
        let threats = pawns.other & HOME_ROW << 8;
        if threats != 0 {
            pawns.moves_onto(threats, moves);
            return Unrest::Forced;
        }
        // A capture that wins a pawn, and a push beside the goal that has to be answered.
        let (guarded, near_goal) = (attacks_down(pawns.other), HOME_ROW << (8 * (pawns.size.rows - 2)));
        let twice = (pawns.own & 0xfefe_fefe_fefe_fefe) << 7 & (pawns.own & 0x7f7f_7f7f_7f7f_7f7f) << 9;
        if plies < EXCHANGE_PLIES {
            pawns.moves_onto(pawns.other & !guarded | near_goal & (pawns.other | twice), moves);
        }
        Unrest::Optional
    }

    #[inline(always)]
    fn promise(&self, pawns: &Pawns, step: Step, depth: i32) -> i32 {
        let capture = i32::from(pawns.other >> step.to & 1 == 1);
        if depth >= 4 { 4000 * capture - 64 * self.evaluate(&pawns.after(step)) } else { capture << 14 }
    }
}

impl Evaluation for Windows {
    type Rules = Breakthrough;
    const UNIT: f32 = 100.0;
    const SPREAD: f32 = 100.0;

    fn node(rules: &Breakthrough) -> (Pawns, &[u64]) {
        (rules.pawns, &[])
    }

    fn solve(&self, rules: &Breakthrough, limits: &Limits) -> Result<Option<Solution>, Fault> {
        Ok(solve_by_proof(self, rules, limits))
    }
}

impl Learnable for Windows {
    fn with_weights(weights: Arc<[i16]>) -> Windows {
        Windows(weights)
    }

    #[inline(always)]
    fn features(pawns: &Pawns, mut add: impl FnMut(usize, i32)) {
        let (rows, columns) = (usize::from(pawns.size.rows), usize::from(pawns.size.columns));
        let mirrored = |bits: u64| bits.reverse_bits().swap_bytes() >> (8 - columns);
        let window = |bits: u64, shift: usize| three_by_three(bits >> shift);
        // Each half of the board is read from its own side.
        let halves = [
            (pawns.own, pawns.other, (columns - 1) / 2),
            (mirrored(pawns.own), mirrored(pawns.other), (columns - 2) / 2),
        ];
        for (own, other, across) in halves {
            for column in 0..across.max(1) {
                for row in 0..rows - 2 {
                    let height = usize::from(row > 0) + usize::from(row == rows - 3);
                    let table = if rows == 8 { 3 * row + column } else { TALL_WINDOWS + 2 * height + column.min(1) };
                    add(table * WINDOW + ternary(window(own, 8 * row + column), window(other, 8 * row + column)), 1);
                }
            }
        }
        for (side, bits) in [pawns.own, pawns.other].into_iter().enumerate() {
            for row in 0..rows {
                add(ROW_COUNTS + 16 * (rows - 5) + 8 * side + row, (bits >> (8 * row) & HOME_ROW).count_ones() as i32);
            }
        }
    }
}
