//! The legal plays of a roll, each once and without allocation.
//!
//! Any legal play stays legal when its steps are sorted from the back of the board forward, so only that order is
//! generated. That alone makes the plays of a double distinct.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{BAR, Board, OFF, POINTS, Roll, mirrored};

/// One checker moved by one die.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Step {
    pub from: u8,
    pub die: u8,
}

impl Step {
    pub fn to(self) -> u8 {
        self.from.saturating_sub(self.die)
    }
}

/// The steps of one turn, in an order in which they can be played. A dance has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "ArrayVec<Step, 4>", into = "ArrayVec<Step, 4>")]
pub struct Play(
    /// Sixteen bits a step, the last step lowest.
    u64,
);

impl Play {
    pub fn len(self) -> usize {
        (64 - self.0.leading_zeros() as usize).div_ceil(16)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn steps(self) -> impl Iterator<Item = Step> {
        (0..self.len()).rev().map(move |index| {
            let [from, die] = ((self.0 >> (16 * index)) as u16).to_le_bytes();
            Step { from, die }
        })
    }

    #[inline(always)]
    pub fn then(self, step: Step) -> Play {
        Play(self.0 << 16 | u64::from(u16::from_le_bytes([step.from, step.die])))
    }
}

impl From<ArrayVec<Step, 4>> for Play {
    fn from(steps: ArrayVec<Step, 4>) -> Play {
        steps.into_iter().fold(Play::default(), Play::then)
    }
}

impl From<Play> for ArrayVec<Step, 4> {
    fn from(play: Play) -> Self {
        play.steps().collect()
    }
}

/// A turn in progress. Masks are in the mover's numbering.
#[derive(Clone, Copy)]
pub(crate) struct Partial {
    /// Already turned round: the player who is moving is its `opponent`.
    pub after: Board,
    pub play: Play,
    occupied: u32,
    open: u32,
    blots: u32,
}

impl Partial {
    #[inline(always)]
    pub fn new(board: &Board) -> Partial {
        let open = POINTS & !mirrored(board.opponent.holding(2));
        let blots = open & mirrored(board.opponent.holding(1));
        Partial { after: board.flipped(), play: Play::default(), occupied: board.mover.holding(1), open, blots }
    }

    /// The places from which `die` can be played.
    #[inline(always)]
    pub fn sources(&self, die: u8) -> u32 {
        let movers = if self.occupied >> BAR != 0 { 1 << BAR } else { self.occupied };
        let onto_points = movers & (self.open << die);
        if movers >> 7 != 0 || movers == 0 {
            return onto_points;
        }
        onto_points | movers & (1 << movers.ilog2().min(die.into()))
    }

    #[inline(always)]
    pub fn then(&self, step: Step) -> Partial {
        let (mut next, to) = (*self, step.to());
        let emptied = u32::from(self.after.opponent.on(step.from) == 1) << step.from;
        next.occupied = (self.occupied ^ emptied | 1 << to) & !1;
        next.after.opponent.shift(step.from, to);
        if self.blots >> to & 1 != 0 {
            next.blots ^= 1 << to;
            next.after.mover.shift(BAR - to, BAR);
        }
        next.play = self.play.then(step);
        next
    }
}

/// The set bits, highest first.
#[inline(always)]
pub(crate) fn places(mut mask: u32) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let place = mask.checked_ilog2()?;
        mask ^= 1 << place;
        Some(place as u8)
    })
}

#[inline(always)]
fn up_to(place: u8) -> u32 {
    (2 << place) - 1
}

impl Board {
    /// Calls `visit` with each legal play and the board after it, the opponent to move. A roll that cannot be played
    /// has one play, the empty one.
    ///
    /// ```
    /// use tavola_backgammon::rules::{Board, Roll};
    /// let mut count = 0;
    /// Board::START.for_each_play(Roll::new(6, 5).unwrap(), |_, _| count += 1);
    /// assert_eq!(count, 7);
    /// ```
    #[inline(always)]
    pub fn for_each_play(&self, roll: Roll, mut visit: impl FnMut(Play, &Board)) {
        let start = Partial::new(self);
        let mut visit = |done: &Partial| visit(done.play, &done.after);
        if roll.is_double() {
            return plays_of_double(&start, roll.high(), &mut visit);
        }
        if plays_of_both_dice(&start, roll, &mut visit) {
            return;
        }
        match [roll.high(), roll.low()].into_iter().find(|&die| start.sources(die) != 0) {
            Some(die) => places(start.sources(die)).for_each(|from| visit(&start.then(Step { from, die }))),
            None => visit(&start),
        }
    }

    /// All that [`for_each_play`](Self::for_each_play) visits.
    pub fn plays(&self, roll: Roll) -> Vec<(Play, Board)> {
        let mut plays = Vec::new();
        self.for_each_play(roll, |play, after| plays.push((play, *after)));
        plays
    }
}

/// Playing one die never stops another checker from playing the same number, so every line that cannot go on is as
/// long as any: it is enough to find that length along one line.
#[inline(always)]
fn plays_of_double(start: &Partial, die: u8, visit: &mut impl FnMut(&Partial)) {
    let mut line = *start;
    while line.play.len() < 4
        && let Some(from) = places(line.sources(die)).next()
    {
        line = line.then(Step { from, die });
    }
    extend(start, die, BAR, line.play.len(), visit);

    fn extend(partial: &Partial, die: u8, highest: u8, left: usize, visit: &mut impl FnMut(&Partial)) {
        if left == 0 {
            return visit(partial);
        }
        for from in places(partial.sources(die) & up_to(highest)) {
            let next = partial.then(Step { from, die });
            if left == 1 { visit(&next) } else { extend(&next, die, from, left - 1, visit) }
        }
    }
}

/// Returns whether there was any such play.
#[inline(always)]
fn plays_of_both_dice(start: &Partial, roll: Roll, visit: &mut impl FnMut(&Partial)) -> bool {
    let (high, low) = (roll.high(), roll.low());
    // Different steps give the same position in two ways: one checker takes both dice without hitting on its way, or
    // a checker comes off. Bearing off starts from at most seven places, with two orders and six second steps.
    let mut quiet_runs = 0u32;
    let mut borne_off = ArrayVec::<Board, 84>::new();
    let mut any = false;
    for (first_die, second_die) in [(high, low), (low, high)] {
        for from in places(start.sources(first_die)) {
            let first = Step { from, die: first_die };
            let half = start.then(first);
            let in_order = if first_die == high { up_to(from) } else { up_to(from - 1) };
            for second_from in places(half.sources(second_die) & in_order) {
                let second = Step { from: second_from, die: second_die };
                let done = half.then(second);
                if first.to() == OFF || second.to() == OFF {
                    if borne_off.contains(&done.after) {
                        continue;
                    }
                    borne_off.push(done.after);
                } else if second_from == first.to() && half.blots == start.blots {
                    if quiet_runs >> from & 1 != 0 {
                        continue;
                    }
                    quiet_runs |= 1 << from;
                }
                any = true;
                visit(&done);
            }
        }
    }
    any
}
