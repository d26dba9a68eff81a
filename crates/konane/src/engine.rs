//! Mobility, and on the full board a learned weight for every line and window. A cell's colour is fixed, so a pattern
//! needs only a bit for each.

use std::sync::Arc;

use tavola_core::Random;
use tavola_search::{Judge, Limits, Score, Style, Tree, WIN};
use tavola_strategy::{
    Course, Evaluation, Fault, Lesson, Linear, Mind, Rules, Samples, Searching, Setup, Solution, quarter_turn,
    self_play, solve_by_proof, three_by_three, transposed, weigh,
};

use crate::KIT;
use crate::rules::{BLACK, Jump, Konane, Stones};

/// Both sides' numbers of jumps, and of stones that can jump, up to 15 each; on the full board and on others.
const MOBILITY: usize = 2 * 2 * 256;
/// A quarter's lines, 3×3 windows, and 4×4 windows at the corner, the side and the centre.
const LINES: usize = 0;
const SMALL_WINDOWS: usize = LINES + 4 * 256;
const LARGE_WINDOWS: usize = SMALL_WINDOWS + 9 * 512;
const QUARTER: usize = LARGE_WINDOWS + 3 * 65_536;

pub const COURSE: Course = Course {
    name: "windows",
    // A quarter's corner is of the mover's colour or of the other.
    untrained: || vec![0; MOBILITY + 2 * QUARTER],
    scale: 16.0 * Windows::SPREAD,
    games: 400_000,
    depth: 3,
    rate: 0.03,
    lambda: 0.6,
    play,
};

pub fn load(bytes: &[u8]) -> Result<Mind, Fault> {
    Ok(Searching::mind(Windows(COURSE.read(&KIT, bytes)?.weights.into())))
}

fn play(lesson: &Lesson, random: &mut Random, samples: &mut Samples) {
    let sizes = (KIT.sizes)();
    let size = sizes[if random.chance(0.1) { random.below(sizes.len()) } else { 0 }];
    self_play::<Windows>(Konane::start(Setup { size, swap: false }), 2 + random.below(12), lesson, random, samples);
}

struct Windows(Arc<[i16]>);

/// The mover's jumps, and its stones that have one.
#[inline(always)]
fn mobility(stones: &Stones) -> [usize; 2] {
    let (mut jumps, mut jumpers) = (0, 0);
    stones.each_landing(
        #[inline(always)]
        |landings, turn| {
            jumps += landings.count_ones();
            jumpers |= landings.rotate_right(turn);
        },
    );
    [jumps, u64::count_ones(jumpers)].map(|count| count.min(15) as usize)
}

impl Judge for Windows {
    type Position = Stones;
    const STYLE: Style = Style { full_moves: 2, cut_margin: (35, 6), window: 25, extends_only_moves: true };

    #[inline(always)]
    fn evaluate(&self, stones: &Stones) -> Score {
        if stones.count_moves() == 0 { 500 - WIN } else { weigh::<Windows>(&self.0, stones) }
    }

    #[inline(always)]
    fn promise(&self, stones: &Stones, jump: Jump, depth: i32) -> i32 {
        match depth {
            ..3 => 2000 * i32::from(jump.stride_and_length().1),
            // A proof is shortest where the other side has the fewest answers.
            i32::MAX => -self.evaluate(&stones.after(jump)) - 40 * stones.after(jump).count_moves() as i32,
            _ => -64 * self.evaluate(&stones.after(jump)),
        }
    }
}

impl Evaluation for Windows {
    type Rules = Konane;
    const UNIT: f32 = 100.0;
    const SPREAD: f32 = 100.0;

    fn node(rules: &Konane) -> (Stones, &[u64]) {
        (rules.stones, &[])
    }

    fn solve(&self, rules: &Konane, limits: &Limits) -> Result<Option<Solution>, Fault> {
        Ok(solve_by_proof(self, rules, limits))
    }

    fn candidates(&self, rules: &Konane, random: &mut Random) -> Vec<Jump> {
        let moves = rules.legal_moves();
        if rules.is_opening() { vec![moves[random.below(moves.len())]] } else { moves }
    }
}

impl Linear for Windows {
    fn with_weights(weights: Arc<[i16]>) -> Windows {
        Windows(weights)
    }

    fn mirrored(stones: &Stones) -> Option<Stones> {
        Some(Stones { own: transposed(stones.own), other: transposed(stones.other), area: stones.area })
    }

    #[inline(always)]
    fn features(stones: &Stones, mut add: impl FnMut(usize, i32)) {
        let (own, other, is_full) = (mobility(stones), mobility(&stones.passed()), stones.area == u64::MAX);
        for kind in 0..2 {
            add(512 * usize::from(is_full) + 256 * kind + 16 * own[kind] + other[kind], 1);
        }
        if !is_full {
            return;
        }
        let four_by_four = |bits: u64| {
            let pairs = bits & 0x0f0f_0f0f | (bits & 0x0f0f_0f0f) >> 4;
            (pairs & 0xff | pairs >> 8 & 0xff00) as usize
        };
        let mut all = stones.own | stones.other;
        for quarter in 0..4 {
            let base = MOBILITY + QUARTER * ((quarter + usize::from(stones.own & BLACK == 0)) % 2);
            for row in 0..4 {
                add(base + LINES + 256 * row + usize::from((all >> (8 * row)) as u8), 1);
            }
            for window in 0..9 {
                add(
                    base + SMALL_WINDOWS + 512 * window + three_by_three(all >> (window / 3 * 8 + window % 3)) as usize,
                    1,
                );
            }
            for (window, shift) in [0, 2, 18].into_iter().enumerate() {
                add(base + LARGE_WINDOWS + 65_536 * window + four_by_four(all >> shift), 1);
            }
            all = quarter_turn(all);
        }
    }
}
