//! How likely each cell is to be the search's choice, learned from the search's own games.

use std::sync::Arc;

use super::distance::Routes;
use super::grid::{BLACK, Grid, Point, RING, beside, opponent};

/// Weight to one logit.
pub const SCALE: f32 = 1024.0;
/// Two neighbouring cells of the ring, the three beyond them, and the ring's next two.
const WEDGE: usize = 3usize.pow(7);
const RINGS: usize = 0;
const WEDGES: usize = RINGS + 3usize.pow(6);
const DETOURS: usize = WEDGES + 3 * WEDGE;
const PLACES: usize = DETOURS + 3 * 7 * 7;
const REPLIES: usize = PLACES + 6 * 6;
const RINGS_BY_LAST: usize = REPLIES + 9 * 9;
const FULLNESS: usize = RINGS_BY_LAST + 6 * 3usize.pow(6);
pub const WEIGHTS: usize = FULLNESS + 16;

pub struct Priors(pub Arc<[i16]>);

/// A position as its mover sees it: White's is mirrored, so that both go down the board.
pub struct Scene<'a> {
    grid: &'a Grid,
    last: Option<Point>,
    routes: Routes,
    ring: [isize; 6],
    empties: usize,
}

impl<'a> Scene<'a> {
    pub fn new(grid: &'a Grid, last: Option<Point>) -> Scene<'a> {
        let ring = if grid.mover == BLACK { RING } else { [5, 4, 3, 2, 1, 0].map(|way| RING[way]) };
        Scene { grid, last, routes: Routes::of(grid), ring, empties: grid.empties().count() }
    }

    #[inline(always)]
    pub fn features(&self, point: Point, mut add: impl FnMut(usize)) {
        let (grid, ring) = (self.grid, self.ring);
        let digit = |offset: isize| {
            let colour = grid.colours[beside(point, offset)];
            usize::from(colour == grid.mover) + 2 * usize::from(colour == opponent(grid.mover))
        };
        let near = ring.map(digit);
        let code = near.iter().fold(0, |code, digit| 3 * code + digit);
        add(RINGS + code);
        // Turning the board half round changes nothing, so opposite wedges share their weights.
        for way in 0..6 {
            let (a, b) = (ring[way], ring[(way + 1) % 6]);
            let cells = [
                near[(way + 5) % 6],
                near[way],
                near[(way + 1) % 6],
                near[(way + 2) % 6],
                digit(2 * a),
                digit(a + b),
                digit(2 * b),
            ];
            add(WEDGES + way % 3 * WEDGE + cells.iter().fold(0, |code, digit| 3 * code + digit));
        }
        let [own, other] = self.routes.detours(point).map(|detour| usize::from(detour.min(6)));
        add(DETOURS
            + 49 * (self.routes.shortest[0].cmp(&self.routes.shortest[1]) as i8 + 1) as usize
            + 7 * own
            + other);
        let (along, across) = grid.along_and_across(grid.mover, point);
        let inward = |line: usize| line.min(grid.side - 1 - line).min(5);
        add(PLACES + 6 * inward(along) + inward(across));
        add(FULLNESS + self.empties.isqrt().min(15));
        if let Some(last) = self.last {
            let (last_along, last_across) = grid.along_and_across(grid.mover, last);
            let apart = |a: usize, b: usize| (a + 4).saturating_sub(b).min(8);
            add(REPLIES + 9 * apart(along, last_along) + apart(across, last_across));
            ring.iter()
                .position(|&offset| beside(point, offset) == last)
                .into_iter()
                .for_each(|way| add(RINGS_BY_LAST + 6 * code + way));
        }
    }
}

impl Priors {
    /// The odds of each move, in proportion.
    #[inline(always)]
    pub fn odds(&self, scene: &Scene, point: Point) -> f32 {
        let mut sum = 0;
        scene.features(
            point,
            #[inline(always)]
            |place| sum += i32::from(self.0[place]),
        );
        // (1 + x/64)⁶⁴ is near enough to eˣ, and the same on every machine.
        (0..6).fold(1.0 + (sum as f32 / SCALE).clamp(-16.0, 8.0) / 64.0, |power, _| power * power)
    }
}
