//! Exact money equities for every pair of positions with up to six checkers each.

use crate::{Home, load, rolls, store};

const POSITIONS: usize = Home::count(TwoSided::MAX_CHECKERS as usize);

/// The two-sided database. No gammon is possible in it.
#[derive(Clone, Copy)]
pub struct TwoSided<'a>(pub &'a [u8]);

/// Money equities per unit of the cube, for the side on roll if it does not double now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ExactEquities {
    pub cubeless: f32,
    pub owning: f32,
    pub centred: f32,
    pub opponent_owning: f32,
}

impl TwoSided<'_> {
    pub const MAX_CHECKERS: u8 = 6;

    pub fn compute() -> Vec<u8> {
        let plays: Vec<Vec<(Vec<u16>, f32)>> = Home::all(Self::MAX_CHECKERS).into_iter().map(plays_by_roll).collect();
        // `after_play[opponent][mover]`: the equities of a mover who has just played, with the opponent yet to decide
        // on the cube. They are 1 where the mover has no checker left.
        let mut after_play = vec![[[1f32; 4]; POSITIONS]; POSITIONS];
        let mut bytes = vec![0; POSITIONS * POSITIONS * 8];
        for newest in 1..POSITIONS {
            let as_mover = (1..newest).map(|older| (newest, older));
            for (mover, opponent) in as_mover.chain((1..=newest).map(|older| (older, newest))) {
                let equities = mean_of_best(&plays[mover], &after_play[opponent]);
                let record = bytes[(mover * POSITIONS + opponent) * 8..][..8].as_chunks_mut().0;
                record.copy_from_slice(&equities.map(|equity| store((equity + 1.0) / 2.0)));

                let [cubeless, owning, centred, opponent_owning] = equities;
                let doubled = (2.0 * opponent_owning).min(1.0);
                after_play[mover][opponent] =
                    [-cubeless, -opponent_owning, -centred.max(doubled), -owning.max(doubled)];
            }
        }
        bytes
    }

    /// `None` if either side has too many checkers, or none.
    pub fn equities(self, mover: Home, opponent: Home) -> Option<ExactEquities> {
        let (mover, opponent) = (mover.index(), opponent.index());
        ((1..POSITIONS).contains(&mover) && (1..POSITIONS).contains(&opponent)).then(|| {
            let record = self.0[(mover * POSITIONS + opponent) * 8..][..8].as_chunks().0;
            let [cubeless, owning, centred, opponent_owning] = std::array::from_fn(|i| 2.0 * load(record[i]) - 1.0);
            ExactEquities { cubeless, owning, centred, opponent_owning }
        })
    }
}

/// For each roll, the positions it can reach and its chance.
fn plays_by_roll(home: Home) -> Vec<(Vec<u16>, f32)> {
    let reach = |dice: &[usize]| {
        dice.iter().fold(vec![home], |homes, &die| homes.into_iter().flat_map(|home| home.after(die)).collect())
    };
    let plays = |(high, low, ways): (usize, usize, f32)| {
        let ends = if high == low { reach(&[high; 4]) } else { [reach(&[high, low]), reach(&[low, high])].concat() };
        let mut ends: Vec<u16> = ends.into_iter().map(|end| end.index() as u16).collect();
        ends.sort_unstable();
        ends.dedup();
        (ends, ways / 36.0)
    };
    rolls().map(plays).collect()
}

fn mean_of_best(plays_by_roll: &[(Vec<u16>, f32)], after_play: &[[f32; 4]; POSITIONS]) -> [f32; 4] {
    let mut mean = [0.0; 4];
    for (ends, chance) in plays_by_roll {
        let mut best = [-1.0; 4];
        for &end in ends {
            let equities = after_play[usize::from(end)];
            best = std::array::from_fn(|i| if equities[i] > best[i] { equities[i] } else { best[i] });
        }
        mean = std::array::from_fn(|i| mean[i] + chance * best[i]);
    }
    mean
}
