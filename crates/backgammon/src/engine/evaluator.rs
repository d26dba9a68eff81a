//! Judging boards and plays with no look-ahead and no cube.

use std::sync::Arc;

use fearless_simd::{Level, Simd, dispatch};
use serde::Serialize;
use tavola_net::Accumulator;

use super::cache::Cache;
use super::model::Part;
use super::{Chances, Inputs, Model, Prices, bearoff};
use crate::formula::Formula;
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
    pub const BEST: Filter = Filter { keep: 1, within: 0.0 };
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
    pruner: Reader,
    plays: Vec<Play>,
    boards: Vec<Board>,
    chances: Vec<Chances>,
    /// The pruner's score and the place in `plays`.
    scores: Vec<(f32, usize)>,
    candidates: Vec<Candidate>,
}

/// One thread's use of one part of a model.
struct Reader {
    level: Level,
    databases: bool,
    room: [i16; Inputs::ROOM],
    accumulator: Option<Accumulator>,
}

impl Reader {
    fn new(databases: bool) -> Reader {
        Reader { level: Level::new(), databases, room: [0; Inputs::ROOM], accumulator: None }
    }

    /// Only a net that is large enough to have a pruner is worth a cache.
    fn judge_one(&mut self, model: &Model, cache: &mut Cache, board: &Board) -> Chances {
        let mut judge = || {
            let mut chances = [Chances::default()];
            self.judge(&model.main, std::slice::from_ref(board), &mut chances);
            chances[0]
        };
        if model.pruner.is_some() { cache.get_or_insert_with(board, judge) } else { judge() }
    }

    /// Writes the chances of each board's mover.
    fn judge(&mut self, part: &Part, boards: &[Board], chances: &mut [Chances]) {
        dispatch!(self.level, simd => for (board, chances) in boards.iter().zip(chances) {
            *chances = self.judge_with(simd, part, board);
        });
    }

    #[inline(always)]
    fn judge_with<S: Simd>(&mut self, simd: S, part: &Part, board: &Board) -> Chances {
        if let Some(known) =
            bearoff::of_finished_game(board).or_else(|| self.databases.then(|| bearoff::chances(board))?)
        {
            return known;
        }
        match part {
            Part::Net(net, inputs) => {
                let (inputs, accumulator) = (
                    inputs.encode(simd, board, &mut self.room),
                    self.accumulator.get_or_insert_with(|| net.accumulator()),
                );
                Chances::from_logits(net.evaluate_with(simd, accumulator, inputs), board)
            }
            Part::Formula(formula) => {
                let lead = formula.score(board) / Formula::WON / 2.0;
                Chances([0.5 + lead, 0.0, 0.0, 0.5 - lead, 0.0, 0.0])
            }
        }
    }
}

impl Evaluator {
    pub fn new(model: Arc<Model>) -> Evaluator {
        let [main, pruner] = [model.databases; 2].map(Reader::new);
        Evaluator {
            model,
            main,
            cache: Cache::default(),
            pruner,
            plays: vec![],
            boards: vec![],
            chances: vec![],
            scores: vec![],
            candidates: vec![],
        }
    }

    /// One that asks its nets even about bear-offs.
    pub fn without_databases(self) -> Evaluator {
        Evaluator { main: Reader::new(false), pruner: Reader::new(false), cache: Cache::default(), ..self }
    }

    pub fn uses_databases(&self) -> bool {
        self.main.databases
    }

    /// For the mover, before rolling.
    pub fn chances(&mut self, board: &Board) -> Chances {
        self.main.judge_one(&self.model, &mut self.cache, board)
    }

    /// The plays that pass the filter, in the pruner's order, judged by the main net. Without a pruner the main net does
    /// both jobs. There is always at least one.
    pub fn shortlist(&mut self, board: &Board, roll: Roll, prices: &Prices, filter: Filter) -> &[Candidate] {
        let Evaluator { model, main, pruner, cache, plays, boards, chances, scores, candidates } = self;
        plays.clear();
        boards.clear();
        board.for_each_play(roll, |play, after| {
            plays.push(play);
            boards.push(*after);
        });
        chances.resize(plays.len(), Chances::default());
        let filtered = plays.len() > 2 && filter != Filter::ALL;
        match &model.pruner {
            Some(part) if filtered => pruner.judge(part, boards, chances),
            Some(_) => {}
            None => main.judge(&model.main, boards, chances),
        }
        scores.clear();
        if filtered {
            let prices = prices.flipped();
            scores.extend(chances.iter().map(|chances| -chances.worth(&prices)).zip(0..));
            let best = scores.iter().fold(f32::MIN, |best, &(score, _)| best.max(score));
            scores.retain(|&(score, _)| score >= best - filter.within);
            scores.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
            scores.truncate(filter.keep);
        } else {
            scores.extend((0..plays.len()).map(|place| (0.0, place)));
        }
        candidates.clear();
        candidates.extend(scores.iter().map(|&(_, place)| {
            let judged =
                if model.pruner.is_some() { main.judge_one(model, cache, &boards[place]) } else { chances[place] };
            Candidate { after: boards[place], play: plays[place], chances: judged.flipped() }
        }));
        candidates
    }

    /// The best play when there is no cube.
    pub fn best(&mut self, board: &Board, roll: Roll, prices: &Prices, filter: Filter) -> Candidate {
        let scored = self.shortlist(board, roll, prices, filter).iter().map(|play| (play.chances.worth(prices), play));
        *scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).expect("a roll has a play").1
    }
}
