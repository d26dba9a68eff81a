//! For each position of up to 15 checkers, the chances of needing each number of rolls.

use crate::{Home, load, rolls, store};

const POSITIONS: usize = Home::count(15);
/// Fifteen checkers on the six point need at most 30 rolls.
const MAX_ROLLS: usize = 32;
/// A record is the fewest rolls needed and the chances of that and the next numbers. Later ones round to nothing.
const CHANCES: usize = 15;
const RECORD_BYTES: usize = 2 + 2 * CHANCES;
/// Only a side with all 15 checkers can lose a gammon.
const FIRST_WITH_15: usize = Home::count(14);

/// The one-sided database. Each side is taken to minimise its mean number of rolls, whatever the other does.
#[derive(Clone, Copy)]
pub struct OneSided<'a>(pub &'a [u8]);

/// For the side on roll. `win` includes `win_gammon`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RaceChances {
    pub win: f32,
    pub win_gammon: f32,
    pub lose_gammon: f32,
}

impl OneSided<'_> {
    /// Records for bearing off every checker, then records for bearing off the first of 15.
    pub fn compute() -> Vec<u8> {
        let homes = Home::all(15);
        let all_off = distributions(&homes, 1);
        let first_off = distributions(&homes, FIRST_WITH_15);
        let mut bytes = Vec::new();
        for chances in all_off.iter().chain(&first_off[FIRST_WITH_15..]) {
            let fewest = chances.iter().position(|&chance| store(chance) != [0, 0]).unwrap_or(0);
            bytes.extend([fewest as u8, 0]);
            bytes.extend(chances[fewest..][..CHANCES].iter().flat_map(|&chance| store(chance)));
        }
        bytes
    }

    pub fn chances(self, mover: Home, opponent: Home) -> RaceChances {
        let (own, other) = (mover.index(), opponent.index());
        let first_off = |index: usize| index.checked_sub(FIRST_WITH_15).map(|index| POSITIONS + index);
        RaceChances {
            win: self.no_slower(own, other),
            win_gammon: first_off(other).map_or(0.0, |other| self.no_slower(own, other)),
            lose_gammon: first_off(own).map_or(0.0, |own| 1.0 - self.no_slower(own, other)),
        }
    }

    /// The mean number of rolls to bear off every checker.
    pub fn mean_rolls(self, home: Home) -> f32 {
        let (fewest, chances) = self.record(home.index());
        chances.iter().enumerate().map(|(extra, chance)| (fewest + extra) as f32 * chance).sum()
    }

    /// The chance that record `own` needs no more rolls than record `other`.
    fn no_slower(self, own: usize, other: usize) -> f32 {
        let ((own_fewest, mut done_by), (other_fewest, other)) = (self.record(own), self.record(other));
        for extra in 1..CHANCES {
            done_by[extra] += done_by[extra - 1];
        }
        let (mut ahead, mut total) = (0.0, 0.0);
        for (extra, chance) in other.into_iter().enumerate() {
            let spare = (other_fewest + extra).checked_sub(own_fewest);
            ahead += chance * spare.map_or(0.0, |spare| done_by[spare.min(CHANCES - 1)]);
            total += chance * done_by[CHANCES - 1];
        }
        // Rounded chances do not quite sum to one, and a certain result must come out exact.
        ahead / total
    }

    fn record(self, index: usize) -> (usize, [f32; CHANCES]) {
        let pairs = self.0[index * RECORD_BYTES..][..RECORD_BYTES].as_chunks().0;
        (usize::from(pairs[0][0]), std::array::from_fn(|extra| load(pairs[extra + 1])))
    }
}

/// For each position, the chances of needing each number of rolls to reach an index below `goal`.
fn distributions(homes: &[Home], goal: usize) -> Vec<[f32; MAX_ROLLS]> {
    let mut chances = vec![[0.0; MAX_ROLLS]; homes.len()];
    let mut means = vec![0f32; homes.len()];
    // Where the best play of one die leads when it is played one, two or three times.
    let mut best_after = vec![[[0u16; 3]; 6]; homes.len()];
    chances[0][0] = 1.0;
    let mut steps: [Vec<usize>; 6] = Default::default();
    for (index, home) in homes.iter().enumerate().skip(goal) {
        for (die, steps) in steps.iter_mut().enumerate() {
            steps.clear();
            steps.extend(home.after(die + 1).map(Home::index).map(|next| if next < goal { 0 } else { next }));
        }
        let better = |a: usize, b: usize| if means[b] < means[a] { b } else { a };
        let best = |first: usize, then: usize, times: usize| {
            let end = |next: usize| if times == 0 { next } else { usize::from(best_after[next][then - 1][times - 1]) };
            steps[first - 1].iter().map(|&next| end(next)).reduce(better).expect("a die can always be played")
        };
        let (mut sum, mut mean) = ([0.0; MAX_ROLLS], 1.0);
        for (high, low, ways) in rolls() {
            let end = if high == low { best(high, high, 3) } else { better(best(high, low, 1), best(low, high, 1)) };
            mean += means[end] * ways / 36.0;
            for (sum, chance) in sum[1..].iter_mut().zip(&chances[end]) {
                *sum += chance * (ways / 36.0);
            }
        }
        let ends = std::array::from_fn(|die| std::array::from_fn(|times| best(die + 1, die + 1, times) as u16));
        (best_after[index], chances[index], means[index]) = (ends, sum, mean);
    }
    chances
}
