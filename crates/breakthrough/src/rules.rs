use tavola_core::Seat;
use tavola_search::{Moves, Tree, mix, ones, perft};
use tavola_strategy::{Cell, Diagram, Ending, Fault, Rules, Setup, Size};

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << 7;
pub const HOME_ROW: u64 = 0xff;

/// Eight bits to a row, turned so that the mover's pawns go up from row 0.
#[derive(Clone, Copy, Debug)]
pub struct Pawns {
    pub own: u64,
    pub other: u64,
    pub area: u64,
    pub size: Size,
}

/// Bits, as the mover sees them.
#[derive(Clone, Copy, PartialEq)]
pub struct Step {
    pub from: u8,
    pub to: u8,
}

/// The cells that the mover's pawns attack.
#[inline(always)]
pub fn attacks_up(pawns: u64) -> u64 {
    (pawns & !FIRST_COLUMN) << 7 | (pawns & !LAST_COLUMN) << 9
}

#[inline(always)]
pub fn attacks_down(pawns: u64) -> u64 {
    (pawns & !FIRST_COLUMN) >> 9 | (pawns & !LAST_COLUMN) >> 7
}

impl Pawns {
    #[inline(always)]
    fn turned(&self, bits: u64) -> u64 {
        bits.swap_bytes() >> (64 - 8 * self.size.rows)
    }

    #[inline(always)]
    fn passed(&self) -> Pawns {
        Pawns { own: self.turned(self.other), other: self.turned(self.own), ..*self }
    }

    #[inline(always)]
    pub fn is_lost(&self) -> bool {
        self.other & HOME_ROW != 0 || self.own == 0
    }

    /// Where each kind of step can land, with its length in bits.
    #[inline(always)]
    fn landings(&self) -> [(u64, u8); 3] {
        let open = if self.is_lost() { 0 } else { self.area & !self.own };
        [
            (self.own << 8 & open & !self.other, 8),
            ((self.own & !FIRST_COLUMN) << 7 & open, 7),
            ((self.own & !LAST_COLUMN) << 9 & open, 9),
        ]
    }

    #[inline(always)]
    pub fn moves_onto(&self, targets: u64, moves: &mut Moves<Step>) {
        for (landings, length) in self.landings() {
            for to in ones(landings & targets) {
                moves.push(Step { from: to - length, to });
            }
        }
    }
}

impl Tree for Pawns {
    type Move = Step;

    #[inline(always)]
    fn key(&self) -> u64 {
        mix(self.own, self.other) ^ self.area
    }

    #[inline(always)]
    fn moves(&self, moves: &mut Moves<Step>) {
        self.moves_onto(u64::MAX, moves);
    }

    #[inline(always)]
    fn after(&self, Step { from, to }: Step) -> Pawns {
        Pawns { own: self.own ^ 1 << from ^ 1 << to, other: self.other & !(1 << to), ..*self }.passed()
    }

    #[inline(always)]
    fn slot(&self, Step { from, to }: Step) -> usize {
        usize::from(from) * 64 + usize::from(to)
    }

    #[inline(always)]
    fn count_moves(&self) -> usize {
        self.landings().iter().map(|(landings, _)| landings.count_ones() as usize).sum()
    }
}

#[derive(Clone, Debug)]
pub struct Breakthrough {
    pub pawns: Pawns,
    mover: Seat,
}

impl Breakthrough {
    fn cell(&self, bit: u8) -> Cell {
        let size = self.pawns.size;
        size.cell(if self.mover == Seat::First { bit / 8 } else { size.rows - 1 - bit / 8 }, bit % 8)
    }
}

impl Rules for Breakthrough {
    type Move = Step;

    fn start(Setup { size, .. }: Setup) -> Breakthrough {
        let (area, two_rows) = (size.bitboard(), size.bitboard() & 0xffff);
        Breakthrough {
            pawns: Pawns { own: two_rows, other: two_rows << (8 * (size.rows - 2)), area, size },
            mover: Seat::First,
        }
    }

    fn arrange(diagram: &Diagram) -> Result<Breakthrough, Fault> {
        let (size, mover) = (diagram.size, diagram.mover);
        let white = Pawns {
            own: diagram.bitboard(Seat::First),
            other: diagram.bitboard(Seat::Second),
            area: size.bitboard(),
            size,
        };
        let pawns = if mover == Seat::First { white } else { white.passed() };
        if pawns.own.count_ones().max(pawns.other.count_ones()) > 2 * u32::from(size.columns) {
            return Err(Fault::new(format!("a side has at most {} pawns on this board", 2 * size.columns)));
        }
        if pawns.passed().is_lost() {
            return Err(Fault::new("the side to move has won already"));
        }
        Ok(Breakthrough { pawns, mover })
    }

    fn diagram(&self) -> Diagram {
        let white = if self.mover == Seat::First { self.pawns } else { self.pawns.passed() };
        Diagram::of_bitboards(white.size, white.own, white.other, self.mover)
    }

    fn mover(&self) -> Seat {
        self.mover
    }

    fn legal_moves(&self) -> Vec<Step> {
        self.pawns.listed_moves().to_vec()
    }

    fn play(&self, step: Step) -> Breakthrough {
        Breakthrough { pawns: self.pawns.after(step), mover: self.mover.other() }
    }

    fn ending(&self) -> Option<Ending> {
        let reason = if self.pawns.other & HOME_ROW == 0 { "by taking every pawn" } else { "by reaching the far row" };
        self.pawns.is_lost().then(|| Ending { winner: Some(self.mover.other()), reason: reason.into() })
    }

    fn path(&self, Step { from, to }: Step) -> Vec<Cell> {
        vec![self.cell(from), self.cell(to)]
    }

    fn write_move(&self, Step { from, to }: Step) -> String {
        let (size, joint) = (self.pawns.size, if self.pawns.other >> to & 1 == 1 { 'x' } else { '-' });
        format!("{}{joint}{}", size.name(self.cell(from)), size.name(self.cell(to)))
    }

    fn read_move(&self, text: &str) -> Vec<Step> {
        let cells = self.pawns.size.cells_named(text).unwrap_or_default();
        self.legal_moves().into_iter().filter(|step| cells == [self.cell(step.from), self.cell(step.to)]).collect()
    }

    fn perft(&self, depth: u8) -> u64 {
        perft(&self.pawns, depth)
    }
}
