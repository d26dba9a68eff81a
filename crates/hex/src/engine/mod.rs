//! At depth 1 the engine goes by two-distances alone. Otherwise it looks for a proven connection, and then searches the
//! moves that do not lose to the opponent's.

mod connections;
mod distance;
mod grid;
mod learning;
mod playout;
mod priors;
mod solver;
mod tree;

use std::sync::Arc;

use fearless_simd::{Level, dispatch};
use rayon::prelude::*;
use tavola_core::Random;
use tavola_search::Limits;
use tavola_strategy::{Ask, Board, Cell, Engine, Fault, Hint, Line, Mind, Rules, Solution, logistic};

pub use learning::COURSE;

use crate::KIT;
use crate::rules::{Hex, SWAP};
use connections::{Connector, Field};
use distance::Routes;
use grid::{BLACK, Grid, IS_DEAD, Point, point_at};
use priors::Priors;
use solver::{Answer, Outlook, Solver, outlook};
use tree::{Generator, Search};

/// The search for connections may try this many pairs of links for each playout allowed, or use this share of the time.
const LINKS_A_PLAYOUT: u64 = 50;
const TIME_FOR_CONNECTIONS: f64 = 0.35;

pub fn load(bytes: &[u8]) -> Result<Mind, Fault> {
    let priors = Arc::new(Priors(COURSE.read(&KIT, bytes)?.weights.into()));
    Ok(Arc::new(move || Box::new(Thinker { priors: priors.clone(), connector: Connector::default() })))
}

/// Fills an empty board at random so many times, with no knowledge, and returns Black's wins.
pub fn plain_playouts(count: u64) -> u64 {
    let (empty, mut generator) = (Grid::of(&Hex::start(KIT.default_setup())), Generator(1));
    let mut cells: Vec<u16> = empty.empties().map(|point| point as u16).collect();
    dispatch!(Level::new(), _simd => {
        let mut wins = 0;
        for _ in 0..count {
            wins += u64::from(playout::play_out(&mut empty.clone(), &mut cells, point_at(0, 0), false, &mut generator) == BLACK);
        }
        wins
    })
}

struct Thinker {
    priors: Arc<Priors>,
    connector: Connector,
}

/// A move and what is thought of it.
#[derive(Clone)]
struct Opinion {
    line: Vec<Cell>,
    chance: f32,
    is_proven: bool,
}

fn last_point(board: &Board, grid: &Grid) -> Option<Point> {
    board.diagram().size.named(board.last_move()?).map(|cell| grid.point(cell))
}

/// Every empty cell, best first.
fn at_a_glance(grid: &Grid, noise: f32, random: &mut Random) -> Vec<Opinion> {
    let routes = Routes::of(grid);
    let mut costs: Vec<(f32, Point)> =
        grid.empties().map(|point| (routes.cost(grid, point) + noise * random.bell(), point)).collect();
    costs.sort_by(|a, b| a.0.total_cmp(&b.0));
    // The mover is about a step ahead where the routes are equal.
    let lead = f32::from(routes.shortest[1].min(20)) - f32::from(routes.shortest[0].min(20)) + 1.0;
    let opinion = |&(cost, point): &(f32, Point)| Opinion {
        line: vec![grid.cell(point)],
        chance: logistic((lead - cost + costs[0].0) / 2.0),
        is_proven: false,
    };
    costs.iter().map(opinion).collect()
}

impl Thinker {
    /// Best first, and the playouts spent. With `only`, just that move is searched.
    fn search(
        &mut self,
        grid: &Grid,
        last: Option<Point>,
        only: Option<Point>,
        limits: &Limits,
        seed: u64,
    ) -> (Vec<Opinion>, u64) {
        let playouts = limits.nodes.min(30u64.saturating_mul(3u64.saturating_pow(limits.depth.into())));
        let (mut allowed, mut proven): (Vec<Point>, Option<f32>) = (grid.empties().collect(), None);
        if let Some(field) = Field::of(grid) {
            let stop = limits.stop.for_share(TIME_FOR_CONNECTIONS);
            let goes_on = |work| work < playouts.saturating_mul(LINKS_A_PLAYOUT) && !stop.is_due();
            match (outlook(grid, &field, &mut self.connector, goes_on), only) {
                (Outlook::Settled(Answer { wins: true, best: Some(best), .. }), _)
                    if only.is_none_or(|only| only == best) =>
                {
                    return (vec![Opinion { line: vec![grid.cell(best)], chance: 1.0, is_proven: true }], 0);
                }
                (Outlook::Settled(Answer { wins, .. }), _) => proven = (!wins).then_some(0.0),
                (Outlook::MustPlay(cells, _), Some(only)) => proven = (cells & field.only(only) == 0).then_some(0.0),
                (Outlook::MustPlay(cells, _), None) => allowed = field.within(cells).collect(),
            }
        }
        let alive: Vec<Point> = allowed.iter().copied().filter(|&point| !IS_DEAD[grid.ring(point)]).collect();
        let allowed = only.map_or(if alive.is_empty() { allowed } else { alive }, |only| vec![only]);

        // Each thread grows a tree of its own, and their counts are added.
        let grow = |thread: usize| {
            let generator = Generator(Random::new(seed, "playouts", thread as u64).seed());
            let mut search = Search::new(
                grid,
                last,
                &allowed,
                &self.priors,
                generator,
                2 * (limits.megabytes << 20) / limits.threads,
            );
            search.run(&Limits { nodes: playouts, ..limits.clone() });
            search
        };
        let searches: Vec<Search> = (0..limits.threads).into_par_iter().with_max_len(1).map(grow).collect();
        let mut children = searches[0].ranked();
        for other in searches[1..].iter().flat_map(Search::ranked) {
            children
                .iter_mut()
                .filter(|child| child.point == other.point)
                .for_each(|child| (child.visits, child.wins) = (child.visits + other.visits, child.wins + other.wins));
        }
        children.sort_by(|a, b| (b.visits + b.wins).total_cmp(&(a.visits + a.wins)));
        let opinion = |child: tree::Child| Opinion {
            line: searches[0].line(child).into_iter().map(|point| grid.cell(point)).collect(),
            chance: proven.unwrap_or(child.wins / child.visits),
            is_proven: proven.is_some(),
        };
        (
            children.into_iter().filter(|child| child.visits > 0.0).map(opinion).collect(),
            searches.iter().map(|search| search.playouts).sum(),
        )
    }

    /// With the swap among the moves, where it is open.
    fn opinions(&mut self, board: &Board, limits: &Limits, noise: f32, random: &mut Random) -> (Vec<Opinion>, u64) {
        let (hex, grid): (&Hex, _) = (board.position(), Grid::of(board.position()));
        let (mut opinions, nodes) = match limits.depth {
            ..=1 => (at_a_glance(&grid, noise, random), 0),
            _ => self.search(&grid, last_point(board, &grid), None, limits, random.seed()),
        };
        if hex.may_swap() {
            // Playouts flatter whoever has the centre less than theory does, so the stone's place decides.
            let stone = (0..hex.size().cells()).find(|&cell| hex.owner(cell).is_some()).expect("Black has moved");
            let chance = opinions[0].chance.max(1.0 - opinions[0].chance);
            let (swap, stay) =
                if wins_as_first_move(hex, stone) { (chance, 1.0 - chance) } else { (1.0 - chance, chance) };
            opinions.iter_mut().for_each(|opinion| opinion.chance = opinion.chance.min(stay));
            opinions.insert(
                if wins_as_first_move(hex, stone) { 0 } else { opinions.len() },
                Opinion { line: vec![SWAP], chance: swap, is_proven: false },
            );
        }
        (opinions, nodes)
    }
}

/// A rule of thumb: all but Black's two outer rows, and the obtuse corners.
fn wins_as_first_move(hex: &Hex, cell: Cell) -> bool {
    let (row, column) = (usize::from(cell) / hex.side, usize::from(cell) % hex.side);
    row + column == hex.side - 1
        || row.min(hex.side - 1 - row) >= if hex.side < 7 { 1 } else { 2 } && column.min(hex.side - 1 - column) > 0
}

impl Engine for Thinker {
    fn rank(&mut self, board: &Board, Ask { top, also }: Ask, limits: &Limits) -> Hint {
        let (hex, grid): (&Hex, _) = (board.position(), Grid::of(board.position()));
        let ((mut opinions, mut nodes), also) = (
            self.opinions(board, limits, 0.0, &mut Random::new(0, "hint", 0)),
            also.and_then(|text| hex.read_move(text).pop()),
        );
        let glanced = opinions.iter().skip(top).find(|opinion| Some(opinion.line[0]) == also).cloned();
        opinions.truncate(top);
        match also.filter(|&also| opinions.iter().all(|opinion| opinion.line[0] != also)) {
            // The tree hardly visits a move that it dislikes, so that one gets a search of its own.
            Some(cell) if limits.depth > 1 && cell != SWAP => {
                let (own, playouts) = self.search(&grid, last_point(board, &grid), Some(grid.point(cell)), limits, 0);
                (opinions, nodes) = ([opinions, own].concat(), nodes + playouts);
            }
            _ => opinions.extend(glanced),
        }
        let line = |Opinion { line, chance, is_proven }: Opinion| Line {
            text: hex.write_move(line[0]),
            path: hex.path(line[0]),
            score: if limits.depth > 1 { 2.0 * chance - 1.0 } else { ((2.0 * chance - 1.0) * 100.0).round() / 100.0 },
            chance,
            exact: is_proven.then(|| if chance > 0.5 { "wins" } else { "loses" }.into()),
            depth: line.len() as u8,
            line: line.into_iter().map(|cell| hex.write_move(cell)).collect(),
        };
        Hint { moves: opinions.into_iter().map(line).collect(), nodes }
    }

    fn choose(&mut self, board: &Board, limits: &Limits, noise: f32, random: &mut Random) -> String {
        let hex: &Hex = board.position();
        if hex.fears_swap() {
            // About as good for either side: a2, a3 and c2, or the same from the other end.
            let cell = [hex.side, 2 * hex.side, hex.side + 2][random.below(3)];
            return hex.write_move(if random.chance(0.5) { cell } else { hex.side * hex.side - 1 - cell } as Cell);
        }
        hex.write_move(self.opinions(board, limits, noise, random).0[0].line[0])
    }

    fn solve(&mut self, board: &Board, limits: &Limits) -> Result<Option<Solution>, Fault> {
        let (hex, grid): (&Hex, _) = (board.position(), Grid::of(board.position()));
        if let Some(ending) = hex.ending() {
            return Ok(Some(Solution {
                value: if ending.winner == Some(hex.mover()) { 1 } else { -1 },
                best: None,
                nodes: 0,
            }));
        }
        let field = Field::of(&grid).ok_or_else(|| Fault::new("the solver takes at most 128 empty cells"))?;
        let mut solver = Solver::new(&field, &self.priors, limits);
        let Some(Answer { wins, best, .. }) = solver.solve(&grid, last_point(board, &grid)) else {
            return Ok(None);
        };
        // Whoever may swap takes the side that wins.
        let (wins, best) = match best.or_else(|| grid.empties().next()).map(|point| grid.cell(point)) {
            _ if hex.may_swap() && !wins => (true, Some(SWAP)),
            best => (wins && !hex.fears_swap(), best),
        };
        Ok(Some(Solution {
            value: if wins { 1 } else { -1 },
            best: best.map(|cell| hex.write_move(cell)),
            nodes: solver.nodes,
        }))
    }
}
