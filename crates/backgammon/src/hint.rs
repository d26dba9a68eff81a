//! The answer to "what should I do here?", as the command line and the page both give it.

use serde::Serialize;
use tavola_core::Random;

use crate::engine::{Bot, CubeEquities, CubeVerdict, JudgedPlay, Stakes, Wanted};
use crate::notation::{write_play, write_position_id};
use crate::rules::{Board, Phase, Setup, Step};

/// Listing more plays than this leaves the rest at the depth that the search gave them.
const MOST_DEEPENED: usize = 5;
const CANNOT_DOUBLE: &str = "cannot double";

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum Hint {
    /// Deepest first, and best first within a depth.
    Moves(Vec<PlayHint>),
    Cube(CubeHint),
    #[serde(rename = "cube")]
    FormulaCube(FormulaCubeHint),
}

/// All figures are for the player who makes the play.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct PlayHint {
    #[serde(rename = "move")]
    pub text: String,
    /// A formula player's score stands here.
    pub equity: f32,
    pub depth: u8,
    /// Win, win gammon, win backgammon, lose gammon, lose backgammon. A formula player has none.
    pub probs: Option<[f32; 5]>,
    /// The GNU Position ID after the play, with the opponent on roll.
    pub result: String,
    pub steps: Vec<Step>,
}

/// All figures are for the player on roll, who would double.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct CubeHint {
    pub action: &'static str,
    pub no_double: f32,
    /// Both `None` if the player may not double.
    pub double_take: Option<f32>,
    pub double_pass: Option<f32>,
    pub depth: u8,
    pub probs: [f32; 5],
}

/// A formula player has a score where a net has equities.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct FormulaCubeHint {
    pub action: &'static str,
    pub score: f32,
    pub depth: u8,
}

impl Hint {
    /// With `top` above one the caller wants to compare, so figures get the full depth even where the choice is clear.
    /// `seed` is for a weak bot's misjudgements.
    pub fn new(bot: &mut Bot, setup: &Setup, stakes: Stakes, top: usize, seed: u64) -> Hint {
        bot.start_clock();
        let random = || Random::new(seed, "hint", setup.board.fingerprint());
        let Phase::Moving(roll) = setup.phase else {
            if let Some((score, doubles, takes)) = bot.cube_by_formula(&setup.board) {
                let action = [["no double, pass", "no double, take"], ["double, pass", "double, take"]]
                    [usize::from(doubles)][usize::from(takes)];
                let action = if stakes.may_double() { action } else { CANNOT_DOUBLE };
                return Hint::FormulaCube(FormulaCubeHint { action, score, depth: bot.analyst.effort.depth });
            }
            return Hint::Cube(CubeHint::new(&bot.cube(&setup.board, stakes, top > 1, random), setup.rules.beavers));
        };
        let wanted =
            Wanted { listed: top, deep: if top > 1 { top.min(MOST_DEEPENED) } else { 0 }, ..Wanted::default() };
        let plays = bot.plays(&setup.board, roll, stakes, wanted, random);
        let has_chances = bot.analyst.model().formula().is_none();
        let hints = plays.iter().take(top).map(|play| PlayHint::new(&setup.board, play));
        Hint::Moves(hints.map(|hint| PlayHint { probs: hint.probs.filter(|_| has_chances), ..hint }).collect())
    }
}

impl PlayHint {
    pub fn new(board: &Board, judged: &JudgedPlay) -> PlayHint {
        PlayHint {
            text: write_play(board, judged.play),
            equity: judged.equity,
            depth: judged.depth,
            probs: Some(judged.chances.cumulative()),
            result: write_position_id(&judged.after),
            steps: judged.play.steps().collect(),
        }
    }
}

impl CubeHint {
    pub fn new(verdict: &CubeVerdict, beavers: bool) -> CubeHint {
        CubeHint {
            action: verdict.choices.map_or(CANNOT_DOUBLE, |cube| proper_action(&cube, beavers)),
            no_double: verdict.no_double,
            double_take: verdict.choices.map(|cube| cube.double_take),
            double_pass: verdict.choices.map(|cube| cube.double_pass),
            depth: verdict.depth,
            probs: verdict.chances.cumulative(),
        }
    }
}

fn proper_action(cube: &CubeEquities, beavers: bool) -> &'static str {
    let beaver = beavers && cube.double_take < 0.0;
    match (cube.should_double(), cube.should_take()) {
        (true, true) if beaver => "double, beaver",
        (true, true) => "double, take",
        (true, false) => "double, pass",
        (false, true) if cube.no_double > cube.double_pass => "too good to double, take",
        (false, true) if beaver => "no double, beaver",
        (false, true) => "no double, take",
        (false, false) => "too good to double, pass",
    }
}
