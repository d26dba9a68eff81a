//! Anshelevich's H-search: which pairs of chains and cells one side can join whatever the other does, and within which
//! empty cells, the carrier. A full link holds with the other side to move; a half link needs the move.

use super::grid::{Colour, EMPTY, Grid, POINTS, Point, RING, beside};

/// A set of empty cells, by their places in a [`Field`].
pub type Carrier = u128;

const MOST_FULL: usize = 8;
const MOST_HALVES: usize = 12;

/// The cells that carriers are made of.
pub struct Field {
    pub points: Vec<Point>,
    places: [u8; POINTS],
}

impl Field {
    /// `None` if there are too many.
    pub fn of(grid: &Grid) -> Option<Field> {
        let (points, mut places): (Vec<Point>, _) = (grid.empties().collect(), [0; POINTS]);
        points.iter().enumerate().for_each(|(place, &point)| places[point] = place as u8);
        (points.len() <= Carrier::BITS as usize).then_some(Field { points, places })
    }

    pub fn only(&self, point: Point) -> Carrier {
        1 << self.places[point]
    }

    pub fn within(&self, carrier: Carrier) -> impl Iterator<Item = Point> {
        self.points.iter().copied().filter(move |&point| carrier & self.only(point) != 0)
    }
}

/// What was found between one side's two edges.
#[derive(Default)]
pub struct Crossing {
    pub full: Option<Carrier>,
    /// Each with the cell to play first.
    pub halves: Vec<(Carrier, Point)>,
}

#[derive(Default)]
struct Links {
    /// With whether each has been combined with the others.
    full: Vec<(Carrier, bool)>,
    halves: Vec<Carrier>,
}

/// It keeps its memory from one search to the next.
#[derive(Default)]
pub struct Connector {
    /// Each end's own cell, or none for a chain. The edges are the first two.
    cells: Vec<Carrier>,
    /// By both ends, the lower first.
    links: Vec<Links>,
    /// For each end, those with which it has a combined full link.
    partners: Vec<Vec<u16>>,
    /// New full links by the size of their carriers, since a small one makes larger ones needless.
    waiting: Vec<Vec<(u16, u16, Carrier)>>,
    smallest_waiting: usize,
    crossing: Vec<(Carrier, Carrier)>,
    /// Pairs of links tried.
    pub work: u64,
}

impl Connector {
    /// It stops at a full link between the edges, at a half one if that is `enough`, or once `goes_on` says no to the
    /// work so far. What it finds is true either way.
    pub fn search(
        &mut self,
        grid: &Grid,
        field: &Field,
        colour: Colour,
        half_is_enough: bool,
        goes_on: impl Fn(u64) -> bool,
    ) -> Crossing {
        let Some(chains) = grid.liberties(colour) else { return Crossing { full: Some(0), halves: Vec::new() } };
        self.begin(grid, field, &chains);
        let started = self.work;
        for turn in 0u32.. {
            let is_settled = !self.links[1].full.is_empty() || half_is_enough && !self.crossing.is_empty();
            if is_settled || turn % 64 == 0 && !goes_on(self.work - started) {
                break;
            }
            let Some((a, b, carrier)) = self.next_waiting() else { break };
            self.combine(a.into(), b.into(), carrier);
        }
        let halves = self
            .crossing
            .iter()
            .map(|&(carrier, key)| (carrier, field.points[key.trailing_zeros() as usize]))
            .collect();
        Crossing { full: self.links[1].full.first().map(|&(carrier, _)| carrier), halves }
    }

    fn begin(&mut self, grid: &Grid, field: &Field, chains: &[Vec<Point>]) {
        let mut end_of = [0; POINTS];
        self.cells.clear();
        self.cells.resize(chains.len(), 0);
        for point in grid.empties() {
            end_of[point] = self.cells.len();
            self.cells.push(field.only(point));
        }
        let ends = self.cells.len();
        self.links.resize_with(self.links.len().max(ends * ends), Links::default);
        self.links[..ends * ends].iter_mut().for_each(|links| (links.full.clear(), links.halves.clear()).0);
        self.partners.resize_with(ends, Vec::new);
        self.partners.iter_mut().for_each(Vec::clear);
        self.waiting.resize_with(Carrier::BITS as usize + 1, Vec::new);
        self.waiting.iter_mut().for_each(Vec::clear);
        self.crossing.clear();
        for (chain, liberties) in chains.iter().enumerate() {
            liberties.iter().for_each(|&point| self.add_full(chain, end_of[point], 0));
        }
        for point in grid.empties() {
            for next in
                RING[2..5].iter().map(|&offset| beside(point, offset)).filter(|&next| grid.colours[next] == EMPTY)
            {
                self.add_full(end_of[point], end_of[next], 0);
            }
        }
    }

    #[inline(always)]
    fn pair(&self, a: usize, b: usize) -> usize {
        a.min(b) * self.cells.len() + a.max(b)
    }

    fn next_waiting(&mut self) -> Option<(u16, u16, Carrier)> {
        self.smallest_waiting += self.waiting[self.smallest_waiting..].iter().position(|links| !links.is_empty())?;
        self.waiting[self.smallest_waiting].pop()
    }

    /// Two links that meet make a full one through a chain, and a half one through an empty cell.
    fn combine(&mut self, a: usize, b: usize, carrier: Carrier) {
        let pair = self.pair(a, b);
        let Some((_, is_combined)) = self.links[pair].full.iter_mut().find(|(kept, _)| *kept == carrier) else {
            return;
        };
        *is_combined = true;
        for (middle, near) in [(a, b), (b, a)] {
            for index in 0..self.partners[middle].len() {
                let far = usize::from(self.partners[middle][index]);
                if far == near || carrier & self.cells[far] != 0 {
                    continue;
                }
                let onward = self.pair(middle, far);
                for link in 0..self.links[onward].full.len() {
                    let (second, is_combined) = self.links[onward].full[link];
                    self.work += 1;
                    match self.cells[middle] {
                        _ if !is_combined || second & (carrier | self.cells[near]) != 0 => {}
                        0 => self.add_full(near, far, carrier | second),
                        key => self.add_half(near, far, carrier | second | key, key),
                    }
                }
            }
            if !self.partners[middle].contains(&(near as u16)) {
                self.partners[middle].push(near as u16);
            }
        }
    }

    fn add_full(&mut self, a: usize, b: usize, carrier: Carrier) {
        let pair = self.pair(a, b);
        let links = &mut self.links[pair];
        if links.full.iter().any(|&(kept, _)| kept & !carrier == 0) {
            return;
        }
        links.full.retain(|&(kept, _)| carrier & !kept != 0);
        links.halves.retain(|&kept| carrier & !kept != 0);
        if links.full.len() < MOST_FULL {
            links.full.push((carrier, false));
            self.waiting[carrier.count_ones() as usize].push((a as u16, b as u16, carrier));
            self.smallest_waiting = self.smallest_waiting.min(carrier.count_ones() as usize);
        }
    }

    /// Half links with no cell common to all make a full one: whichever the other side spoils, another is left.
    fn add_half(&mut self, a: usize, b: usize, carrier: Carrier, key: Carrier) {
        let pair = self.pair(a, b);
        let links = &mut self.links[pair];
        if links.full.iter().any(|&(kept, _)| kept & !carrier == 0)
            || links.halves.iter().any(|&kept| kept & !carrier == 0)
        {
            return;
        }
        links.halves.retain(|&kept| carrier & !kept != 0);
        let common = links.halves.iter().fold(Carrier::MAX, |common, &kept| common & kept);
        // One that narrows the common part is worth keeping past the limit.
        if links.halves.len() < MOST_HALVES || common & !carrier != 0 {
            links.halves.push(carrier);
            self.crossing.extend((pair == 1).then_some((carrier, key)));
        }
        if common & carrier == 0 {
            let (mut common, mut union) = (carrier, carrier);
            while common != 0 {
                let narrowing = links.halves.iter().filter(|&&kept| common & !kept != 0);
                let next =
                    narrowing.min_by_key(|&&kept| 2 * (kept & common).count_ones() + (kept & !union).count_ones());
                let &next = next.expect("together they have nothing in common");
                (common, union) = (common & next, union | next);
            }
            self.add_full(a, b, union);
        }
    }
}
