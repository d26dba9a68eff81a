//! The engines' board: a cell's neighbours are at fixed offsets, and the edges are a rim of stones.

use tavola_core::Seat;
use tavola_strategy::{Cell, Rules};

use crate::rules::{Hex, MAX_SIDE};

/// An index into a [`Grid`].
pub type Point = usize;
/// What is on a point, and whose turn it is.
pub type Colour = u8;
pub const EMPTY: Colour = 0;
pub const BLACK: Colour = 1;
pub const WHITE: Colour = 2;

/// The rim is two deep, so that a pattern may look two cells away.
pub const WIDTH: usize = MAX_SIDE + 3;
pub const POINTS: usize = 512;
/// The six neighbours, in order round the cell.
pub const RING: [isize; 6] = {
    let row = WIDTH as isize;
    [-row, 1 - row, 1, row, row - 1, -1]
};

#[inline(always)]
pub fn opponent(colour: Colour) -> Colour {
    BLACK + WHITE - colour
}

#[inline(always)]
pub fn beside(point: Point, offset: isize) -> Point {
    point.wrapping_add_signed(offset) % POINTS
}

#[inline(always)]
pub fn point_at(row: usize, column: usize) -> Point {
    (row + 2) * WIDTH + column + 2
}

/// Of a point on the board.
#[inline(always)]
pub fn row_and_column(point: Point) -> (usize, usize) {
    (point / WIDTH - 2, (point - 2) % WIDTH)
}

#[derive(Clone)]
pub struct Grid {
    pub colours: [Colour; POINTS],
    pub side: usize,
    pub mover: Colour,
}

impl Grid {
    pub fn of(hex: &Hex) -> Grid {
        let colour = |seat| if seat == Seat::First { BLACK } else { WHITE };
        let rim = |point| if (point_at(0, 0) - 2..point_at(hex.side, 0) - 2).contains(&point) { WHITE } else { BLACK };
        let mut grid = Grid { colours: std::array::from_fn(rim), side: hex.side, mover: colour(hex.mover()) };
        for cell in 0..hex.size().cells() {
            grid.colours[grid.point(cell)] = hex.owner(cell).map_or(EMPTY, colour);
        }
        grid
    }

    pub fn point(&self, cell: Cell) -> Point {
        point_at(usize::from(cell) / self.side, usize::from(cell) % self.side)
    }

    pub fn cell(&self, point: Point) -> Cell {
        let (row, column) = row_and_column(point);
        (row * self.side + column) as Cell
    }

    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let side = self.side;
        (0..side).flat_map(move |row| point_at(row, 0)..point_at(row, side))
    }

    pub fn empties(&self) -> impl Iterator<Item = Point> {
        self.points().filter(|&point| self.colours[point] == EMPTY)
    }

    #[inline(always)]
    pub fn play(&mut self, point: Point) {
        self.colours[point % POINTS] = self.mover;
        self.mover = opponent(self.mover);
    }

    /// The colours round a point, two bits each.
    #[inline(always)]
    pub fn ring(&self, point: Point) -> usize {
        (0..6).fold(0, |code, way| code | usize::from(self.colours[beside(point, RING[way])]) << (2 * way)) % 4096
    }

    /// How far a point is along `colour`'s way across the board, and how far to the side.
    #[inline(always)]
    pub fn along_and_across(&self, colour: Colour, point: Point) -> (usize, usize) {
        let (row, column) = row_and_column(point);
        if colour == BLACK { (row, column) } else { (column, row) }
    }

    /// The empty neighbours of each of `colour`'s chains. The first two are its edges, with the stones that touch them,
    /// and `None` says that those are joined.
    pub fn liberties(&self, colour: Colour) -> Option<Vec<Vec<Point>>> {
        let (mut chain_of, mut chains) = ([usize::MAX; POINTS], Vec::new());
        let mut on_board = [false; POINTS];
        self.points().for_each(|point| on_board[point] = true);
        let line = |along: usize| {
            (0..self.side)
                .map(|across| if colour == BLACK { point_at(along, across) } else { point_at(across, along) })
                .collect()
        };
        let edges: [Vec<Point>; 2] = [line(0), line(self.side - 1)];
        let (mut stones, mut edges) = (self.points().filter(|&point| self.colours[point] == colour), edges.into_iter());
        while let Some(mut open) =
            edges.next().or_else(|| Some(vec![stones.find(|&point| chain_of[point] == usize::MAX)?]))
        {
            let (chain, mut liberties) = (chains.len(), Vec::new());
            while let Some(point) = open.pop() {
                let is_own = self.colours[point] == colour;
                match std::mem::replace(&mut chain_of[point], chain) {
                    0 if chain == 1 && is_own => return None,
                    earlier if earlier == chain => {}
                    _ if is_own => {
                        open.extend(RING.map(|offset| beside(point, offset)).into_iter().filter(|&next| on_board[next]))
                    }
                    _ => liberties.extend((self.colours[point] == EMPTY).then_some(point)),
                }
            }
            chains.push(liberties);
        }
        Some(chains)
    }
}

/// The colour at one of the six places of a [`Grid::ring`].
pub const fn in_ring(code: usize, way: usize) -> Colour {
    (code >> (2 * (way % 6)) & 3) as Colour
}

/// By [`Grid::ring`]: whether an empty cell can help neither side, since any chain through it could go round it.
pub static IS_DEAD: [bool; 4096] = {
    let (mut table, mut index) = ([false; 4096], 0);
    while index < 4096 * 6 {
        let (code, way) = (index / 6, index % 6);
        let (own, other) = (in_ring(code, way), 3 - in_ring(code, way));
        let pair = (own == BLACK || own == WHITE) && in_ring(code, way + 1) == own;
        let three = pair && in_ring(code, way + 2) == own;
        table[code] |= three && (in_ring(code, way + 3) == own || in_ring(code, way + 4) == other)
            || pair && in_ring(code, way + 3) == other && in_ring(code, way + 4) == other;
        index += 1;
    }
    table
};
