//! Practice games, and the targets taken from them.

use serde::{Deserialize, Serialize};
use tavola_core::Random;

use super::openings::starting_board;
use crate::engine::{Candidate, Chances, Evaluator, Filter, Prices, bearoff};
use crate::rules::{Board, Roll};

/// Untrained nets can hit each other back for ever.
pub const MAX_TURNS: usize = 400;
const WARM_UP_LAMBDA: f32 = 0.8;
/// Games are cheap and targets dear, so most turns go unlabelled, for variety.
const LABELLED_TURNS: f32 = 0.33;
const PLAYING: Filter = Filter { keep: 4, within: 0.12 };
const STUDYING: Filter = Filter { keep: 16, within: 1.0 };
const IN_TARGETS: Filter = Filter { keep: 4, within: 0.05 };
const SIBLINGS: Filter = Filter { keep: 3, within: 0.25 };
/// In equity. It lets a play that the net underrates be labelled.
const SIBLING_NOISE: f32 = 0.03;
/// Each game is played for one of these, so that the positions of lopsided match scores are met too: money,
/// double match point, and gammon-go for either side.
const AIMS: [Prices; 8] = {
    let mut aims = [Prices::MONEY; 8];
    aims[0] = Prices([1.0, 1.0, 1.0, -1.0, -1.0, -1.0]);
    aims[1] = Prices([1.0, 3.0, 3.0, -1.0, -1.0, -1.0]);
    aims[2] = Prices([1.0, 1.0, 1.0, -1.0, -3.0, -3.0]);
    aims
};
/// How carelessly a game is played, in equity.
const PLAYING_NOISE: [f32; 4] = [0.0, 0.01, 0.03, 0.08];

/// A board, and the chances that its mover should be given.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Example {
    pub board: Board,
    pub target: Chances,
}

/// Results of different plays of one roll. They are learned together, so that their differences count.
pub type Siblings = Vec<Example>;

#[derive(Default, Serialize, Deserialize)]
pub struct Lessons {
    pub games: u64,
    pub main: Vec<Siblings>,
    pub pruner: Vec<Siblings>,
}

impl Example {
    fn as_judged(play: &Candidate) -> Example {
        Example { board: play.after, target: play.chances.flipped() }
    }
}

/// Plays a game at depth 1. For each position, from the last back, it gives the net's own view and the λ-return.
pub fn lambda_returns(
    evaluator: &mut Evaluator,
    mut board: Board,
    lambda: f32,
    filter: Filter,
    random: &mut Random,
) -> Vec<(Example, Example)> {
    let mut line = Vec::new();
    while !board.is_over() && line.len() < MAX_TURNS {
        let best = evaluator.best(&board, Roll::throw(random), &Prices::MONEY, filter);
        line.push(Example::as_judged(&best));
        board = best.after;
    }
    let Some(mut later) = line.pop() else { return Vec::new() };
    let mut later_return = later.target;
    let with_return = |example: Example| {
        let mut target = Chances::default();
        target.add(&later.target.flipped(), 1.0 - lambda);
        target.add(&later_return.flipped(), lambda);
        (later, later_return) = (example, target);
        (example, Example { target, ..example })
    };
    line.into_iter().rev().map(with_return).collect()
}

/// Sampled TD(λ), which carries results back through a whole game and so gets a new net started.
pub fn warm_up_game(evaluator: &mut Evaluator, random: &mut Random, lessons: &mut Lessons) {
    for (as_judged, with_return) in
        lambda_returns(evaluator, starting_board(random), WARM_UP_LAMBDA, Filter::ALL, random)
    {
        if random.chance(LABELLED_TURNS) {
            lessons.main.push(vec![with_return]);
            lessons.pruner.push(vec![as_judged]);
        }
    }
}

pub fn exact_target_game(evaluator: &mut Evaluator, depth: u8, random: &mut Random, lessons: &mut Lessons) {
    let mut aim = AIMS[random.below(AIMS.len())];
    let noise = PLAYING_NOISE[random.below(PLAYING_NOISE.len())];
    let mut board = starting_board(random);
    for _ in 0..MAX_TURNS {
        let roll = Roll::throw(random);
        let labelled = random.chance(LABELLED_TURNS * interest(&board));
        let plays = evaluator.shortlist(&board, roll, &aim, if labelled { STUDYING } else { PLAYING }).to_vec();
        board = ranked(&plays, &aim, noise, random)[0].1.after;
        if board.is_over() {
            return;
        }
        if labelled {
            lessons.main.push(main_lesson(evaluator, depth, &plays, &aim, random));
            lessons.pruner.push(pruner_lesson(&plays, &aim, random));
        }
        aim = aim.flipped();
    }
}

/// Races are easy, and in bear-offs the net only stands in for the databases.
fn interest(board: &Board) -> f32 {
    match board.has_contact() {
        true => 1.0,
        false if bearoff::chances(board).is_none() => 0.7,
        false => 0.15,
    }
}

fn ranked<'a>(plays: &'a [Candidate], aim: &Prices, noise: f32, random: &mut Random) -> Vec<(f32, &'a Candidate)> {
    let mut ranked: Vec<_> = plays.iter().map(|play| (play.chances.worth(aim) + noise * random.bell(), play)).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    ranked
}

fn main_lesson(
    evaluator: &mut Evaluator,
    depth: u8,
    plays: &[Candidate],
    aim: &Prices,
    random: &mut Random,
) -> Siblings {
    const OUTSIDER_CHANCE: f32 = 0.2;
    let ranked = ranked(plays, aim, SIBLING_NOISE, random);
    let close = ranked.iter().take(SIBLINGS.keep).filter(|(worth, _)| *worth >= ranked[0].0 - SIBLINGS.within).count();
    let (chosen, others) = ranked.split_at(close);
    let outsider = (!others.is_empty() && random.chance(OUTSIDER_CHANCE)).then(|| &others[random.below(others.len())]);
    let boards = chosen.iter().chain(outsider).map(|(_, play)| play.after).filter(|board| !board.is_over());
    boards.map(|board| Example { board, target: exact_target(evaluator, &board, depth) }).collect()
}

fn exact_target(evaluator: &mut Evaluator, board: &Board, depth: u8) -> Chances {
    let mut target = Chances::default();
    for roll in Roll::ALL {
        let best = evaluator.best(board, roll, &Prices::MONEY, IN_TARGETS);
        let goes_on = depth > 2 && !best.after.is_over();
        target.add(
            &if goes_on { exact_target(evaluator, &best.after, depth - 1).flipped() } else { best.chances },
            roll.chance(),
        );
    }
    target
}

/// The pruner learns the main net's view of its own favourites, of the main net's, and of some others.
fn pruner_lesson(plays: &[Candidate], aim: &Prices, random: &mut Random) -> Siblings {
    const FAVOURITES: usize = 4;
    const OTHER_CHANCE: f32 = 0.15;
    let best = ranked(plays, aim, 0.0, random)[0].1;
    let mut chosen = |place: usize, play: &Candidate| place < FAVOURITES || play == best || random.chance(OTHER_CHANCE);
    let plays = plays.iter().enumerate().filter(|(place, play)| chosen(*place, play) && !play.after.is_over());
    plays.map(|(_, play)| Example::as_judged(play)).collect()
}
