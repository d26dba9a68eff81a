//! A hidden layer, fed on the full board by lines and windows and on the others by mobility. A cell's colour is fixed,
//! so a pattern needs only a bit for each.

use std::sync::Arc;

use tavola_core::Random;
use tavola_search::{Judge, Limits, Score, Style, Tree, WIN};
use tavola_strategy::{
    Course, Evaluation, Fault, HiddenLayer, Learnable, Lesson, Mind, Rules, Samples, Searching, Setup, Solution,
    self_play, solve_by_proof, three_by_three, transposed,
};

use crate::KIT;
use crate::rules::{BLACK, Jump, Konane, Stones};

/// By the stones left.
const STAGES: usize = 7;

// The rows of weights. First the outputs: for each stage and colour of a quarter's corner, and for the smaller boards.
const OUTPUTS: usize = 2 * STAGES + 1;
/// Then both sides' four measures of mobility, each up to 15.
const QUARTERS: usize = OUTPUTS + 4 * 256;
/// Then, for each colour of a quarter's corner, the stage, the eight lines that cross it, and its nine 3×3 windows.
const WINDOWS: usize = STAGES + 8 * 256;
const QUARTER: usize = WINDOWS + 9 * 512;
const ROWS: usize = QUARTERS + 2 * QUARTER;

pub const COURSE: Course = Course {
    name: HiddenLayer::RECIPE,
    untrained: || HiddenLayer::untrained(OUTPUTS, ROWS),
    scale: HiddenLayer::SCALE,
    games: 1_200_000,
    depth: 3,
    rate: 0.04,
    lambda: 0.7,
    play,
};

pub fn load(bytes: &[u8]) -> Result<Mind, Fault> {
    Ok(Searching::mind(Windows(HiddenLayer::new(&COURSE.read(&KIT, bytes)?.weights))))
}

fn play(lesson: &Lesson, random: &mut Random, samples: &mut Samples) {
    let sizes = (KIT.sizes)();
    let size = sizes[if random.chance(0.1) { random.below(sizes.len()) } else { 0 }];
    self_play::<Windows>(Konane::start(Setup { size, swap: false }), 2 + random.below(12), lesson, random, samples);
}

struct Windows(HiddenLayer);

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
    const STYLE: Style = Style {
        full_moves: 2,
        reduction: 2,
        cut_depth: 2,
        cut_margin: (15, 3),
        window: 25,
        extends_only_moves: true,
        keeps_evaluations: true,
        look_ahead_depth: 3,
    };

    #[inline(always)]
    fn evaluate(&self, stones: &Stones) -> Score {
        if stones.is_stuck() { 500 - WIN } else { self.0.score::<Windows, ROWS>(stones) }
    }

    #[inline(always)]
    fn promise(&self, stones: &Stones, jump: Jump, depth: i32) -> i32 {
        if depth == i32::MAX {
            // A proof is shortest where the other side has the fewest answers.
            -self.evaluate(&stones.after(jump)) - 40 * stones.after(jump).count_moves() as i32
        } else {
            2000 * i32::from(jump.stride_and_length().1)
        }
    }
}

impl Evaluation for Windows {
    type Rules = Konane;
    const UNIT: f32 = HiddenLayer::POINTS_A_LOGIT;
    const SPREAD: f32 = HiddenLayer::POINTS_A_LOGIT;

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

impl Learnable for Windows {
    fn with_weights(weights: Arc<[i16]>) -> Windows {
        Windows(HiddenLayer::new(&weights))
    }

    fn mirrored(stones: &Stones) -> Option<Stones> {
        Some(Stones { own: transposed(stones.own), other: transposed(stones.other), area: stones.area })
    }

    #[inline(always)]
    fn features(stones: &Stones, mut add: impl FnMut(usize, i32)) {
        if stones.area != u64::MAX {
            let (own, other) = (Reach::of(stones), Reach::of(&stones.passed()));
            let (own, other) = (own.measures(&other), other.measures(&own));
            for kind in 0..4 {
                add(OUTPUTS + 256 * kind + 16 * own[kind] + other[kind], HiddenLayer::INPUT);
            }
            return add(OUTPUTS - 1, HiddenLayer::OUTPUT);
        }
        let mut rows = stones.own | stones.other;
        let stage = (rows.count_ones().saturating_sub(18) as usize / 6).min(STAGES - 1);
        for quarter in 0..4 {
            let colour = (quarter + usize::from(stones.own & BLACK == 0)) % 2;
            let (base, columns) = (QUARTERS + QUARTER * colour, transposed(rows));
            add(base + stage, HiddenLayer::INPUT);
            let lines = rows & 0xffff_ffff | columns << 32;
            for line in 0..8 {
                add(base + STAGES + 256 * line + usize::from((lines >> (8 * line)) as u8), HiddenLayer::INPUT);
            }
            for window in 0..9 {
                let pattern = three_by_three(rows >> (window / 3 * 8 + window % 3)) as usize;
                add(base + WINDOWS + 512 * window + pattern, HiddenLayer::INPUT);
            }
            add(2 * stage + colour, HiddenLayer::OUTPUT);
            // A quarter turn.
            rows = columns.swap_bytes();
        }
    }
}
