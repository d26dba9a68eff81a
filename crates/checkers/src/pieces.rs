//! A position from the mover's side, and its moves.

use serde::{Deserialize, Serialize};
use tavola_search::{Moves, Tree, mix};

use crate::squares::{LAST_ROW, WAYS, Way, each, step, step_back};

/// The board is turned so that the mover's men go up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Pieces {
    pub own: u32,
    pub other: u32,
    pub kings: u32,
    /// Since the last capture or move of a man.
    pub quiet_plies: u16,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Move {
    /// Sets of one square.
    pub from: u32,
    pub to: u32,
    pub taken: u32,
    /// A leading one, and then two bits for the way of each hop.
    hops: u32,
}

impl Move {
    /// Each square that the piece stands on.
    pub fn route(self) -> Vec<u32> {
        let mut route = vec![self.from];
        for way in (0..self.hops.ilog2() / 2).rev().map(|hop| (self.hops >> (2 * hop) & 3) as Way) {
            route.push(step(step(route[route.len() - 1], way), way));
        }
        route.extend((self.taken == 0).then_some(self.to));
        route
    }
}

impl Pieces {
    pub const START: Pieces = Pieces::new(0xfff, 0xfff << 20, 0);

    pub const fn new(own: u32, other: u32, kings: u32) -> Pieces {
        Pieces { own, other, kings, quiet_plies: 0 }
    }

    /// The same pieces with the other side to move.
    #[inline(always)]
    pub fn turned(self) -> Pieces {
        let both = (u64::from(self.own) | u64::from(self.other) << 32).reverse_bits();
        Pieces { own: both as u32, other: (both >> 32) as u32, kings: self.kings.reverse_bits(), ..self }
    }

    #[inline(always)]
    pub fn empty(&self) -> u32 {
        !(self.own | self.other)
    }

    #[inline(always)]
    pub fn count(&self) -> u32 {
        (self.own | self.other).count_ones()
    }

    /// The mover's pieces that may go this way.
    #[inline(always)]
    pub fn going(&self, way: Way) -> u32 {
        if way < 2 { self.own } else { self.own & self.kings }
    }

    #[inline(always)]
    pub fn jumpers(&self) -> u32 {
        let jumpers = |way| self.going(way) & step_back(self.other & step_back(self.empty(), way), way);
        jumpers(0) | jumpers(1) | if self.own & self.kings == 0 { 0 } else { jumpers(2) | jumpers(3) }
    }

    /// Where the mover can step this way, were there no jump to make.
    #[inline(always)]
    pub fn steps(&self, way: Way) -> u32 {
        step(self.going(way), way) & self.empty()
    }

    #[inline(always)]
    pub fn count_steps(&self) -> u32 {
        self.steps(0).count_ones()
            + self.steps(1).count_ones()
            + self.steps(2).count_ones()
            + self.steps(3).count_ones()
    }

    /// For each way, where the first hops land, and where those land that can go on.
    #[inline(always)]
    fn first_hops(&self) -> ([u32; 4], [u32; 4]) {
        let springs = |way| step_back(self.other & step_back(self.empty(), way), way);
        let (springs, kings) = ([springs(0), springs(1), springs(2), springs(3)], self.own & self.kings);
        let landings = |jumpers: u32, way: Way| step(step(jumpers & springs[way], way), way);
        let hops = |way| landings(self.going(way), way);
        let going_on = |way| hops(way) & (springs[0] | springs[1]) | landings(kings, way) & (springs[2] | springs[3]);
        ([hops(0), hops(1), hops(2), hops(3)], [going_on(0), going_on(1), going_on(2), going_on(3)])
    }

    #[inline(always)]
    pub fn add_jumps(&self, moves: &mut Moves<Move>) {
        let (hops, going_on) = self.first_hops();
        macro_rules! jumps {
            ($($way:literal)*) => {$(
                for to in each(hops[$way]) {
                    let taken = step_back(to, $way);
                    let jump = Move { from: step_back(taken, $way), to, taken, hops: 4 | $way };
                    if going_on[$way] & to == 0 { _ = moves.try_push(jump) } else { self.go_on(jump, moves) }
                }
            )*};
        }
        jumps!(0 1 2 3);
    }

    /// A man that is crowned has no way left, so its move ends.
    fn go_on(&self, jump: Move, moves: &mut Moves<Move>) {
        let (prey, landings, before) = (self.other & !jump.taken, self.empty() | jump.from, moves.len());
        let ways = if self.kings & jump.from == 0 { 2 } else { 4 };
        for way in WAYS {
            let over = step(jump.to, way) & prey;
            let to = step(over, way) & landings;
            if way < ways && to != 0 {
                self.go_on(Move { to, taken: jump.taken | over, hops: jump.hops << 2 | way as u32, ..jump }, moves);
            }
        }
        if moves.len() == before && !moves.is_full() {
            moves.push(jump);
        }
    }
}

impl Tree for Pieces {
    type Move = Move;

    #[inline(always)]
    fn key(&self) -> u64 {
        mix(u64::from(self.own) | u64::from(self.other) << 32, self.kings.into())
    }

    #[inline(always)]
    fn moves(&self, moves: &mut Moves<Move>) {
        if self.jumpers() != 0 {
            return self.add_jumps(moves);
        }
        macro_rules! steps {
            ($($way:literal)*) => {$(
                for to in each(self.steps($way)) {
                    moves.push(Move { from: step_back(to, $way), to, taken: 0, hops: 1 });
                }
            )*};
        }
        steps!(0 1 2 3);
    }

    #[inline(always)]
    fn after(&self, Move { from, to, taken, .. }: Move) -> Pieces {
        let is_king = self.kings & from != 0;
        let kings = self.kings & !(from | taken) | if is_king { to } else { to & LAST_ROW };
        let quiet_plies = if is_king && taken == 0 { self.quiet_plies + 1 } else { 0 };
        Pieces { own: self.own ^ from ^ to, other: self.other ^ taken, kings, quiet_plies }.turned()
    }

    #[inline(always)]
    fn slot(&self, Move { from, to, .. }: Move) -> usize {
        (from.trailing_zeros() * 32 + to.trailing_zeros()) as usize + 1024 * usize::from(self.kings & from != 0)
    }

    #[inline(always)]
    fn count_moves(&self) -> usize {
        let (hops, going_on) = self.first_hops();
        if going_on.iter().fold(0, |all, some| all | some) != 0 {
            let mut moves = Moves::new();
            self.add_jumps(&mut moves);
            return moves.len();
        }
        let (jumps, steps) = (hops.iter().map(|hops| hops.count_ones()).sum::<u32>(), self.count_steps());
        std::hint::select_unpredictable(jumps == 0, steps, jumps) as usize
    }

    #[inline(always)]
    fn reversible_plies(&self) -> usize {
        self.quiet_plies.into()
    }
}
