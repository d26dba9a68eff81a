//! Monte Carlo tree search with RAVE: a move is also credited with each playout in which its player took that cell later.

use fearless_simd::{Level, dispatch};
use tavola_search::Limits;

use super::grid::{Colour, Grid, IS_DEAD, POINTS, Point, point_at};
pub use super::playout::Generator;
use super::playout::play_out;
use super::priors::{Priors, Scene};

const VISITS_TO_EXPAND: f32 = 16.0;
/// Only the likeliest moves of a position below the root are searched.
const MOST_CHILDREN: usize = 32;
/// RAVE's playouts never count for more than this many real ones.
const RAVE_LIMIT: f32 = 400.0;
/// It starts from this many even playouts.
const RAVE_START: f32 = 8.0;
const PRIOR_PULL: f32 = 2.5;
const PLAYOUTS_BETWEEN_CHECKS: u64 = 32;
/// Counts are floats, which stop counting here.
const MOST_PLAYOUTS: u64 = 1 << 24;
const LANES: usize = 8;

/// Some of one position's moves, laid out for SIMD. Wins are those of the player who makes the move.
#[derive(Clone, Default)]
struct Moves {
    visits: [f32; LANES],
    wins: [f32; LANES],
    rave_visits: [f32; LANES],
    rave_wins: [f32; LANES],
    /// Far below zero in an unused lane.
    priors: [f32; LANES],
    points: [u16; LANES],
    /// Where the moves of the position after it begin and end, once it is expanded.
    children: [(u32, u32); LANES],
}

#[derive(Clone, Copy)]
pub struct Child {
    pub point: Point,
    pub visits: f32,
    pub wins: f32,
    children: (u32, u32),
}

pub struct Search<'a> {
    root: &'a Grid,
    priors: &'a Priors,
    generator: Generator,
    cells: Vec<u16>,
    /// The root's come first.
    moves: Vec<Moves>,
    root_moves: (u32, u32),
    capacity: usize,
    /// Each position passed, and the move taken there.
    path: Vec<((u32, u32), usize)>,
    pub playouts: u64,
}

impl<'a> Search<'a> {
    /// Only `allowed` moves are tried at the root.
    pub fn new(
        root: &'a Grid,
        last: Option<Point>,
        allowed: &[Point],
        priors: &'a Priors,
        generator: Generator,
        bytes: usize,
    ) -> Search<'a> {
        let cells = root.empties().map(|point| point as u16).collect();
        let mut search = Search {
            root,
            priors,
            generator,
            cells,
            moves: Vec::new(),
            root_moves: (0, 0),
            capacity: bytes / size_of::<Moves>(),
            path: Vec::new(),
            playouts: 0,
        };
        search.root_moves = search.add_moves(root, last, allowed.iter().copied(), usize::MAX);
        search
    }

    pub fn run(&mut self, limits: &Limits) {
        let most = limits.nodes.min(MOST_PLAYOUTS);
        dispatch!(Level::new(), _simd => loop {
            self.simulate();
            self.playouts += 1;
            if self.playouts >= most || self.playouts.is_multiple_of(PLAYOUTS_BETWEEN_CHECKS) && limits.stop.is_due() {
                break;
            }
        });
    }

    fn children(&self, (first, end): (u32, u32)) -> Vec<Child> {
        let lanes =
            self.moves[first as usize..end as usize].iter().flat_map(|moves| (0..LANES).map(move |lane| (moves, lane)));
        let child = |(moves, lane): (&Moves, usize)| Child {
            point: moves.points[lane].into(),
            visits: moves.visits[lane],
            wins: moves.wins[lane],
            children: moves.children[lane],
        };
        let mut children: Vec<Child> = lanes.filter(|(moves, lane)| moves.priors[*lane] >= 0.0).map(child).collect();
        children.sort_by(|a, b| (b.visits + b.wins).total_cmp(&(a.visits + a.wins)));
        children
    }

    /// The root's moves, best first.
    pub fn ranked(&self) -> Vec<Child> {
        self.children(self.root_moves)
    }

    /// A move, and the most visited ones after it.
    pub fn line(&self, first: Child) -> Vec<Point> {
        let next = |child: &Child| {
            self.children(child.children).into_iter().next().filter(|best| best.visits >= VISITS_TO_EXPAND)
        };
        std::iter::successors(Some(first), next).map(|child| child.point).collect()
    }

    #[inline(always)]
    fn add_moves(
        &mut self,
        grid: &Grid,
        last: Option<Point>,
        points: impl Iterator<Item = Point>,
        most: usize,
    ) -> (u32, u32) {
        let (scene, first, mut odds) =
            (Scene::new(grid, last), self.moves.len() as u32, Vec::with_capacity(self.cells.len()));
        for point in points {
            odds.push((self.priors.odds(&scene, point), point));
        }
        let total: f32 = odds.iter().map(|(odds, _)| odds).sum();
        odds.sort_unstable_by_key(|&(odds, point)| (u32::MAX - odds.to_bits(), point));
        for some in odds[..most.min(odds.len())].chunks(LANES) {
            let mut moves = Moves {
                rave_visits: [RAVE_START; LANES],
                rave_wins: [RAVE_START / 2.0; LANES],
                priors: [-1e6; LANES],
                ..Moves::default()
            };
            for (lane, &(odds, point)) in some.iter().enumerate() {
                (moves.priors[lane], moves.points[lane]) = (PRIOR_PULL * odds / total, point as u16);
            }
            self.moves.push(moves);
        }
        (first, self.moves.len() as u32)
    }

    /// The place of the most promising move, counted in lanes.
    #[inline(always)]
    fn choose(&self, (first, end): (u32, u32)) -> usize {
        let (mut best, mut places) = ([f32::MIN; LANES], [first; LANES]);
        for (moves, place) in self.moves[first as usize..end as usize].iter().zip(first..) {
            for lane in 0..LANES {
                let share = RAVE_LIMIT / (RAVE_LIMIT + moves.rave_visits[lane]);
                let mean = (moves.wins[lane] + share * moves.rave_wins[lane])
                    / (moves.visits[lane] + share * moves.rave_visits[lane]);
                let promise = mean + moves.priors[lane] / (moves.visits[lane] + 1.0).sqrt();
                places[lane] = if promise > best[lane] { place } else { places[lane] };
                best[lane] = if promise > best[lane] { promise } else { best[lane] };
            }
        }
        let lane = (1..LANES).fold(0, |chosen, lane| if best[lane] > best[chosen] { lane } else { chosen });
        places[lane] as usize * LANES + lane
    }

    #[inline(always)]
    fn simulate(&mut self) {
        let (mut grid, mut range, mut last) = (self.root.clone(), self.root_moves, point_at(0, 0));
        self.path.clear();
        while range.0 < range.1 {
            let chosen = self.choose(range);
            let (moves, lane) = (&self.moves[chosen / LANES], chosen % LANES);
            self.path.push((range, chosen));
            (last, range) = (moves.points[lane].into(), moves.children[lane]);
            grid.play(last);
            if range == (0, 0) && moves.visits[lane] >= VISITS_TO_EXPAND && self.moves.len() < self.capacity {
                range = self.add_moves(
                    &grid,
                    Some(last),
                    grid.empties().filter(|&point| !IS_DEAD[grid.ring(point)]),
                    MOST_CHILDREN,
                );
                self.moves[chosen / LANES].children[lane] = range;
            }
        }
        let winner = play_out(&mut grid, &mut self.cells, last, true, &mut self.generator);
        self.credit(&grid, winner);
    }

    #[inline(always)]
    fn credit(&mut self, full: &Grid, winner: Colour) {
        let mut mover = self.root.mover;
        for &((first, end), chosen) in &self.path {
            let (win, moves) = (f32::from(mover == winner), &mut self.moves[chosen / LANES]);
            moves.visits[chosen % LANES] += 1.0;
            moves.wins[chosen % LANES] += win;
            for moves in &mut self.moves[first as usize..end as usize] {
                let taken = moves.points.map(|point| f32::from(full.colours[usize::from(point) % POINTS] == mover));
                for (lane, taken) in taken.into_iter().enumerate() {
                    moves.rave_visits[lane] += taken;
                    moves.rave_wins[lane] += taken * win;
                }
            }
            mover = super::grid::opponent(mover);
        }
    }
}
