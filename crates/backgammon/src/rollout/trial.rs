//! One game of a rollout.
//!
//! A game's result is the first estimate plus the change in the estimate over each turn. Taking each roll's luck out
//! of that change leaves the mean as it is and removes most of the variance. Measuring luck costs twenty times as much
//! as playing the turn, so a turn is measured only with a chance in proportion to the surprise it could hold, and
//! weighted by the inverse of that chance. The mean is still exactly that of playing every game out.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tavola_core::{Random, Stop};

use crate::engine::search::{BothModels, States, Values, after_roll, is_settled};
use crate::engine::{Analyst, Chances, CubeEquities, Effort, Evaluator, Model, Stakes, Wanted, bearoff};
use crate::rules::{Board, Roll};

/// A cube decision this close at first sight is taken with the 21 rolls looked at.
const CLOSE_CUBE: f32 = 0.06;
/// Every turn has at least this chance of being measured.
const LEAST_CHANCE: f32 = 0.03;
/// Games between weak nets can go on for ever.
const MAX_TURNS: u32 = 1000;

/// Where the games begin.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Start {
    pub board: Board,
    pub stakes: Stakes,
    /// Whether the first mover is to roll without a cube decision.
    pub cube_decided: bool,
}

/// A position's value for one player. `worth` is as [`Stakes`] defines it.
#[derive(Clone, Copy)]
pub struct Estimate {
    pub worth: f32,
    pub chances: Chances,
}

impl Estimate {
    fn flipped(self) -> Estimate {
        Estimate { worth: -self.worth, chances: self.chances.flipped() }
    }

    fn add(&mut self, other: &Estimate, weight: f32) {
        self.worth += weight * other.worth;
        self.chances.add(&other.chances, weight);
    }
}

pub struct Roller {
    /// Makes the plays.
    player: Analyst,
    /// Makes the estimates and measures luck.
    estimator: Evaluator,
    truncate: Option<u32>,
    databases: bool,
}

impl Roller {
    /// Without `databases`, they are used for playing but neither for estimates nor to end a game early.
    pub fn new(model: &Arc<Model>, depth: u8, truncate: Option<u32>, databases: bool) -> Roller {
        let estimator = Evaluator::new(model.clone());
        let databases = databases && estimator.uses_databases();
        let estimator = if databases { estimator } else { estimator.without_databases() };
        Roller {
            player: Analyst::new(model.clone(), if depth == 1 { Effort::GLANCE } else { Effort::at_depth(depth) }),
            estimator,
            truncate,
            databases,
        }
    }

    /// For the first mover. `dice` gives the roll of each turn, and `sampling` decides which turns are measured.
    pub fn play_out(&mut self, start: &Start, mut dice: impl FnMut(u32) -> Roll, sampling: &mut Random) -> Estimate {
        let Start { mut board, mut stakes, .. } = *start;
        // `now` and `total` are for the mover of each turn.
        let mut now = self.estimate(&board, stakes, start.cube_decided);
        let (mut total, mut turn) = (now, 0);
        while !board.is_over()
            && turn < self.truncate.unwrap_or(MAX_TURNS)
            && !(self.databases && is_known(&board, &stakes))
        {
            let cube =
                if turn == 0 && start.cube_decided { None } else { self.player.cube(&board, stakes, false).choices };
            let close = cube.is_some_and(|cube| cube.margin() < CLOSE_CUBE);
            let chance =
                if close { 1.0 } else { measuring_chance(&board, &stakes, &now, cube, start.stakes.scale().unit) };
            let rolls = (sampling.chance(chance)).then(|| self.look_at_rolls(&board, stakes));
            let cube = match &rolls {
                Some(rolls) if close && self.databases && self.player.effort.depth == 1 => rolls.cube(),
                _ => cube,
            };

            let before = stakes;
            if let Some(cube) = cube.filter(CubeEquities::should_double) {
                if !cube.should_take() {
                    total.worth += stakes.scale().worth(cube.double_pass) - now.worth;
                    break;
                }
                stakes = stakes.doubled();
                stakes.cube <<= u32::from(before.allows_beaver() && cube.double_take < 0.0);
            }
            let roll = dice(turn);
            let play = self.player.plays(&board, roll, stakes, Wanted::default())[0];
            let next = match self.databases {
                true => Estimate { worth: stakes.scale().worth(play.equity), chances: play.chances },
                false => self.estimate(&play.after, stakes.flipped(), false).flipped(),
            };
            if let Some(rolls) = rolls {
                let (rolled, mean) = rolls.roll_and_mean(roll, stakes.cube / before.cube);
                for (estimate, sign) in [(next, 1.0), (now, -1.0), (rolled, -1.0), (mean, 1.0)] {
                    total.add(&estimate, sign / chance);
                }
            }
            (board, stakes, now, total, turn) =
                (play.after, stakes.flipped(), next.flipped(), total.flipped(), turn + 1);
        }
        if turn % 2 == 0 { total } else { total.flipped() }
    }

    fn estimate(&mut self, board: &Board, stakes: Stakes, cube_decided: bool) -> Estimate {
        let (models, chances) = (BothModels::new(stakes), self.estimator.chances(board));
        let model = models.sides().0;
        let leaf = model.leaf(board, &chances, self.databases);
        let equity = if cube_decided { leaf.rolling(model.root()) } else { leaf.equity(model.root()) };
        Estimate { worth: stakes.scale().worth(equity), chances }
    }

    fn look_at_rolls(&mut self, board: &Board, stakes: Stakes) -> Rolls {
        let (models, stop) = (BothModels::new(stakes), Stop::default());
        let states = States::root(models.sides().0).with_doubles(models.sides().0);
        let values =
            Roll::ALL.map(|roll| after_roll(&mut self.estimator, board, roll, models.sides(), &states, 0, &stop));
        Rolls { mean: Values::mean(values), values, models }
    }
}

/// Whether a database has the value.
fn is_known(board: &Board, stakes: &Stakes) -> bool {
    is_settled(board, stakes, true) || stakes.is_cube_dead() && bearoff::chances(board).is_some()
}

/// In proportion to the likely size of the error in this turn's estimate, where `unit` is the worth of one unit of
/// equity at the start. The weights minimise variance × time, which is flat around them.
fn measuring_chance(board: &Board, stakes: &Stakes, now: &Estimate, cube: Option<CubeEquities>, unit: f32) -> f32 {
    let [win, gammon, _, lose_gammon, _] = now.chances.cumulative();
    let doubt = [win, gammon, lose_gammon].map(|chance| chance * (1.0 - chance)).iter().sum::<f32>().max(0.0).sqrt();
    let near_cube = cube.map_or(0.0, |cube| (1.0 - cube.margin() / 0.4).max(0.0));
    let surprise = doubt * if board.has_contact() { 0.3 } else { 0.1 } + 0.1 * near_cube;
    (surprise * stakes.scale().unit / unit).clamp(LEAST_CHANCE, 1.0)
}

/// The mover's values after each roll, with and without a double.
struct Rolls {
    models: BothModels,
    values: [Values; 21],
    mean: Values,
}

impl Rolls {
    fn cube(&self) -> Option<CubeEquities> {
        let model = self.models.sides().0;
        model.choices(model.root(), |state| self.mean.equity(state))
    }

    /// `raised` is what the cube has just been multiplied by.
    fn roll_and_mean(&self, roll: Roll, raised: u32) -> (Estimate, Estimate) {
        let model = self.models.sides().0;
        let state = model.doubled(model.root()).filter(|_| raised > 1).unwrap_or(model.root());
        // For money, equities after a double are per unit of the new cube.
        let factor = if model.stakes().is_money() { raised as f32 } else { 1.0 };
        let estimate = |values: &Values| Estimate {
            worth: model.stakes().scale().worth(factor * values.equity(state)),
            chances: values.chances,
        };
        (estimate(&self.values[roll.index()]), estimate(&self.mean))
    }
}
