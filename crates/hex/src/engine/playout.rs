//! Filling the board at random. A full board has exactly one winner, so that is looked for only once.

use super::grid::{BLACK, Colour, EMPTY, Grid, POINTS, Point, RING, WHITE, beside, in_ring, point_at};
use crate::rules::{MAX_SIDE, connects};

/// Wang Yi's wyrand. Playouts need speed more than quality.
pub struct Generator(pub u64);

impl Generator {
    #[inline(always)]
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x2d35_8dcc_aa6c_78a5);
        let product = u128::from(self.0) * u128::from(self.0 ^ 0x8bb8_4b93_962e_acc9);
        ((u64::from((product ^ product >> 64) as u32) * bound as u64) >> 32) as usize
    }
}

/// For Black and for White to move, by the ring of the last stone: the ways to the cells that save a bridge which it
/// has intruded into, as bits.
static SAVES: [[u8; 4096]; 2] = {
    let (mut table, mut index) = ([[0; 4096]; 2], 0);
    while index < 4096 * 6 {
        let (code, way) = (index / 6, index % 6);
        let owner = in_ring(code, way + 1);
        if in_ring(code, way) == EMPTY && (owner == BLACK || owner == WHITE) && in_ring(code, way + 5) == owner {
            table[owner as usize - 1][code] |= 1 << way;
        }
        index += 1;
    }
    table
};

/// `cells` holds every empty point, and perhaps others. It is left shuffled.
#[inline(always)]
pub fn play_out(
    grid: &mut Grid,
    cells: &mut [u16],
    mut last: Point,
    saves_bridges: bool,
    generator: &mut Generator,
) -> Colour {
    for drawn in 0..cells.len() {
        cells.swap(drawn, drawn + generator.below(cells.len() - drawn));
        let point = usize::from(cells[drawn]) % POINTS;
        while grid.colours[point] == EMPTY {
            let saves = if saves_bridges { SAVES[usize::from(grid.mover == WHITE)][grid.ring(last)] } else { 0 };
            last = match saves {
                0 => point,
                _ if drawn % 2 == 0 => beside(last, RING[saves.trailing_zeros() as usize % 6]),
                _ => beside(last, RING[saves.ilog2() as usize % 6]),
            };
            grid.play(last);
        }
    }
    winner(grid)
}

#[inline(always)]
fn winner(grid: &Grid) -> Colour {
    let mut rows = [0; MAX_SIDE];
    for (row, bits) in rows[..grid.side].iter_mut().enumerate() {
        // Only Black has the lowest bit, and the product gathers that of eight cells.
        let (eights, _) = grid.colours[point_at(row, 0)..][..24].as_chunks();
        let gathered = |&eight: &[u8; 8]| {
            ((u64::from_le_bytes(eight) & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32
        };
        *bits = eights.iter().rev().fold(0, |bits, eight| bits << 8 | gathered(eight)) & ((1 << grid.side) - 1);
    }
    if connects(&rows[..grid.side]) { BLACK } else { WHITE }
}
