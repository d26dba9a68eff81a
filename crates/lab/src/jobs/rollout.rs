use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use tavola_backgammon::engine::{CubeVerdict, Model, Stakes};
use tavola_backgammon::hint::CubeHint;
use tavola_backgammon::notation::{WrittenPlay, read_position};
use tavola_backgammon::rollout::{RolledLine, Rollout, RolloutResult, RolloutSettings, Subject};
use tavola_backgammon::rules::{Action, Phase};
use tavola_catalog::Host;
use tavola_core::Game;

use super::{JobReport, Task, load};

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct RolloutSpec {
    /// An XGID. Without dice, the cube is rolled out.
    pub position: String,
    pub plays: Vec<String>,
    pub player: String,
    pub trials: u64,
    /// Of the decisions within the games.
    pub depth: u8,
    pub cubeless: bool,
    /// Whether a line stops once its place is settled.
    pub stop_early: bool,
    pub seed: u64,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct RolloutState {
    /// The plays in the spec's order, or no double and then double, take.
    pub lines: Vec<RolloutLine>,
    /// The proper cube action.
    pub action: Option<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct RolloutLine {
    pub text: String,
    pub equity: f32,
    /// Half the width of the 95% interval.
    pub margin: f32,
    pub stderr: f32,
    pub trials: u64,
    pub probs: [f32; 5],
}

fn line(text: &str, RolledLine { equity, stderr, margin, chances, trials }: RolledLine) -> RolloutLine {
    RolloutLine { text: text.into(), equity, margin, stderr, trials, probs: chances.cumulative() }
}

impl Task<Rollout> for RolloutSpec {
    const CHECKPOINT: &str = Rollout::CHECKPOINT;

    fn context(&self, host: &dyn Host) -> Result<Arc<Model>> {
        Ok(load(&self.player, host)?.net()?)
    }

    fn begin(&self, host: &dyn Host) -> Result<Rollout> {
        let &RolloutSpec { trials, depth, stop_early, seed, .. } = self;
        ensure!(trials > 0 && (1..=4).contains(&depth), "a rollout needs at least one trial, and a depth of 1 to 4");
        self.context(host)?;
        let game = read_position(&self.position)?;
        let subject = match game.phase {
            Phase::Moving(roll) => {
                ensure!(!self.plays.is_empty(), "there is no play to roll out");
                let after = |text: &String| {
                    let play = text.parse::<WrittenPlay>()?.legal(&game.board, roll);
                    let play = play.with_context(|| format!("{text:?} is not a legal play of {roll}"))?;
                    Ok(game.after(game.mover, &Action::Play(play))?.board)
                };
                Subject::Plays(self.plays.iter().map(after).collect::<Result<_>>()?)
            }
            _ => Subject::Cube(game.board),
        };
        let stakes = if self.cubeless { Stakes::of(&game).cubeless() } else { Stakes::of(&game) };
        let settings = RolloutSettings { trials, depth, stop_early, seed, ..RolloutSettings::default() };
        Ok(Rollout::new(subject, stakes, settings))
    }

    fn report(&self, job: &Rollout, _: &dyn Host) -> Result<JobReport> {
        let state = match job.result() {
            RolloutResult::Plays(lines) => {
                let lines = self.plays.iter().zip(lines).map(|(text, rolled)| line(text, rolled)).collect();
                RolloutState { lines, action: None }
            }
            RolloutResult::Cube(cube) => {
                let RolledLine { chances, equity: no_double, .. } = cube.no_double;
                let verdict = CubeVerdict { chances, no_double, choices: cube.choices(), depth: self.depth };
                let taken = cube.double_take.map(|rolled| line("Double, take", rolled));
                RolloutState {
                    lines: [line("No double", cube.no_double)].into_iter().chain(taken).collect(),
                    action: Some(CubeHint::new(&verdict, read_position(&self.position)?.rules.beavers).action),
                }
            }
        };
        let has_begun = state.lines.iter().all(|line| line.trials > 0);
        Ok(JobReport { rollout: has_begun.then_some(state), ..JobReport::default() })
    }
}
