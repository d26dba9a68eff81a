//! The root of the search: it spends depth only where the choice is close.

use std::sync::{Arc, Mutex};

use rayon::prelude::*;
use serde::Serialize;
use tavola_core::Stop;

use super::search::{BothModels, Sides, States, Values, after_roll, is_settled};
use super::{Candidate, Chances, CubeEquities, Evaluator, Filter, Model, Stakes, bearoff};
use crate::rules::{Backgammon, Board, Phase, Play, Roll};

/// How deep and how wide to look.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Effort {
    /// 1 judges each play as it stands, 2 averages over the opponent's rolls, and so on.
    pub depth: u8,
    /// The plays that go on to depth 1, 2, 3, and 4 and beyond.
    pub filters: [Filter; 4],
    /// A cube decision goes on to depth 2, 3, and 4 and beyond only if it is this close.
    pub cube_margins: [f32; 3],
}

impl Effort {
    /// Each depth costs about twenty times the last.
    pub const MAX_DEPTH: u8 = 6;
}

/// What a caller needs beyond the best play.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wanted {
    /// At least this many plays are returned, if there are as many.
    pub listed: usize,
    /// This many get the full depth, however clear the choice.
    pub deep: usize,
    /// The boards after plays that are to be compared with the best at equal depth.
    pub compared: [Option<Board>; 2],
}

/// A play and its value to the player who makes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct JudgedPlay {
    pub play: Play,
    /// With the opponent to move.
    pub after: Board,
    pub chances: Chances,
    pub equity: f32,
    pub depth: u8,
}

/// A position before the roll, for its mover.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CubeVerdict {
    pub chances: Chances,
    /// The equity of rolling without doubling.
    pub no_double: f32,
    /// `None` if the mover may not double.
    pub choices: Option<CubeEquities>,
    pub depth: u8,
}

impl CubeVerdict {
    /// With the right cube action.
    pub fn equity(&self) -> f32 {
        self.choices.map_or(self.no_double, |choices| choices.best())
    }
}

/// Judges plays and cube decisions with one net. Its answers do not depend on the number of threads.
pub struct Analyst {
    pub effort: Effort,
    /// When it is due, the deepest finished depth is the answer.
    pub stop: Stop,
    model: Arc<Model>,
    evaluator: Evaluator,
    /// Idle evaluators for other threads, if those may be used.
    helpers: Option<Mutex<Vec<Evaluator>>>,
}

impl Analyst {
    /// One that stays on its caller's thread.
    pub fn new(model: Arc<Model>, effort: Effort) -> Analyst {
        Analyst { effort, stop: Stop::default(), evaluator: Evaluator::new(model.clone()), model, helpers: None }
    }

    pub fn model(&self) -> &Arc<Model> {
        &self.model
    }

    pub fn on_all_threads(self) -> Analyst {
        Analyst { helpers: (rayon::current_num_threads() > 1).then(Mutex::default), ..self }
    }

    /// The deepest plays first, and the best first among those of one depth: a shallow figure is no match for a deep one.
    pub fn plays(&mut self, board: &Board, roll: Roll, stakes: Stakes, wanted: Wanted) -> Vec<JudgedPlay> {
        let models = BothModels::new(stakes);
        let (replying, databases) = (models.sides().flipped(), self.evaluator.uses_databases());
        let mut plays = self.first_look(board, roll, models.sides(), wanted);
        let mut contenders = plays.len();
        for depth in 2..=self.effort.depth {
            contenders = narrow(&mut plays[..contenders], self.effort.filters[usize::from(depth - 1).min(3)], wanted);
            if contenders == 1 && wanted.deep == 0 {
                break;
            }
            let open = |play: &&mut JudgedPlay| !is_settled(&play.after, replying.0.stakes(), databases);
            let boards: Vec<Board> = plays[..contenders].iter_mut().filter(open).map(|play| play.after).collect();
            let Some(replies) = self.look_ahead(&boards, replying, depth - 1) else { break };
            for (play, reply) in plays[..contenders].iter_mut().filter(open).zip(replies) {
                play.chances = reply.chances.flipped();
                play.equity = -replying.0.before_decision(replying.0.root(), |state| reply.equity(state));
            }
            plays[..contenders].iter_mut().for_each(|play| play.depth = depth);
            sort(&mut plays[..contenders], databases);
        }
        plays
    }

    /// Unless `thorough`, a clear decision stays shallow.
    pub fn cube(&mut self, board: &Board, stakes: Stakes, thorough: bool) -> CubeVerdict {
        let (models, databases) = (BothModels::new(stakes), self.evaluator.uses_databases());
        let (own, chances) = (models.sides().0, self.evaluator.chances(board));
        let (root, leaf) = (own.root(), own.leaf(board, &chances, databases));
        let choices = own.choices(root, |state| leaf.rolling(state));
        let mut verdict = CubeVerdict { chances, no_double: leaf.rolling(root), choices, depth: 1 };
        for depth in 2..=self.effort.depth {
            if !thorough
                && verdict
                    .choices
                    .is_none_or(|cube| cube.margin() > self.effort.cube_margins[usize::from(depth - 2).min(2)])
            {
                break;
            }
            if !is_settled(board, &stakes, databases) {
                let Some(&[values]) = self.look_ahead(&[*board], models.sides(), depth - 1).as_deref() else { break };
                let choices = own.choices(root, |state| values.equity(state));
                verdict = CubeVerdict { chances: values.chances, no_double: values.equity(root), choices, depth };
            }
            verdict.depth = depth;
        }
        verdict
    }

    /// The mover's equity at any point of a game that is not over.
    pub fn equity(&mut self, game: &Backgammon) -> f32 {
        let stakes = Stakes::of(game);
        match game.phase {
            Phase::Moving(roll) => {
                self.plays(&game.board, roll, stakes, Wanted { deep: 1, ..Wanted::default() })[0].equity
            }
            Phase::Opening => 0.0,
            phase => match (phase, self.cube(&game.board, stakes, true)) {
                (Phase::Doubled, CubeVerdict { choices: Some(choices), .. }) => choices.doubled(),
                (Phase::BeforeRoll, verdict) => verdict.equity(),
                (_, verdict) => verdict.no_double,
            },
        }
    }

    fn first_look(&mut self, board: &Board, roll: Roll, Sides(own, other): Sides, wanted: Wanted) -> Vec<JudgedPlay> {
        let databases = self.evaluator.uses_databases();
        let judged = |&Candidate { play, after, chances }: &Candidate| JudgedPlay {
            play,
            after,
            chances,
            equity: -other.leaf(&after, &chances.flipped(), databases).equity(other.root()),
            depth: 1,
        };
        let filter =
            if wanted.listed > 1 || wanted.compared != [None; 2] { Filter::ALL } else { self.effort.filters[0] };
        let mut plays: Vec<JudgedPlay> =
            self.evaluator.shortlist(board, roll, own.prices(), filter).iter().map(judged).collect();
        sort(&mut plays, databases);
        plays
    }

    /// For each board, its mover's values if they roll without doubling. `None` if told to stop.
    fn look_ahead(&mut self, boards: &[Board], sides: Sides, rolls: u8) -> Option<Vec<Values>> {
        let (states, stop) = (States::root(sides.0).with_doubles(sides.0), &self.stop);
        let task = |evaluator: &mut Evaluator, task: usize| {
            after_roll(evaluator, &boards[task / 21], Roll::ALL[task % 21], sides, &states, rolls - 1, stop)
        };
        let tasks = 0..21 * boards.len();
        let after_rolls: Vec<Values> = match &self.helpers {
            // The page has no threads, and need not download their code.
            Some(helpers) if rolls > 1 && !cfg!(target_family = "wasm") => {
                let idle = || helpers.lock().expect("no search panics");
                let borrowed = |number| {
                    let spare = idle().pop();
                    let mut evaluator = spare.unwrap_or_else(|| Evaluator::new(self.model.clone()));
                    let values = task(&mut evaluator, number);
                    idle().push(evaluator);
                    values
                };
                tasks.into_par_iter().with_max_len(1).map(borrowed).collect()
            }
            _ => tasks.map(|number| task(&mut self.evaluator, number)).collect(),
        };
        (!stop.is_due()).then(|| after_rolls.chunks(21).map(|values| Values::mean(values.iter().copied())).collect())
    }
}

/// Best first. Where nothing is left to play for, the quicker bear-off looks the more natural.
fn sort(plays: &mut [JudgedPlay], databases: bool) {
    let rolls_left =
        |play: &JudgedPlay| bearoff::mean_rolls(play.after.opponent()).filter(|_| databases).unwrap_or(f32::MAX);
    plays.sort_by(|a, b| b.equity.total_cmp(&a.equity).then_with(|| rolls_left(a).total_cmp(&rolls_left(b))));
}

/// Brings the plays that go deeper to the front of a sorted list, and returns their number.
fn narrow(plays: &mut [JudgedPlay], filter: Filter, wanted: Wanted) -> usize {
    let close = plays.iter().take(filter.keep).filter(|play| play.equity >= plays[0].equity - filter.within).count();
    let on_merit = close.max(wanted.deep.min(plays.len()));
    let mut kept = on_merit;
    for place in on_merit..plays.len() {
        if wanted.compared.contains(&Some(plays[place].after)) {
            plays[kept..=place].rotate_right(1);
            kept += 1;
        }
    }
    kept
}
