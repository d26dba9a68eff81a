//! The levels' valuation: a learned weight for every way to fill each window of the board, and a few counts.

use std::sync::Arc;

use tavola_core::Random;
use tavola_search::{Score, Style};
use tavola_strategy::{Course, Fault, Learnable, Lesson, Rules, Samples, self_play, ternary, weigh};

use super::{MAN, Program, SELECTIVE, Valuation};
use crate::KIT;
use crate::pieces::Pieces;
use crate::rules::Checkers;
use crate::squares::{LAST_ROW, WAYS, advancement, around, count, down, each, step, step_back, up};

/// Windows of 3 rows by 6 columns see the men, and those of 4 by 4 see all pieces.
const WIDE: usize = 3usize.pow(9);
const SQUARE: usize = 3usize.pow(8);
const SQUARES: usize = 6 * 2 * WIDE;
/// For each side and each phase: its kings' squares, then its counts.
const SIDES: usize = SQUARES + 2 * 5 * 3 * SQUARE;
const SIDE: usize = 32 + 5 * 16;
const PHASES: usize = 4;
/// Each side's men and kings, the lead in advancement, and who has the opposition.
const MATERIAL: usize = SIDES + PHASES * 2 * SIDE;
const TEMPO: usize = MATERIAL + 13 * 6 * 13 * 6;
const OPPOSITION: usize = TEMPO + 25;
const PIECES: usize = OPPOSITION + 2 * 25;
const WEIGHTS: usize = PIECES + 2;

pub const COURSE: Course = Course {
    name: "patterns",
    untrained: || (0..WEIGHTS).map(|place| if place >= PIECES { 16 * MAN as i16 / 2 } else { 0 }).collect(),
    scale: 16.0 * <Program<Patterns> as tavola_strategy::Evaluation>::SPREAD,
    games: 400_000,
    depth: 4,
    rate: 0.03,
    lambda: 0.75,
    play,
};

fn play(lesson: &Lesson, random: &mut Random, samples: &mut Samples) {
    self_play::<Program<Patterns>>(Checkers::start(KIT.default_setup()), 2 + random.below(7), lesson, random, samples);
}

pub struct Patterns(Arc<[i16]>);

impl Patterns {
    pub fn read(bytes: &[u8]) -> Result<Patterns, Fault> {
        Ok(Patterns(COURSE.read(&KIT, bytes)?.weights.into()))
    }
}

impl Valuation for Patterns {
    const STYLE: Style = SELECTIVE;
    const ORDERS_MOVES: bool = true;

    #[inline(always)]
    fn value(&self, pieces: &Pieces) -> Score {
        weigh::<Program<Patterns>>(&self.0, pieces)
    }
}

/// The mover's steps to squares where it cannot be taken at once.
#[inline(always)]
pub fn safe_steps(pieces: &Pieces) -> [u32; 4] {
    let attackers = |way| if way < 2 { pieces.other & pieces.kings } else { pieces.other };
    let exposed = |way| step(attackers(way), way) & step_back(pieces.empty(), way);
    let exposed = exposed(0) | exposed(1) | exposed(2) | exposed(3);
    // A piece that steps up to an enemy leaves room behind itself.
    let safe = |way| pieces.steps(way) & !exposed & !step_back(attackers(3 - way), way);
    [safe(0), safe(1), safe(2), safe(3)]
}

/// The mover's men within three steps of a crown that no piece stands in the way of.
#[inline(always)]
pub fn runaways(pieces: &Pieces) -> u32 {
    let guarded = around(pieces.other & pieces.kings) | down(pieces.other);
    let open = pieces.empty() & !guarded;
    let crowns = LAST_ROW & pieces.empty();
    let near = down(crowns) & open;
    pieces.own & !pieces.kings & down(crowns | near | down(near) & open)
}

impl Learnable for Program<Patterns> {
    fn with_weights(weights: Arc<[i16]>) -> Self {
        Program::plain(Patterns(weights))
    }

    #[inline(always)]
    fn features(pieces: &Pieces, mut add: impl FnMut(usize, i32)) {
        let (men, total) = ([pieces.own & !pieces.kings, pieces.other & !pieces.kings], pieces.count() as usize);
        let wide = |bits: u32| u64::from(bits & 7 | bits >> 1 & 0o70 | bits >> 2 & 0o700);
        for window in 0..12 {
            let shift = 4 * (window / 2) + window % 2;
            add(window * WIDE + ternary(wide(men[0] >> shift), wide(men[1] >> shift)), 1);
        }
        let square = |bits: u32| {
            let pairs = bits & 0x3333 | (bits & 0x3333) >> 2;
            u64::from(pairs & 0x0f | pairs >> 4 & 0xf0)
        };
        let squares = SQUARES + 15 * SQUARE * usize::from(pieces.kings != 0);
        for window in 0..15 {
            let shift = 4 * (window / 3) + window % 3;
            add(squares + window * SQUARE + ternary(square(pieces.own >> shift), square(pieces.other >> shift)), 1);
        }

        let phase = (total.saturating_sub(4) / 4).min(PHASES - 1);
        for (side, view) in [*pieces, pieces.turned()].iter().enumerate() {
            let (base, safe, kings) = (SIDES + (2 * phase + side) * SIDE, safe_steps(view), view.own & view.kings);
            for king in each(kings) {
                add(base + king.trailing_zeros() as usize, 1);
            }
            let movable = WAYS.iter().fold(0, |movable, &way| movable | step_back(safe[way], way));
            let near_men = kings & up(up(view.other & !view.kings) | view.other & !view.kings);
            let counts = [
                safe.iter().map(|&steps| count(steps)).sum(),
                count(kings & !movable),
                count(runaways(view)),
                count(view.jumpers()),
                count(near_men),
            ];
            for (kind, value) in counts.into_iter().enumerate() {
                add(base + 32 + 16 * kind + value.min(15) as usize, 1);
            }
        }

        let kings = [pieces.own, pieces.other].map(|side| count(side & pieces.kings));
        let force = |side: usize| 6 * count(men[side]) as usize + kings[side].min(5) as usize;
        add(MATERIAL + 13 * 6 * force(0) + force(1), 1);
        add(TEMPO + total, (advancement(men[0]) + advancement(men[1]) - 7 * count(men[1])).signum());
        if count(pieces.own) == count(pieces.other) {
            add(OPPOSITION + 2 * total + count(!pieces.empty() & 0x0f0f_0f0f) as usize % 2, 1);
        }
        add(PIECES, count(men[0]) - count(men[1]));
        add(PIECES + 1, kings[0] - kings[1]);
    }
}
