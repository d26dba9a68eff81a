use tavola_core::Seat;
use tavola_search::{Tree, perft};
use tavola_strategy::{Cell, Diagram, Ending, Fault, Piece, Rules, Setup};

use crate::notation::{SIZE, cell, read_fen, read_squares, write_fen};
use crate::pieces::{Move, Pieces};
use crate::squares::{FIRST_ROW, LAST_ROW};

/// Forty moves each.
const QUIET_PLIES_TO_DRAW: u16 = 80;

#[derive(Clone, Debug)]
pub struct Checkers {
    pub pieces: Pieces,
    mover: Seat,
    /// The keys since the last capture or move of a man.
    pub earlier: Vec<u64>,
}

impl Checkers {
    pub fn for_black(pieces: Pieces) -> Checkers {
        Checkers { pieces, mover: Seat::First, earlier: Vec::new() }
    }

    fn numbers(&self, step: Move) -> Vec<u32> {
        let number =
            |square: u32| 1 + if self.mover == Seat::First { square.trailing_zeros() } else { square.leading_zeros() };
        step.route().into_iter().map(number).collect()
    }
}

impl Rules for Checkers {
    type Move = Move;

    fn start(_: Setup) -> Checkers {
        Checkers::for_black(Pieces::START)
    }

    fn arrange(diagram: &Diagram) -> Result<Checkers, Fault> {
        let squares = |wanted: &dyn Fn(Piece) -> bool| {
            (1..=32)
                .filter(|&number| diagram.pieces[usize::from(cell(number))].is_some_and(wanted))
                .map(|number| 1 << (number - 1))
                .sum()
        };
        let side = |seat| squares(&|piece| piece.seat == seat);
        let black = Pieces::new(side(Seat::First), side(Seat::Second), squares(&|piece| piece.king));
        let uncrowned = (black.own & LAST_ROW | black.other & FIRST_ROW) & !black.kings;
        let pieces = if diagram.mover == Seat::First { black } else { black.turned() };
        Err(Fault::new(match () {
            _ if black.count() as usize != diagram.pieces.iter().flatten().count() => {
                "pieces stand only on the dark squares".into()
            }
            _ if black.own.count_ones().max(black.other.count_ones()) > 12 => "a side has at most twelve pieces".into(),
            _ if uncrowned != 0 => format!("the man on {} would have been crowned", uncrowned.trailing_zeros() + 1),
            _ if pieces.other == 0 => "the side that has just moved has no pieces".into(),
            _ => return Ok(Checkers { pieces, mover: diagram.mover, earlier: Vec::new() }),
        }))
    }

    fn diagram(&self) -> Diagram {
        let (black, mut pieces) =
            (if self.mover == Seat::First { self.pieces } else { self.pieces.turned() }, vec![None; 64]);
        for bit in (0..32).filter(|bit| black.empty() >> bit & 1 == 0) {
            let seat = if black.own >> bit & 1 == 1 { Seat::First } else { Seat::Second };
            pieces[usize::from(cell(bit + 1))] = Some(Piece { seat, king: black.kings >> bit & 1 == 1 });
        }
        Diagram { size: SIZE, pieces, mover: self.mover }
    }

    fn mover(&self) -> Seat {
        self.mover
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.pieces.listed_moves().to_vec()
    }

    fn play(&self, step: Move) -> Checkers {
        let pieces = self.pieces.after(step);
        let earlier =
            if pieces.quiet_plies == 0 { Vec::new() } else { [&self.earlier[..], &[self.pieces.key()]].concat() };
        Checkers { pieces, mover: self.mover.other(), earlier }
    }

    fn ending(&self) -> Option<Ending> {
        let reason = if self.pieces.own == 0 { "by taking every piece" } else { "by leaving no move" };
        (self.pieces.count_moves() == 0).then(|| Ending { winner: Some(self.mover.other()), reason: reason.into() })
    }

    fn claimed_draw(&self) -> Option<&'static str> {
        let with_this_mover = self.earlier.iter().rev().skip(1).step_by(2);
        if with_this_mover.filter(|&&key| key == self.pieces.key()).count() >= 2 {
            return Some("by a third repetition");
        }
        (self.pieces.quiet_plies >= QUIET_PLIES_TO_DRAW)
            .then_some("after 40 moves each with no capture and no man moved")
    }

    fn path(&self, step: Move) -> Vec<Cell> {
        self.numbers(step).into_iter().map(cell).collect()
    }

    fn write_move(&self, step: Move) -> String {
        self.numbers(step).iter().map(u32::to_string).collect::<Vec<_>>().join(if step.taken == 0 { "-" } else { "x" })
    }

    /// A jump may leave out any of the squares between its ends.
    fn read_move(&self, text: &str) -> Vec<Move> {
        let (written, mut moves) = (read_squares(text).unwrap_or_default(), self.legal_moves());
        if let Some(&exact) = moves.iter().find(|&&step| self.numbers(step) == written) {
            return vec![exact];
        }
        moves.retain(|&step| {
            let route = self.numbers(step);
            let mut ahead = route.iter();
            written.len() > 1
                && (route.first(), route.last()) == (written.first(), written.last())
                && written.iter().all(|square| ahead.any(|on| on == square))
        });
        // Routes that take the same pieces are one move to a reader.
        moves.sort_by_key(|step| step.taken);
        moves.dedup_by_key(|step| step.taken);
        moves
    }

    fn reminder(&self) -> Option<&'static str> {
        (self.pieces.jumpers() != 0).then_some("a jump must be made, and carried on to its end")
    }

    fn write_position(&self) -> String {
        write_fen(&self.diagram())
    }

    fn read_position(text: &str, arrange: &dyn Fn(&Diagram) -> Result<Checkers, Fault>) -> Result<Checkers, Fault> {
        arrange(&read_fen(text)?)
    }

    fn perft(&self, depth: u8) -> u64 {
        perft(&self.pieces, depth)
    }
}
