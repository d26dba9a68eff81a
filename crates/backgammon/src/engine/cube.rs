//! From cubeless chances to cubeful equity, by Janowski's model: a blend of the equity with a dead cube and the equity
//! with a fully live one, which is always turned at exactly the opponent's take point.

use serde::Serialize;
use tavola_bearoff::ExactEquities;

use super::stakes::{Format, Owner, Stakes};
use super::{Chances, Prices, bearoff};
use crate::rules::Board;

/// Five doublings take a cube from 1 past the longest match.
const LEVELS: usize = 6;
pub(crate) const STATES: usize = 3 * LEVELS;

/// Where the cube may be in a search: its owner, and how often it has been turned since the root.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CubeState {
    level: u8,
    owner: Owner,
}

impl CubeState {
    pub fn flipped(self) -> CubeState {
        CubeState { owner: self.owner.flipped(), ..self }
    }

    pub fn index(self) -> usize {
        3 * usize::from(self.level) + self.owner as usize
    }
}

/// The doubler's equities.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct CubeEquities {
    pub no_double: f32,
    /// After a beaver, where one is allowed and right.
    pub double_take: f32,
    pub double_pass: f32,
}

impl CubeEquities {
    /// After the best answer.
    pub fn doubled(&self) -> f32 {
        self.double_take.min(self.double_pass)
    }

    pub fn best(&self) -> f32 {
        self.no_double.max(self.doubled())
    }

    /// How far the equities are from changing what either player should do.
    pub fn margin(&self) -> f32 {
        (self.doubled() - self.no_double).abs().min((self.double_take - self.double_pass).abs())
    }

    /// A sure point is cashed unless playing on is worth visibly more.
    pub fn should_double(&self) -> bool {
        self.doubled() + if self.should_take() { 0.0 } else { 0.0005 } > self.no_double
    }

    pub fn should_take(&self) -> bool {
        self.double_take <= self.double_pass
    }
}

/// The stakes at each level of the cube, for one player, in units of equity at the root.
#[derive(Clone, Debug)]
pub(crate) struct CubeModel {
    stakes: Stakes,
    /// The levels in use. Money needs only one, since doubling just scales it.
    levels: usize,
    prices: [Prices; LEVELS],
    /// Whether the mover and the opponent could double from each level, given the cube.
    live: [(bool, bool); LEVELS],
}

impl CubeModel {
    pub fn new(stakes: Stakes) -> CubeModel {
        let mut model =
            CubeModel { stakes, levels: 0, prices: [Prices::MONEY; LEVELS], live: [(false, false); LEVELS] };
        let scale = stakes.scale();
        for level in 0..LEVELS {
            let turned = Stakes { cube: stakes.cube << level, owner: Owner::Nobody, ..stakes };
            model.prices[level] = Prices(turned.worths().0.map(|worth| scale.equity(worth)));
            model.live[level] = (turned.may_double(), turned.flipped().may_double());
            model.levels += 1;
            if stakes.is_money() || model.live[level] == (false, false) {
                break;
            }
        }
        model
    }

    pub fn flipped(&self) -> CubeModel {
        CubeModel {
            stakes: self.stakes.flipped(),
            levels: self.levels,
            prices: self.prices.map(|prices| prices.flipped()),
            live: self.live.map(|(own, other)| (other, own)),
        }
    }

    pub fn stakes(&self) -> &Stakes {
        &self.stakes
    }

    pub fn root(&self) -> CubeState {
        CubeState { level: 0, owner: self.stakes.owner }
    }

    /// What each ending is worth at the root's cube.
    pub fn prices(&self) -> &Prices {
        &self.prices[0]
    }

    /// The state after the mover's double is taken, if they may double.
    pub fn doubled(&self, state: CubeState) -> Option<CubeState> {
        let level = if self.stakes.is_money() { 0 } else { state.level + 1 };
        (state.owner != Owner::Opponent && self.live[usize::from(state.level)].0)
            .then_some(CubeState { level, owner: Owner::Opponent })
    }

    /// `rolling` gives the mover's equity in a state if they roll without doubling.
    pub fn choices(&self, state: CubeState, rolling: impl Fn(CubeState) -> f32) -> Option<CubeEquities> {
        let taken = rolling(self.doubled(state)?);
        let double_take = match self.stakes.format {
            Format::Money { .. } if taken < 0.0 && self.stakes.allows_beaver() => 4.0 * taken,
            Format::Money { .. } => 2.0 * taken,
            Format::Match { .. } => taken,
        };
        Some(CubeEquities {
            no_double: rolling(state),
            double_take,
            double_pass: self.prices[usize::from(state.level)].0[0],
        })
    }

    /// The mover's equity before deciding on the cube.
    pub fn before_decision(&self, state: CubeState, rolling: impl Fn(CubeState) -> f32) -> f32 {
        self.choices(state, &rolling).map_or_else(|| rolling(state), |choices| choices.best())
    }

    /// Judges `board` with no look-ahead. `chances` are its mover's.
    pub fn leaf<'a>(&'a self, board: &Board, chances: &Chances, databases: bool) -> Leaf<'a> {
        let mut leaf = Leaf::new(self, chances);
        if board.is_over() || self.live[0] == (false, false) {
            leaf.over = board.is_over();
        } else if let Some(exact) = bearoff::exact_equities(board).filter(|_| databases) {
            (leaf.efficiency, leaf.last_rolls) = (efficiency_behind(&exact, chances), true);
            leaf.exact = self.stakes.is_money().then_some(exact);
        } else {
            leaf.efficiency = [cube_efficiency(board); 3];
        }
        leaf
    }
}

/// The live cube's weight in the blend. These are the figures that GNU Backgammon's manual gives.
fn cube_efficiency(board: &Board) -> f32 {
    let (own, other) = (board.mover().rearmost(), board.opponent().rearmost());
    match own + other {
        26.. => 0.68,
        _ if own.max(other) <= 6 => 0.6,
        _ => (0.55 + 0.00125 * f32::from(board.mover().pips())).clamp(0.6, 0.7),
    }
}

/// For each owner, the efficiency that gives the exact money equity. It carries that knowledge over to matches.
fn efficiency_behind(exact: &ExactEquities, chances: &Chances) -> [f32; 3] {
    let win = chances.win();
    let lives = [((win - 0.5) / 0.3).clamp(-1.0, 1.0), (2.5 * win - 1.0).min(1.0), (2.5 * win - 1.5).max(-1.0)];
    let exacts = [exact.centred, exact.owning, exact.opponent_owning];
    std::array::from_fn(|owner| match lives[owner] - exact.cubeless {
        gap if gap.abs() < 1e-3 => 0.6,
        gap => ((exacts[owner] - exact.cubeless) / gap).clamp(0.0, 1.0),
    })
}

/// One position's equity in every state of the cube.
pub(crate) struct Leaf<'a> {
    model: &'a CubeModel,
    over: bool,
    /// So near the end that one roll can take a player from an automatic double to past the take point.
    last_rolls: bool,
    win: f32,
    /// By owner.
    efficiency: [f32; 3],
    exact: Option<ExactEquities>,
    levels: [Level; LEVELS],
}

/// Equity is a broken line over the chance of winning. These are its corners at one level of the cube.
#[derive(Clone, Copy, Default)]
struct Level {
    /// The equity of an average loss and an average win, gammons included.
    lost: f32,
    won: f32,
    /// The chances of winning below which the mover would pass, and above which the opponent would.
    take_point: f32,
    cash_point: f32,
}

impl<'a> Leaf<'a> {
    fn new(model: &'a CubeModel, chances: &Chances) -> Leaf<'a> {
        const TINY: f32 = 1e-9;
        let [single, gammon, backgammon, lose_single, lose_gammon, lose_backgammon] = chances.0;
        let (win, lose) = (chances.win(), lose_single + lose_gammon + lose_backgammon);
        let (per_win, per_loss) = (1.0 / (win + TINY), 1.0 / (lose + TINY));
        let mut levels = [Level::default(); LEVELS];
        for index in (0..model.levels).rev() {
            let prices = &model.prices[index].0;
            let won = ((single + TINY) * prices[0] + gammon * prices[1] + backgammon * prices[2]) * per_win;
            let lost =
                ((lose_single + TINY) * prices[3] + lose_gammon * prices[4] + lose_backgammon * prices[5]) * per_loss;
            let (take_point, cash_point) = if model.stakes.is_money() {
                ((-lost - 0.5) / (won - lost + 0.5), (1.0 - lost) / (won - lost + 0.5))
            } else if index + 1 < model.levels {
                // A take point is where the line of the taker, who then owns the cube, meets the price of passing.
                let (next, next_prices, (own, other)) =
                    (levels[index + 1], &model.prices[index + 1].0, model.live[index + 1]);
                let top = if own { (next.cash_point, next_prices[0]) } else { (1.0, next.won) };
                let bottom = if other { (next.take_point, next_prices[3]) } else { (0.0, next.lost) };
                (reaching((0.0, next.lost), top, prices[3]), reaching(bottom, (1.0, next.won), prices[0]))
            } else {
                (0.0, 1.0)
            };
            levels[index] = Level { lost, won, take_point, cash_point };
        }
        Leaf { model, over: false, last_rolls: false, win, efficiency: [0.0; 3], exact: None, levels }
    }

    /// The mover's equity if they roll without doubling.
    pub fn rolling(&self, state: CubeState) -> f32 {
        if let Some(exact) = self.exact {
            return [exact.centred, exact.owning, exact.opponent_owning][state.owner as usize];
        }
        let index = usize::from(state.level);
        let Level { mut lost, mut won, take_point, cash_point } = self.levels[index];
        if self.model.stakes.ignores_gammons() && state.owner == Owner::Nobody {
            (lost, won) = (-1.0, 1.0);
        }
        let dead = lost + self.win * (won - lost);
        let (own, other) = self.model.live[index];
        let (own, other) = (own && state.owner != Owner::Opponent, other && state.owner != Owner::Mover);
        if self.over || !(own || other) {
            return dead;
        }
        let prices = &self.model.prices[index].0;
        let low = if other { (take_point, prices[3]) } else { (0.0, lost) };
        let high = if own { (cash_point, prices[0]) } else { (1.0, won) };
        let live = match self.win {
            win if win < low.0 => along((0.0, lost), low, win),
            win if win > high.0 => along(high, (1.0, won), win),
            win => along(low, high, win),
        };
        // An opponent who already stands to lose the match risks nothing by doubling, and will at once.
        let automatic = other && !self.model.live[index].0 && !self.last_rolls;
        let efficiency =
            if automatic && (low.0..=high.0).contains(&self.win) { 1.0 } else { self.efficiency[state.owner as usize] };
        dead + efficiency * (live - dead)
    }

    /// The mover's equity before deciding on the cube.
    pub fn equity(&self, state: CubeState) -> f32 {
        if self.over { self.rolling(state) } else { self.model.before_decision(state, |state| self.rolling(state)) }
    }
}

/// The height at `x` of the line through two points.
fn along((x0, y0): (f32, f32), (x1, y1): (f32, f32), x: f32) -> f32 {
    if x1 > x0 { y0 + (y1 - y0) * (x - x0) / (x1 - x0) } else { y0 }
}

/// Where that line reaches the height `y`.
fn reaching((x0, y0): (f32, f32), (x1, y1): (f32, f32), y: f32) -> f32 {
    along((y0, x0), (y1, x1), y).clamp(0.0, 1.0)
}
