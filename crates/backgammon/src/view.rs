//! What a front end is told. It says what is legal, so that no front end needs to know a rule.

use std::collections::VecDeque;

use serde::Serialize;
use tavola_core::{BySeat, Game, Seat};

use crate::notation::write_xgid;
use crate::rules::{Action, BAR, Backgammon, Board, Cube, Entry, GameResult, Phase, Rules, Step, Win};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct View {
    pub rules: Rules,
    pub score: BySeat<u32>,
    pub crawford_game: bool,
    pub cube: Cube,
    /// `None` before the opening roll.
    pub mover: Option<Seat>,
    /// By each side's own numbering: off, points 1 to 24, the bar. Steps entered so far have been made.
    pub checkers: BySeat<Vec<u8>>,
    pub pips: BySeat<u16>,
    /// The mover's dice, four for a double.
    pub dice: Vec<Die>,
    /// Where this seat can move a checker now. For each start, the higher die comes first.
    pub routes: Vec<Route>,
    /// All else that this seat can do now.
    pub actions: Vec<Action>,
    pub offer: Option<Offer>,
    pub result: Option<GameResult>,
    pub match_winner: Option<Seat>,
    pub xgid: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Die {
    pub pips: u8,
    pub used: bool,
}

/// One checker's way from one place to another, by one die or several.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Route {
    pub from: u8,
    pub to: u8,
    pub hits: u8,
    pub steps: Vec<Step>,
}

/// Something that awaits an answer.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum Offer {
    Double { by: Seat, value: u32 },
    Resignation { by: Seat, win: Win, points: u32 },
}

impl View {
    pub(crate) fn new(game: &Backgammon, seat: Seat, steps: &[Step]) -> View {
        let entry = match game.phase {
            Phase::Moving(roll) => Entry::new(&game.board, roll).after_steps(steps.iter().copied()),
            _ => None,
        };
        let board = entry.as_ref().map_or(game.board, Entry::board);
        let sides = BySeat::seen_by(game.mover, board.mover(), board.opponent());
        let answers = [Action::Double, Action::Take, Action::Beaver, Action::Pass, Action::Accept, Action::Refuse];
        let actions =
            [Action::Roll].into_iter().chain(answers).chain(Win::ALL.map(Action::Resign)).chain([Action::Concede]);
        let offer = match game.resignation() {
            Some((by, win)) => Some(Offer::Resignation { by, win, points: game.points_for(win) }),
            None => {
                (game.phase == Phase::Doubled).then(|| Offer::Double { by: game.mover, value: 2 * game.cube.value })
            }
        };
        View {
            rules: game.rules,
            score: game.score_now(),
            crawford_game: game.crawford_game,
            cube: game.cube,
            mover: (game.phase != Phase::Opening).then_some(game.mover),
            checkers: BySeat::from_fn(|seat| sides[seat].counts()[..=usize::from(BAR)].to_vec()),
            pips: BySeat::from_fn(|seat| sides[seat].pips()),
            dice: entry.as_ref().map(|entry| dice(&game.board, entry)).unwrap_or_default(),
            routes: entry.filter(|_| game.entry(seat).is_ok()).map(routes).unwrap_or_default(),
            actions: actions.filter(|action| game.after(seat, action).is_ok()).collect(),
            offer,
            result: game.result(),
            match_winner: game.result().filter(|_| game.next_game().is_none()).map(|result| result.winner),
            xgid: write_xgid(game),
        }
    }
}

fn dice(board: &Board, entry: &Entry) -> Vec<Die> {
    let mut played: Vec<u8> = entry.play().steps().map(|step| step.die).collect();
    let die = |&pips: &u8| {
        let used = played.iter().position(|&die| die == pips).map(|place| played.remove(place)).is_some();
        Die { pips, used }
    };
    Entry::new(board, entry.roll()).dice_left().iter().map(die).collect()
}

/// One route for each start and end: the one of fewest dice, and of those the one that hits least, since a player who
/// wants to hit on the way stops there.
fn routes(start: Entry) -> Vec<Route> {
    let on_bar = |entry: &Entry| entry.board().opponent().on(BAR);
    let mut routes: Vec<Route> = Vec::new();
    let mut queue = VecDeque::from([(Vec::<Step>::new(), start.clone())]);
    while let Some((so_far, entry)) = queue.pop_front() {
        for (step, next) in
            entry.next_steps().filter(|(step, _)| so_far.last().is_none_or(|last| last.to() == step.from))
        {
            let steps = [&so_far[..], &[step]].concat();
            let route = Route {
                from: steps[0].from,
                to: step.to(),
                hits: on_bar(&next) - on_bar(&start),
                steps: steps.clone(),
            };
            // Of two dice that bear the same checker off, spending the lower is never worse.
            let cost =
                |route: &Route| (route.steps.len(), route.hits, route.steps.iter().map(|step| step.die).sum::<u8>());
            match routes.iter_mut().find(|known| (known.from, known.to) == (route.from, route.to)) {
                Some(known) if cost(&route) < cost(known) => *known = route,
                Some(_) => {}
                None => routes.push(route),
            }
            queue.push_back((steps, next));
        }
    }
    routes
}
