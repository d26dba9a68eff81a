//! Where practice games begin. Some start from made-up positions of the kinds that good play seldom reaches.

use tavola_core::Random;

use crate::rules::{BAR, Board, CHECKERS, OFF, Side};

pub fn starting_board(random: &mut Random) -> Board {
    let board = match random.below(100) {
        0..84 => Board::START,
        84..89 => set_back(&set_back(&Board::START, 2, random).flipped(), 2, random),
        89..94 => set_back(&Board::START, 2 + random.below(5), random),
        94..96 => prime_against_prime(random),
        96..98 => late_hit(random),
        _ => scattered(random),
    };
    if random.chance(0.5) { board } else { board.flipped() }
}

/// Sends some of the mover's checkers to the opponent's home board, which leads to back games.
fn set_back(board: &Board, checkers: usize, random: &mut Random) -> Board {
    (0..checkers).fold(*board, |board, _| {
        board.with_checker_moved([13, 13, 8, 6][random.below(4)], between(20, BAR, random)).unwrap_or(board)
    })
}

fn between(low: u8, high: u8, random: &mut Random) -> u8 {
    low + random.below(usize::from(high - low) + 1) as u8
}

/// A board that is being set up, by bringing checkers on from off.
struct Setup<'a> {
    board: Board,
    random: &'a mut Random,
}

impl Setup<'_> {
    fn new(random: &mut Random) -> Setup<'_> {
        let empty = Side::new([0; 25]).expect("no checkers are not too many");
        Setup { board: Board { mover: empty, opponent: empty }, random }
    }

    fn between(&mut self, low: u8, high: u8) -> u8 {
        between(low, high, self.random)
    }

    /// Places up to `checkers` of the mover's. One that meets two opponents goes to the bar.
    fn place(&mut self, checkers: u8, low: u8, high: u8) {
        for _ in 0..checkers.min(self.board.mover.on(OFF)) {
            let point = self.between(low, high);
            let placed = self.board.with_checker_moved(OFF, point).or_else(|| self.board.with_checker_moved(OFF, BAR));
            self.board = placed.expect("a checker is left, and the bar is open");
        }
    }

    fn prime(&mut self, shortest: u8, farthest_start: u8) {
        let (start, length) = (self.between(1, farthest_start), self.between(shortest, 6));
        (start..start + length).for_each(|point| self.place(2, point, point));
    }

    fn change_sides(&mut self) {
        self.board = self.board.flipped();
    }
}

fn prime_against_prime(random: &mut Random) -> Board {
    let mut setup = Setup::new(random);
    for _ in 0..2 {
        setup.prime(3, 6);
        setup.change_sides();
    }
    for _ in 0..2 {
        let trapped = setup.between(1, 3);
        setup.place(trapped, 22, BAR);
        setup.place(CHECKERS, 3, 13);
        setup.change_sides();
    }
    setup.board
}

/// One side is hit while bearing off, and the other has to contain the checker, with its prime anywhere.
fn late_hit(random: &mut Random) -> Board {
    let mut setup = Setup::new(random);
    let (hit, at_home, highest) = (1 + u8::from(setup.random.chance(0.25)), setup.between(1, 13), setup.between(2, 5));
    setup.place(hit, BAR, BAR);
    setup.place(at_home, 1, highest);
    setup.change_sides();
    let farthest_start = if setup.random.chance(0.6) { 5 } else { 14 };
    setup.prime(2, farthest_start);
    setup.place(CHECKERS, 3, 24 - highest);
    setup.board
}

fn scattered(random: &mut Random) -> Board {
    let mut setup = Setup::new(random);
    for _ in 0..2 {
        let farthest = setup.between(6, 24);
        let checkers = if setup.random.chance(0.8) { CHECKERS } else { setup.between(2, CHECKERS) };
        setup.place(checkers, 1, farthest);
        setup.change_sides();
    }
    setup.board
}
