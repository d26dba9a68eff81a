use fearless_simd::{Level, Simd, dispatch};
use tavola_core::Seat;
use tavola_search::{Moves, Tree, mix, ones, perft};
use tavola_strategy::{Cell, Diagram, Ending, Fault, Rules, Setup, Size};

use crate::bits::{flips, legal_squares};

pub const SIZE: Size = Size::square(8);
/// Any other move is its square.
pub const PASS: u8 = 64;
const CENTRE: u64 = 0x0000_0018_1800_0000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Discs {
    pub own: u64,
    pub other: u64,
}

impl Discs {
    #[inline(always)]
    pub fn passed(self) -> Discs {
        Discs { own: self.other, other: self.own }
    }

    #[inline(always)]
    pub fn empty(self) -> u64 {
        !(self.own | self.other)
    }

    #[inline(always)]
    pub fn squares<S: Simd>(self, simd: S) -> u64 {
        legal_squares(simd, self.own, self.other)
    }

    #[inline(always)]
    pub fn flipping(self, square: u8, flips: u64) -> Discs {
        Discs { own: self.other ^ flips, other: self.own ^ flips ^ 1 << square }
    }

    #[inline(always)]
    pub fn placing<S: Simd>(self, simd: S, square: u8) -> Discs {
        self.flipping(square, flips(simd, self.own, self.other, square))
    }

    /// The mover's lead in discs, if the game ended now.
    #[inline(always)]
    pub fn margin(self) -> i32 {
        let lead = self.own.count_ones() as i32 - self.other.count_ones() as i32;
        lead + lead.signum() * self.empty().count_ones() as i32
    }
}

impl Tree for Discs {
    type Move = u8;

    #[inline(always)]
    fn key(&self) -> u64 {
        mix(self.own, self.other)
    }

    #[inline(always)]
    fn moves(&self, moves: &mut Moves<u8>) {
        dispatch!(Level::new(), simd => match self.squares(simd) {
            0 => moves.extend((self.passed().squares(simd) != 0).then_some(PASS)),
            squares => moves.extend(ones(squares)),
        })
    }

    #[inline(always)]
    fn after(&self, square: u8) -> Discs {
        if square == PASS { self.passed() } else { dispatch!(Level::new(), simd => self.placing(simd, square)) }
    }

    #[inline(always)]
    fn slot(&self, square: u8) -> usize {
        square.into()
    }

    #[inline(always)]
    fn count_moves(&self) -> usize {
        dispatch!(Level::new(), simd => match self.squares(simd) {
            0 => usize::from(self.passed().squares(simd) != 0),
            squares => squares.count_ones() as usize,
        })
    }
}

#[derive(Clone, Debug)]
pub struct Othello {
    pub discs: Discs,
    mover: Seat,
}

impl Othello {
    /// From Black's side.
    pub fn black(&self) -> Discs {
        if self.mover == Seat::First { self.discs } else { self.discs.passed() }
    }
}

impl Rules for Othello {
    type Move = u8;

    fn start(_: Setup) -> Othello {
        let black = 0x0000_0008_1000_0000;
        Othello { discs: Discs { own: black, other: CENTRE ^ black }, mover: Seat::First }
    }

    fn arrange(diagram: &Diagram) -> Result<Othello, Fault> {
        let discs = Discs { own: diagram.bitboard(diagram.mover), other: diagram.bitboard(diagram.mover.other()) };
        if discs.empty() & CENTRE != 0 {
            return Err(Fault::new("the four centre squares always hold discs"));
        }
        Ok(Othello { discs, mover: diagram.mover })
    }

    fn diagram(&self) -> Diagram {
        Diagram::of_bitboards(SIZE, self.black().own, self.black().other, self.mover)
    }

    fn mover(&self) -> Seat {
        self.mover
    }

    fn legal_moves(&self) -> Vec<u8> {
        self.discs.listed_moves().to_vec()
    }

    fn play(&self, square: u8) -> Othello {
        Othello { discs: self.discs.after(square), mover: self.mover.other() }
    }

    fn ending(&self) -> Option<Ending> {
        let [black, white] = [self.black().own, self.black().other].map(u64::count_ones);
        (self.discs.count_moves() == 0).then(|| Ending {
            winner: (black != white).then_some(if black > white { Seat::First } else { Seat::Second }),
            reason: format!("with {} discs to {}", black.max(white), black.min(white)),
        })
    }

    fn path(&self, square: u8) -> Vec<Cell> {
        (square != PASS).then_some(square.into()).into_iter().collect()
    }

    fn write_move(&self, square: u8) -> String {
        if square == PASS { "pass".into() } else { SIZE.name(square.into()) }
    }

    fn read_move(&self, text: &str) -> Vec<u8> {
        let is_pass = ["pass", "pa", "ps", "--"].iter().any(|word| word.eq_ignore_ascii_case(text));
        let square = if is_pass { Some(PASS) } else { SIZE.named(text).map(|cell| cell as u8) };
        square.filter(|square| self.discs.listed_moves().contains(square)).into_iter().collect()
    }

    fn reminder(&self) -> Option<&'static str> {
        Some("a disc goes on an empty square, and must flip at least one")
    }

    fn write_position(&self) -> String {
        self.diagram().text("")
    }

    fn perft(&self, depth: u8) -> u64 {
        perft(&self.discs, depth)
    }
}
