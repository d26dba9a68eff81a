use tavola_core::Seat;
use tavola_search::{Moves, Tree, mix, ones, perft};
use tavola_strategy::{Cell, Diagram, Ending, Fault, Rules, Setup, Size};

/// The cells of `a1`'s colour.
pub const BLACK: u64 = 0xaa55_aa55_aa55_aa55;
/// Each direction as a rotation of the bits, with the cells from which a jump that way stays within eight by eight.
const DIRECTIONS: [(u32, u64); 4] =
    [(1, 0x3f3f_3f3f_3f3f_3f3f), (63, 0xfcfc_fcfc_fcfc_fcfc), (8, u64::MAX >> 16), (56, u64::MAX << 16)];

/// Eight bits to a row.
#[derive(Clone, Copy, Debug)]
pub struct Stones {
    pub own: u64,
    pub other: u64,
    pub area: u64,
}

/// Bits. A removal goes nowhere.
#[derive(Clone, Copy, PartialEq)]
pub struct Jump {
    from: u8,
    to: u8,
}

impl Jump {
    /// The bits from one cell of it to the next, in either direction, and the stones that it takes.
    #[inline(always)]
    pub fn stride_and_length(self) -> (u8, u8) {
        let span = self.from.abs_diff(self.to);
        if span < 8 { (1, span / 2) } else { (8, span / 16) }
    }
}

impl Stones {
    pub fn side(&self) -> u8 {
        (self.area as u8).count_ones() as u8
    }

    #[inline(always)]
    pub fn passed(&self) -> Stones {
        Stones { own: self.other, other: self.own, area: self.area }
    }

    #[inline(always)]
    fn empty(&self) -> u64 {
        self.area & !(self.own | self.other)
    }

    #[inline(always)]
    fn is_opening(&self) -> bool {
        self.empty() & self.empty().wrapping_sub(1) == 0
    }

    /// Black lifts a stone from a corner or the centre, and White a neighbour of it.
    fn removable(&self) -> u64 {
        let (last, hole) = (self.side() - 1, self.empty());
        let square =
            |low: u8, high: u8| [low, high].iter().fold(0, |bits, row| bits | (1 << low | 1 << high) << (8 * row));
        let beside = hole << 8 | hole >> 8 | hole << 1 & 0xfefe_fefe_fefe_fefe | hole >> 1 & 0x7f7f_7f7f_7f7f_7f7f;
        self.own & if hole == 0 { square(0, last) | square(last / 2, last.div_ceil(2)) } else { beside }
    }

    /// The cells from which a stone of the mover's could hop in one of the directions.
    #[inline(always)]
    fn springs(&self, (turn, room): (u32, u64)) -> u64 {
        room & self.other.rotate_right(turn) & self.empty().rotate_right(2 * turn)
    }

    /// Whether the mover must jump, and cannot.
    #[inline(always)]
    pub fn is_stuck(&self) -> bool {
        !self.is_opening() && DIRECTIONS.iter().fold(0, |all, &way| all | self.springs(way)) & self.own == 0
    }

    /// Calls `found` with the landing cells of the jumps of each direction, of one to three hops, and their rotation.
    #[inline(always)]
    pub fn each_landing(&self, mut found: impl FnMut(u64, u32)) {
        for way @ (turn, _) in DIRECTIONS {
            let (springs, mut front) = (self.springs(way), self.own);
            for hops in 1..=3 {
                front = (front & springs).rotate_left(2 * turn);
                found(front, 2 * turn * hops);
            }
        }
    }
}

impl Tree for Stones {
    type Move = Jump;

    #[inline(always)]
    fn key(&self) -> u64 {
        mix(self.own, self.other) ^ self.area
    }

    #[inline(always)]
    fn moves(&self, moves: &mut Moves<Jump>) {
        if self.is_opening() {
            return moves.extend(ones(self.removable()).map(|from| Jump { from, to: from }));
        }
        self.each_landing(
            #[inline(always)]
            |landings, turn| {
                for to in ones(landings) {
                    moves.push(Jump { from: to.wrapping_sub(turn as u8) % 64, to });
                }
            },
        );
    }

    #[inline(always)]
    fn after(&self, jump: Jump) -> Stones {
        let (low, high) = (jump.from.min(jump.to), jump.from.max(jump.to));
        let line = if high - low < 8 { u64::MAX } else { 0x0101_0101_0101_0101 << (low % 8) };
        let own = (self.own | 1 << jump.to) & !(1 << jump.from);
        Stones { own: self.other & !(((1 << high) - (1 << low)) & line), other: own, area: self.area }
    }

    #[inline(always)]
    fn slot(&self, Jump { from, to }: Jump) -> usize {
        usize::from(from) * 64 + usize::from(to)
    }

    #[inline(always)]
    fn count_moves(&self) -> usize {
        if self.is_opening() {
            return self.removable().count_ones() as usize;
        }
        let mut count = 0;
        self.each_landing(
            #[inline(always)]
            |landings, _| count += landings.count_ones() as usize,
        );
        count
    }
}

#[derive(Clone, Debug)]
pub struct Konane {
    pub stones: Stones,
    mover: Seat,
}

impl Konane {
    fn size(&self) -> Size {
        Size::square(self.stones.side())
    }

    pub fn is_opening(&self) -> bool {
        self.stones.is_opening()
    }
}

impl Rules for Konane {
    type Move = Jump;

    fn start(Setup { size, .. }: Setup) -> Konane {
        let area = size.bitboard();
        Konane { stones: Stones { own: area & BLACK, other: area & !BLACK, area }, mover: Seat::First }
    }

    fn arrange(diagram: &Diagram) -> Result<Konane, Fault> {
        let black = Stones {
            own: diagram.bitboard(Seat::First),
            other: diagram.bitboard(Seat::Second),
            area: diagram.size.bitboard(),
        };
        if let Some(stray) = ones(black.own & !BLACK | black.other & BLACK).next() {
            let name = diagram.size.name(diagram.size.cell_of_bit(stray));
            return Err(Fault::new(format!(
                "the stone on {name} is of the wrong colour: they alternate, with black on a1"
            )));
        }
        if black.is_opening() && (black.empty() & !BLACK != 0 || (black.empty() == 0) != (diagram.mover == Seat::First))
        {
            return Err(Fault::new("Black lifts the first stone, and White the second"));
        }
        Ok(Konane { stones: if diagram.mover == Seat::First { black } else { black.passed() }, mover: diagram.mover })
    }

    fn diagram(&self) -> Diagram {
        let all = self.stones.own | self.stones.other;
        Diagram::of_bitboards(self.size(), all & BLACK, all & !BLACK, self.mover)
    }

    fn mover(&self) -> Seat {
        self.mover
    }

    fn legal_moves(&self) -> Vec<Jump> {
        self.stones.listed_moves().to_vec()
    }

    fn play(&self, jump: Jump) -> Konane {
        Konane { stones: self.stones.after(jump), mover: self.mover.other() }
    }

    fn ending(&self) -> Option<Ending> {
        (self.stones.count_moves() == 0)
            .then(|| Ending { winner: Some(self.mover.other()), reason: "by leaving no jump".into() })
    }

    fn path(&self, jump: Jump) -> Vec<Cell> {
        let (stride, length) = jump.stride_and_length();
        let bit =
            |hop: u8| if jump.to > jump.from { jump.from + 2 * stride * hop } else { jump.from - 2 * stride * hop };
        (0..=length).map(|hop| self.size().cell_of_bit(bit(hop))).collect()
    }

    fn write_move(&self, jump: Jump) -> String {
        self.path(jump).into_iter().map(|cell| self.size().name(cell)).collect::<Vec<_>>().join("-")
    }

    /// A multiple jump may be written by its ends alone.
    fn read_move(&self, text: &str) -> Vec<Jump> {
        let cells = self.size().cells_named(text);
        let fits = |&jump: &Jump| {
            let path = self.path(jump);
            cells
                .as_ref()
                .is_some_and(|cells| *cells == path || path.len() > 2 && *cells == [path[0], path[path.len() - 1]])
        };
        self.legal_moves().into_iter().filter(fits).collect()
    }

    fn reminder(&self) -> Option<&'static str> {
        self.is_opening().then_some("Black first lifts a stone from a corner or the centre, and White one beside it")
    }

    fn perft(&self, depth: u8) -> u64 {
        perft(&self.stones, depth)
    }
}
