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

/// By the stones left on the full board. Other boards have a stage of their own for mobility.
const STAGES: usize = 4;
/// Both sides' four measures, each up to 15.
const MOBILITY: usize = (STAGES + 1) * 4 * 256;
/// A quarter's lines and 3×3 windows, at each stage.
const SMALL_WINDOWS: usize = 4 * 256;
const STAGE: usize = SMALL_WINDOWS + 9 * 512;
/// Then its 4×4 windows at the corner, the side and the centre.
const LARGE_WINDOWS: usize = STAGES * STAGE;
const QUARTER: usize = LARGE_WINDOWS + 3 * 65_536;

pub const COURSE: Course = Course {
    name: "windows",
    // A quarter's corner is of the mover's colour or of the other.
    untrained: || vec![0; MOBILITY + 2 * QUARTER],
    scale: 16.0 * Windows::SPREAD,
    games: 500_000,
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

/// One side's jumps.
struct Reach {
    count: u32,
    jumpers: u64,
    /// The stones that a first hop in each direction takes, and that direction's rotation.
    victims: [(u64, u32); 4],
}

impl Reach {
    #[inline(always)]
    fn of(stones: &Stones) -> Reach {
        let (mut reach, mut calls) = (Reach { count: 0, jumpers: 0, victims: [(0, 0); 4] }, 0);
        stones.each_landing(
            #[inline(always)]
            |landings, turn| {
                reach.count += landings.count_ones();
                reach.jumpers |= landings.rotate_right(turn);
                if calls % 3 == 0 {
                    reach.victims[calls / 3] = (landings.rotate_right(turn / 2), turn / 2);
                }
                calls += 1;
            },
        );
        reach
    }

    /// Jumps; stones that can jump; victims that cannot run; and those of them whose taker cannot be taken first. The last
    /// are moves in reserve, which decide the end.
    #[inline(always)]
    fn measures(&self, other: &Reach) -> [usize; 4] {
        let threatened = other.victims.iter().fold(0, |all, (victims, _)| all | victims);
        let (mut stuck, mut reserve) = (0, 0);
        for (victims, turn) in self.victims {
            stuck |= victims & !other.jumpers;
            reserve |= victims & !other.jumpers & !threatened.rotate_left(turn);
        }
        [self.count, self.jumpers.count_ones(), stuck.count_ones(), reserve.count_ones()]
            .map(|count| count.min(15) as usize)
    }
}

impl Judge for Windows {
    type Position = Stones;
    const STYLE: Style =
        Style { full_moves: 2, reduction: 2, cut_depth: 2, cut_margin: (15, 3), window: 25, extends_only_moves: true };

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
        let (own, other, is_full) = (Reach::of(stones), Reach::of(&stones.passed()), stones.area == u64::MAX);
        let (own, other, mut all) = (own.measures(&other), other.measures(&own), stones.own | stones.other);
        let stage = if is_full { (all.count_ones().saturating_sub(18) as usize / 9).min(STAGES - 1) } else { STAGES };
        for kind in 0..4 {
            add(256 * (4 * stage + kind) + 16 * own[kind] + other[kind], 1);
        }
        if !is_full {
            return;
        }
        let four_by_four = |bits: u64| {
            let pairs = bits & 0x0f0f_0f0f | (bits & 0x0f0f_0f0f) >> 4;
            (pairs & 0xff | pairs >> 8 & 0xff00) as usize
        };
        for quarter in 0..4 {
            let base = MOBILITY + QUARTER * ((quarter + usize::from(stones.own & BLACK == 0)) % 2);
            for row in 0..4 {
                add(base + STAGE * stage + 256 * row + usize::from((all >> (8 * row)) as u8), 1);
            }
            for window in 0..9 {
                add(
                    base + STAGE * stage
                        + SMALL_WINDOWS
                        + 512 * window
                        + three_by_three(all >> (window / 3 * 8 + window % 3)) as usize,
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
