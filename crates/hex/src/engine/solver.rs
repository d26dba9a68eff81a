//! Who wins, after Hayward, Björnsson, Johanson, Kan, Po and van Rijswijck (2003). Each answer comes with the empty
//! cells that the winner needs. A move outside them would lose the same way, and so is never tried.

use std::collections::HashMap;

use tavola_search::Limits;

use super::connections::{Carrier, Connector, Field};
use super::grid::{BLACK, Grid, IS_DEAD, Point, opponent};
use super::priors::Priors;
use super::tree::{Generator, Search};

const BYTES_AN_ANSWER: usize = 160;
/// For the short Monte Carlo search that orders moves, for each empty cell.
const PLAYOUTS_A_CELL: u64 = 12;

#[derive(Clone, Copy)]
pub struct Answer {
    /// For the mover.
    pub wins: bool,
    pub carrier: Carrier,
    /// A winning move, or the loser's likeliest.
    pub best: Option<Point>,
}

/// What the connections say before any search.
pub enum Outlook {
    Settled(Answer),
    /// The cells outside which the mover loses, and all that the opponent needs for that.
    MustPlay(Carrier, Carrier),
}

pub fn outlook(grid: &Grid, field: &Field, connector: &mut Connector, goes_on: impl Fn(u64) -> bool + Copy) -> Outlook {
    let theirs = connector.search(grid, field, opponent(grid.mover), false, goes_on);
    if let Some(carrier) = theirs.full {
        return Outlook::Settled(Answer { wins: false, carrier, best: None });
    }
    let own = connector.search(grid, field, grid.mover, true, goes_on);
    let quickest =
        own.halves.iter().min_by_key(|(carrier, _)| carrier.count_ones()).map(|&(carrier, key)| (carrier, Some(key)));
    if let Some((carrier, best)) = quickest.or(own.full.map(|carrier| (carrier, field.within(carrier).next()))) {
        return Outlook::Settled(Answer { wins: true, carrier, best });
    }
    let (mut must_play, mut needed, mut threats) =
        (grid.empties().map(|point| field.only(point)).sum::<Carrier>(), 0, theirs.halves);
    threats.sort_by_key(|(carrier, _)| carrier.count_ones());
    for (carrier, _) in threats {
        if must_play & !carrier != 0 {
            (must_play, needed) = (must_play & carrier, needed | carrier);
        }
    }
    Outlook::MustPlay(must_play, needed)
}

pub struct Solver<'a> {
    field: &'a Field,
    priors: &'a Priors,
    limits: &'a Limits,
    connector: Connector,
    /// By the cells that each side has taken since the root.
    answers: HashMap<[Carrier; 2], Answer>,
    pub nodes: u64,
}

impl<'a> Solver<'a> {
    pub fn new(field: &'a Field, priors: &'a Priors, limits: &'a Limits) -> Solver<'a> {
        Solver { field, priors, limits, connector: Connector::default(), answers: HashMap::new(), nodes: 0 }
    }

    /// `None` if the limits ended it.
    pub fn solve(&mut self, grid: &Grid, last: Option<Point>, taken: [Carrier; 2]) -> Option<Answer> {
        if let Some(&answer) = self.answers.get(&taken) {
            return Some(answer);
        }
        self.nodes += 1;
        if self.nodes > self.limits.nodes || self.limits.stop.is_due() {
            return None;
        }
        let answer = match outlook(grid, self.field, &mut self.connector, |_| true) {
            Outlook::Settled(answer) => answer,
            Outlook::MustPlay(must_play, needed) => self.try_moves(grid, last, taken, must_play, needed)?,
        };
        if self.answers.len() * BYTES_AN_ANSWER > self.limits.megabytes << 20 {
            self.answers.clear();
        }
        self.answers.insert(taken, answer);
        Some(answer)
    }

    fn try_moves(
        &mut self,
        grid: &Grid,
        last: Option<Point>,
        taken: [Carrier; 2],
        mut must_play: Carrier,
        mut needed: Carrier,
    ) -> Option<Answer> {
        let mut moves: Vec<Point> = self.field.within(must_play).collect();
        if moves.len() > 1 {
            let mut search = Search::new(grid, last, &moves, self.priors, Generator(self.nodes), 1 << 20);
            search.run(&Limits { nodes: PLAYOUTS_A_CELL * grid.empties().count() as u64, ..Limits::default() });
            moves = search.ranked().into_iter().map(|child| child.point).collect();
            moves.sort_by_key(|&point| IS_DEAD[grid.ring(point)]);
        }
        for &point in &moves {
            let cell = self.field.only(point);
            if must_play & cell == 0 {
                continue;
            }
            let (mut next, mut now_taken) = (grid.clone(), taken);
            now_taken[usize::from(grid.mover == BLACK)] |= cell;
            next.play(point);
            let reply = self.solve(&next, Some(point), now_taken)?;
            if !reply.wins {
                return Some(Answer { wins: true, carrier: reply.carrier | cell, best: Some(point) });
            }
            (must_play, needed) = (must_play & reply.carrier, needed | reply.carrier);
        }
        Some(Answer { wins: false, carrier: needed, best: moves.first().copied() })
    }
}
