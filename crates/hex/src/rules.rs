use tavola_core::{BySeat, Seat};
use tavola_strategy::{Cell, Diagram, Ending, Fault, Piece, Rules, Setup, Size};

pub const MAX_SIDE: usize = 19;
/// Any other move is its cell.
pub const SWAP: Cell = Cell::MAX;
const SWAP_WORD: &str = "swap";

/// One side's stones, a word for each row. White's are transposed, so that both join the first row to the last.
pub type Rows = [u32; MAX_SIDE];

/// A cell touches the two below it and to its left, as its row is half a cell to the left of the next.
#[inline(always)]
pub fn connects(rows: &[u32]) -> bool {
    let (mut reached, mut row) = ([0; MAX_SIDE + 1], 1);
    reached[0] = rows[0];
    while row < rows.len() {
        let (above, below) = (reached[row - 1], reached[row + 1]);
        let (mut run, mut last) = ((above | above >> 1 | below | below << 1) & rows[row] | reached[row], reached[row]);
        if run == 0 {
            return false;
        }
        while run != last {
            (last, run) = (run, (run | run << 1 | run >> 1) & rows[row]);
        }
        reached[row] = run;
        // A chain may turn back, so go up again whenever that reaches something new.
        row = if (run | run << 1) & rows[row - 1] & !above != 0 { row - 1 } else { row + 1 };
    }
    reached[rows.len() - 1] != 0
}

#[derive(Clone, Debug)]
pub struct Hex {
    pub side: usize,
    stones: BySeat<Rows>,
    mover: Seat,
    /// Whether the swap rule is on and has not been used or passed up.
    swap_is_open: bool,
    winner: Option<Seat>,
}

impl Hex {
    pub fn size(&self) -> Size {
        Size::square(self.side as u8)
    }

    /// The row and column of a cell as `seat` sees them.
    pub fn seen_by(&self, seat: Seat, cell: Cell) -> (usize, usize) {
        let (row, column) = (usize::from(cell) / self.side, usize::from(cell) % self.side);
        if seat == Seat::First { (row, column) } else { (column, row) }
    }

    pub fn owner(&self, cell: Cell) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| {
            let (row, column) = self.seen_by(seat, cell);
            self.stones[seat][row] >> column & 1 == 1
        })
    }

    fn place(&mut self, seat: Seat, cell: Cell) {
        let (row, column) = self.seen_by(seat, cell);
        self.stones[seat][row] |= 1 << column;
    }

    fn has_connected(&self, seat: Seat) -> bool {
        connects(&self.stones[seat][..self.side])
    }

    pub fn may_swap(&self) -> bool {
        self.swap_is_open && self.mover == Seat::Second
    }

    /// Whether the stone about to be played can be swapped.
    pub fn fears_swap(&self) -> bool {
        self.swap_is_open && self.mover == Seat::First
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.size().cells()).filter(|&cell| self.owner(cell).is_none())
    }

    fn count(&self, seat: Seat) -> u32 {
        self.stones[seat].iter().map(|row| row.count_ones()).sum()
    }
}

impl Rules for Hex {
    type Move = Cell;

    fn start(Setup { size, swap }: Setup) -> Hex {
        Hex { side: size.rows.into(), stones: BySeat::default(), mover: Seat::First, swap_is_open: swap, winner: None }
    }

    fn arrange(diagram: &Diagram) -> Result<Hex, Fault> {
        let mut hex = Hex { mover: diagram.mover, ..Hex::start(Setup { size: diagram.size, swap: false }) };
        Seat::BOTH.into_iter().for_each(|seat| diagram.cells_of(seat).for_each(|cell| hex.place(seat, cell)));
        hex.winner = Seat::BOTH.into_iter().find(|&seat| hex.has_connected(seat));
        Ok(hex)
    }

    fn diagram(&self) -> Diagram {
        let pieces = (0..self.size().cells()).map(|cell| self.owner(cell).map(Piece::man)).collect();
        Diagram { size: self.size(), pieces, mover: self.mover }
    }

    fn mover(&self) -> Seat {
        self.mover
    }

    fn legal_moves(&self) -> Vec<Cell> {
        self.empty_cells().chain(self.may_swap().then_some(SWAP)).filter(|_| self.winner.is_none()).collect()
    }

    /// The swap turns Black's stone into White's, mirrored in the long diagonal.
    fn play(&self, cell: Cell) -> Hex {
        let mut next = Hex { mover: self.mover.other(), swap_is_open: self.fears_swap(), ..self.clone() };
        if cell == SWAP {
            next.stones = BySeat::new(self.stones.second, self.stones.first);
        } else {
            next.place(self.mover, cell);
            next.winner = next.has_connected(self.mover).then_some(self.mover);
        }
        next
    }

    fn ending(&self) -> Option<Ending> {
        self.winner.map(|winner| Ending { winner: Some(winner), reason: "by joining its sides".into() })
    }

    fn path(&self, cell: Cell) -> Vec<Cell> {
        (cell != SWAP).then_some(cell).into_iter().collect()
    }

    fn write_move(&self, cell: Cell) -> String {
        if cell == SWAP { SWAP_WORD.into() } else { self.size().name(cell) }
    }

    fn read_move(&self, text: &str) -> Vec<Cell> {
        let is_swap = self.may_swap() && [SWAP_WORD, "swap-pieces"].iter().any(|word| word.eq_ignore_ascii_case(text));
        let cell =
            if is_swap { Some(SWAP) } else { self.size().named(text).filter(|&cell| self.owner(cell).is_none()) };
        cell.into_iter().collect()
    }

    fn reminder(&self) -> Option<&'static str> {
        Some("a stone goes on an empty cell of the board")
    }

    fn write_position(&self) -> String {
        self.diagram().text("/") + if self.swap_is_open { " swap" } else { "" }
    }

    fn read_position(text: &str, arrange: &dyn Fn(&Diagram) -> Result<Hex, Fault>) -> Result<Hex, Fault> {
        let bare = text.strip_suffix(SWAP_WORD);
        let hex = Hex { swap_is_open: bare.is_some(), ..arrange(&bare.unwrap_or(text).parse()?)? };
        if hex.swap_is_open
            && (hex.count(Seat::First), hex.count(Seat::Second)) != (u32::from(hex.mover == Seat::Second), 0)
        {
            return Err(Fault::new("the swap is open only until White's first move"));
        }
        Ok(hex)
    }

    /// Where nobody can connect within the depth, the count is a falling product.
    fn perft(&self, depth: u8) -> u64 {
        let stones_needed = |seat| self.stones[seat][..self.side].iter().filter(|&&row| row == 0).count().max(1);
        let soonest_end = (2 * stones_needed(self.mover) - 1).min(2 * stones_needed(self.mover.other()));
        match depth {
            0 => 1,
            _ if self.winner.is_some() => 0,
            _ if usize::from(depth) <= soonest_end && !self.swap_is_open => {
                let empty =
                    (self.side * self.side) as u64 - u64::from(self.count(Seat::First) + self.count(Seat::Second));
                (0..u64::from(depth)).fold(1, |product: u64, ply| product.saturating_mul(empty.saturating_sub(ply)))
            }
            _ => {
                self.legal_moves().into_iter().map(|cell| self.play(cell).perft(depth - 1)).fold(0, u64::saturating_add)
            }
        }
    }
}
