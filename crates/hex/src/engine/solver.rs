//! Who wins, by Arneson, Hayward and Henderson's focused depth-first proof-number search. Each answer comes with the
//! empty cells that the winner needs. A move outside them would lose the same way, and so is never tried.

use std::collections::HashMap;

use tavola_search::Limits;

use super::connections::{Carrier, Connector, Field};
use super::grid::{BLACK, Grid, IS_DEAD, Point, opponent};
use super::priors::Priors;
use super::tree::{Generator, Search};

/// One move in so many is looked at, and one more.
const FOCUS: usize = 5;
const LINKS_A_NODE: u64 = 1_000_000;
const BYTES_A_NODE: usize = 300;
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

/// The cells that each side has taken since the root.
type Taken = [Carrier; 2];

/// Guesses of the work left to show that the mover wins, and that it loses.
type Effort = [u64; 2];

#[derive(Clone)]
enum Node {
    Settled(Answer),
    /// With the moves that are left, likeliest first, and what the opponent needs against the others.
    Open {
        effort: Effort,
        moves: Vec<u16>,
        needed: Carrier,
    },
}

pub struct Solver<'a> {
    field: &'a Field,
    priors: &'a Priors,
    limits: &'a Limits,
    connector: Connector,
    known: HashMap<Taken, Node>,
    pub nodes: u64,
}

impl<'a> Solver<'a> {
    pub fn new(field: &'a Field, priors: &'a Priors, limits: &'a Limits) -> Solver<'a> {
        Solver { field, priors, limits, connector: Connector::default(), known: HashMap::new(), nodes: 0 }
    }

    /// `None` if the limits ended it.
    pub fn solve(&mut self, grid: &Grid, last: Option<Point>) -> Option<Answer> {
        self.work_on(grid, last, [0; 2], [u64::MAX; 2])?;
        if let Node::Settled(answer) = self.known[&[0; 2]] { Some(answer) } else { None }
    }

    /// Until it is settled, or either effort reaches its bound.
    fn work_on(&mut self, grid: &Grid, last: Option<Point>, taken: Taken, bounds: Effort) -> Option<()> {
        let mut node = self.known.remove(&taken).or_else(|| self.meet(grid, last))?;
        let after = |field: &Field, point: u16| {
            let mut taken = taken;
            taken[usize::from(grid.mover == BLACK)] |= field.only(point.into());
            taken
        };
        while let Node::Open { effort, moves, needed } = &mut node {
            // Only the likeliest few count, until one of them has failed.
            let (focus, first) =
                (moves.len().min(1 + moves.len().div_ceil(FOCUS)), moves.first().map(|&point| point.into()));
            let (mut efforts, mut settled) = (Vec::new(), None);
            for (place, &point) in moves[..focus].iter().enumerate() {
                match self.known.get(&after(self.field, point)) {
                    Some(&Node::Settled(reply)) => {
                        settled = settled
                            .filter(|(_, earlier): &(_, Answer)| !earlier.wins)
                            .or(Some((usize::from(point), reply)))
                    }
                    Some(&Node::Open { effort, .. }) => efforts.push((effort, point)),
                    None => efforts.push(([1, 1 + place as u64], point)),
                }
            }
            efforts.sort_by_key(|&([_, to_lose], _)| to_lose);
            match (settled, efforts.first()) {
                (Some((point, reply)), _) if !reply.wins => {
                    node = Node::Settled(Answer {
                        wins: true,
                        carrier: reply.carrier | self.field.only(point),
                        best: Some(point),
                    })
                }
                (Some((_, reply)), _) => {
                    moves.retain(|&point| reply.carrier & self.field.only(point.into()) != 0);
                    *needed |= reply.carrier;
                    if moves.is_empty() {
                        node = Node::Settled(Answer { wins: false, carrier: *needed, best: first });
                    }
                }
                (None, None) => node = Node::Settled(Answer { wins: false, carrier: *needed, best: None }),
                (None, Some(&([reply_wins, reply_loses], point))) => {
                    *effort =
                        [reply_loses, efforts.iter().fold(0, |sum: u64, ([to_win, _], _)| sum.saturating_add(*to_win))];
                    if effort[0] >= bounds[0] || effort[1] >= bounds[1] {
                        break;
                    }
                    // It stays with a move until that looks somewhat harder than the next best.
                    let rival =
                        efforts.get(1).map_or(u64::MAX, |&([_, to_lose], _)| to_lose.saturating_add(1 + to_lose / 4));
                    let mut next = grid.clone();
                    next.play(point.into());
                    self.work_on(
                        &next,
                        Some(point.into()),
                        after(self.field, point),
                        [bounds[1] - (effort[1] - reply_wins), bounds[0].min(rival)],
                    )?;
                }
            }
        }
        if self.known.len() * BYTES_A_NODE > self.limits.megabytes << 20 {
            self.forget_the_deepest();
        }
        self.known.insert(taken, node);
        Some(())
    }

    fn meet(&mut self, grid: &Grid, last: Option<Point>) -> Option<Node> {
        self.nodes += 1;
        if self.nodes > self.limits.nodes || self.limits.stop.is_due() {
            return None;
        }
        let (mut moves, needed): (Vec<Point>, _) =
            match outlook(grid, self.field, &mut self.connector, |work| work < LINKS_A_NODE) {
                Outlook::Settled(answer) => return Some(Node::Settled(answer)),
                Outlook::MustPlay(must_play, needed) => (self.field.within(must_play).collect(), needed),
            };
        if moves.len() > 1 {
            let mut search = Search::new(grid, last, &moves, self.priors, Generator(self.nodes), 1 << 20);
            search.run(&Limits { nodes: PLAYOUTS_A_CELL * grid.empties().count() as u64, ..Limits::default() });
            moves = search.ranked().into_iter().map(|child| child.point).collect();
            moves.sort_by_key(|&point| IS_DEAD[grid.ring(point)]);
        }
        Some(Node::Open { effort: [1, 1], moves: moves.into_iter().map(|point| point as u16).collect(), needed })
    }

    /// The half with the most stones, which are the cheapest to find again.
    fn forget_the_deepest(&mut self) {
        let stones = |taken: &Taken| (taken[0] | taken[1]).count_ones();
        let mut depths: Vec<u32> = self.known.keys().map(stones).collect();
        let (_, &mut median, _) = depths.select_nth_unstable(self.known.len() / 2);
        self.known.retain(|taken, _| stones(taken) < median);
    }
}
