//! Van Rijswijck's two-distance: a cell is one further from an edge than its second nearest neighbour, since the
//! opponent will take the nearest.

use super::grid::{Colour, EMPTY, Grid, POINTS, Point, RING, beside};

/// Of a cell that cannot be sure of reaching the edge.
const FAR: u8 = 40;

/// For each empty point, the sum of its two-distances to `colour`'s edges.
pub fn potentials(grid: &Grid, colour: Colour) -> [u8; POINTS] {
    let Some(chains) = grid.liberties(colour) else { return [0; POINTS] };
    // Cells beside one chain are each other's neighbours, and a cell has at most three chains beside it.
    let mut chains_at = [[u8::MAX; 3]; POINTS];
    for (chain, liberties) in chains.iter().enumerate().skip(2) {
        liberties.iter().for_each(|&point| chains_at[point] = [chain as u8, chains_at[point][0], chains_at[point][1]]);
    }
    let from = |edge: &[Point]| {
        let (mut distances, mut first_heard, mut queue) =
            ([FAR; POINTS], [u16::MAX; POINTS], Vec::with_capacity(grid.side * grid.side));
        queue.extend_from_slice(edge);
        edge.iter().for_each(|&point| distances[point] = 1);
        let mut next = 0;
        while let Some(&point) = queue.get(next) {
            let through_chains =
                chains_at[point].into_iter().filter_map(|chain| chains.get(usize::from(chain))).flatten().copied();
            RING.map(|offset| beside(point, offset)).into_iter().chain(through_chains).for_each(|neighbour| {
                if grid.colours[neighbour] != EMPTY || distances[neighbour] < FAR || distances[point] + 1 >= FAR {
                } else if first_heard[neighbour] == u16::MAX {
                    first_heard[neighbour] = point as u16;
                } else if first_heard[neighbour] != point as u16 {
                    distances[neighbour] = distances[point] + 1;
                    queue.push(neighbour);
                }
            });
            next += 1;
        }
        distances
    };
    let (near, far) = (from(&chains[0]), from(&chains[1]));
    std::array::from_fn(|point| near[point] + far[point])
}

/// Both sides' potentials, the mover's first.
pub struct Routes {
    potentials: [[u8; POINTS]; 2],
    pub shortest: [u8; 2],
}

impl Routes {
    pub fn of(grid: &Grid) -> Routes {
        let potentials = [grid.mover, super::grid::opponent(grid.mover)].map(|colour| potentials(grid, colour));
        Routes { shortest: potentials.each_ref().map(|side| side.iter().copied().min().unwrap_or(0)), potentials }
    }

    /// How much longer than its shortest each side's route through the point is.
    #[inline(always)]
    pub fn detours(&self, point: Point) -> [u8; 2] {
        [0, 1].map(|side| self.potentials[side][point] - self.shortest[side])
    }

    /// Lower is better: the cell on the shortest routes of both, and among equals the one nearest the centre.
    pub fn cost(&self, grid: &Grid, point: Point) -> f32 {
        let ((row, column), middle) = (super::grid::row_and_column(point), (grid.side - 1) as f32 / 2.0);
        let (down, right) = (row as f32 - middle, column as f32 - middle);
        let detours: f32 = self.detours(point).map(|detour| f32::from(detour.min(8))).iter().sum();
        detours + (down.abs() + right.abs() + (down + right).abs()) / (4 * grid.side) as f32
    }
}
