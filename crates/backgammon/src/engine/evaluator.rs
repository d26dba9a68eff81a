//! Judging boards and plays with no look-ahead and no cube.

use std::sync::Arc;

use fearless_simd::{Level, Simd, dispatch};
use serde::Serialize;
use tavola_net::{Accumulator, FastNet};

use super::cache::Cache;
use super::{Chances, Inputs, Model, Prices, bearoff};
use crate::rules::{Board, Play, Roll};

/// Which plays go on to a closer look: the best `keep`, if they are within `within` of the best.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Filter {
    pub keep: usize,
    /// In equity.
    pub within: f32,
}

impl Filter {
    pub const ALL: Filter = Filter { keep: usize::MAX, within: f32::INFINITY };
}

/// A play, judged for the player who makes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Candidate {
    /// With the opponent to move.
    pub after: Board,
    pub play: Play,
    pub chances: Chances,
}

/// One thread's use of a [`Model`].
pub struct Evaluator {
    model: Arc<Model>,
    main: Reader,
    cache: Cache,
    pruner: Option<Reader>,
    plays: Vec<Play>,
    boards: Vec<Board>,
    chances: Vec<Chances>,
    /// The pruner's score and the place in `plays`.
    scores: Vec<(f32, usize)>,
    candidates: Vec<Candidate>,
}

struct Reader {
    level: Level,
    inputs: Inputs,
    databases: bool,
    room: [i16; Inputs::ROOM],
    accumulator: Accumulator,
}

impl Reader {
    fn new(net: &FastNet, inputs: Inputs) -> Reader {
        Reader { level: Level::new(), inputs, databases: true, room: [0; Inputs::ROOM], accumulator: net.accumulator() }
    }

    fn judge_one(&mut self, net: &FastNet, cache: &mut Cache, board: &Board) -> Chances {
        cache.get_or_insert_with(board, || {
            let mut chances = [Chances::default()];
            self.judge(net, std::slice::from_ref(board), &mut chances);
            chances[0]
        })
    }

    /// Writes the chances of each board's mover.
    fn judge(&mut self, net: &FastNet, boards: &[Board], chances: &mut [Chances]) {
        dispatch!(self.level, simd => for (board, chances) in boards.iter().zip(chances) {
            *chances = self.judge_with(simd, net, board);
        });
    }

    #[inline(always)]
    fn judge_with<S: Simd>(&mut self, simd: S, net: &FastNet, board: &Board) -> Chances {
        if let Some(known) =
            bearoff::of_finished_game(board).or_else(|| bearoff::chances(board).filter(|_| self.databases))
        {
            return known;
        }
        let inputs = self.inputs.encode(simd, board, &mut self.room);
        Chances::from_logits(net.evaluate_with(simd, &mut self.accumulator, inputs), board)
    }
}

impl Evaluator {
    pub fn new(model: Arc<Model>) -> Evaluator {
        let main = Reader::new(&model.main, model.inputs);
        let pruner = model.pruner.as_ref().map(|net| Reader::new(net, Inputs::Raw));
        Evaluator {
            model,
            main,
            cache: Cache::new(),
            pruner,
            plays: vec![],
            boards: vec![],
            chances: vec![],
            scores: vec![],
            candidates: vec![],
        }
    }

    /// One that asks its nets even about bear-offs.
    pub fn without_databases(mut self) -> Evaluator {
        (self.main.databases, self.cache) = (false, Cache::new());
        self.pruner.iter_mut().for_each(|pruner| pruner.databases = false);
        self
    }

    pub fn uses_databases(&self) -> bool {
        self.main.databases
    }

    /// For the mover, before rolling.
    pub fn chances(&mut self, board: &Board) -> Chances {
        self.main.judge_one(&self.model.main, &mut self.cache, board)
    }

    /// The plays that pass the pruner, in its order, judged by the main net. There is always at least one.
    pub fn shortlist(&mut self, board: &Board, roll: Roll, prices: &Prices, filter: Filter) -> &[Candidate] {
        let Evaluator { model, main, cache, plays, boards, chances, scores, candidates, .. } = self;
        plays.clear();
        boards.clear();
        board.for_each_play(roll, |play, after| {
            plays.push(play);
            boards.push(*after);
        });
        chances.resize(plays.len(), Chances::default());
        scores.clear();
        match (&mut self.pruner, &model.pruner) {
            (Some(pruner), Some(net)) if plays.len() > 2 && filter != Filter::ALL => {
                let prices = prices.flipped();
                pruner.judge(net, boards, chances);
                scores.extend(chances.iter().map(|chances| -chances.worth(&prices)).zip(0..));
                let best = scores.iter().fold(f32::MIN, |best, &(score, _)| best.max(score));
                scores.retain(|&(score, _)| score >= best - filter.within);
                scores.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
                scores.truncate(filter.keep);
            }
            _ => scores.extend((0..plays.len()).map(|place| (0.0, place))),
        }
        candidates.clear();
        candidates.extend(scores.iter().map(|&(_, place)| {
            let chances = main.judge_one(&model.main, cache, &boards[place]).flipped();
            Candidate { after: boards[place], play: plays[place], chances }
        }));
        candidates
    }

    /// The best play when there is no cube.
    pub fn best(&mut self, board: &Board, roll: Roll, prices: &Prices, filter: Filter) -> Candidate {
        let scored = self.shortlist(board, roll, prices, filter).iter().map(|play| (play.chances.worth(prices), play));
        *scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).expect("a roll has a play").1
    }
}
