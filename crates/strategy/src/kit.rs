//! All that the rest of Tavola knows of one game.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tavola_core::{BySeat, Game, Random, Turn};

use crate::records::Format;
use crate::rules::Position;
use crate::{Board, Course, Diagram, Fault, Mind, Rules, Size, Strength};

pub struct Kit {
    /// As `--game` takes it.
    pub name: &'static str,
    pub title: &'static str,
    pub sides: BySeat<&'static str>,
    pub layout: Layout,
    /// The default first.
    pub sizes: fn() -> Vec<Size>,
    /// The same in words.
    pub size_range: &'static str,
    pub can_draw: bool,
    /// What a [`Line`](crate::Line)'s score counts.
    pub unit: &'static str,
    pub positions: Positions,
    /// The moves that begin the games of a contest's pair of this number.
    pub opening: fn(start: &Board, pair: u64, random: &mut Random) -> Vec<String>,
    /// Other programs' records.
    pub formats: &'static [Format],
    /// Weakest first.
    pub levels: [Persona; 5],
    pub guests: &'static [Persona],
    /// Makes a mind of a file that `train` or `evolve` wrote.
    pub learned: fn(&[u8]) -> Result<Mind, Fault>,
    pub course: &'static Course,
}

/// How a board is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum Layout {
    /// The dark squares are numbered from 1 along row 1, and there are kings.
    Draughts,
    RowOneAtTop,
    RowOneAtBottom,
    /// Row 1 at the top, and each row half a cell to the right of the last.
    Hexagons,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Setup {
    pub size: Size,
    /// Hex's swap rule. Other games pay it no heed.
    pub swap: bool,
}

/// A player that ships with Tavola.
#[derive(Clone, Copy)]
pub struct Persona {
    pub name: &'static str,
    pub summary: &'static str,
    pub strength: Strength,
    /// The shipped files that `mind` is given, in order.
    pub files: &'static [&'static str],
    pub mind: fn(&[&[u8]]) -> Result<Mind, Fault>,
}

/// Five levels of one mind.
pub const fn levels(
    strengths: [Strength; 5],
    files: &'static [&'static str],
    mind: fn(&[&[u8]]) -> Result<Mind, Fault>,
) -> [Persona; 5] {
    let first = Persona { name: "level1", summary: "A gentle first game", strength: strengths[0], files, mind };
    [
        first,
        Persona { name: "level2", summary: "Sees simple threats", strength: strengths[1], ..first },
        Persona { name: "level3", summary: "Punishes loose play", strength: strengths[2], ..first },
        Persona { name: "level4", summary: "Hard to beat", strength: strengths[3], ..first },
        Persona { name: "level5", summary: "Full strength, and the judge", strength: strengths[4], ..first },
    ]
}

type Made = Result<Arc<dyn Position>, Fault>;

/// The ways to make a game's positions.
pub struct Positions {
    start: fn(Setup) -> Arc<dyn Position>,
    arrange: fn(&Diagram) -> Made,
    read: fn(&Kit, &str) -> Made,
}

impl Positions {
    pub const fn of<R: Rules>() -> Positions {
        Positions {
            start: |setup| Arc::new(R::start(setup)),
            arrange: |diagram| Ok(Arc::new(R::arrange(diagram)?)),
            read: |kit, text| Ok(Arc::new(R::read_position(text, &|diagram| R::arrange(kit.checked(diagram)?))?)),
        }
    }
}

impl Kit {
    pub fn default_setup(&self) -> Setup {
        Setup { size: (self.sizes)()[0], swap: false }
    }

    pub fn start(&'static self, setup: Setup) -> Result<Board, Fault> {
        self.check_size(setup.size)?;
        Ok(Board::new(self, (self.positions.start)(setup)))
    }

    pub fn arrange(&'static self, diagram: &Diagram) -> Result<Board, Fault> {
        Ok(Board::new(self, (self.positions.arrange)(self.checked(diagram)?)?))
    }

    pub fn read_position(&'static self, text: &str) -> Result<Board, Fault> {
        Ok(Board::new(self, (self.positions.read)(self, text.trim())?))
    }

    pub fn personas(&self) -> impl Iterator<Item = &Persona> {
        self.levels.iter().chain(self.guests)
    }

    pub fn judge(&self) -> &Persona {
        &self.levels[4]
    }

    fn check_size(&self, size: Size) -> Result<(), Fault> {
        let refusal = || Fault::new(format!("{} is played on {}, not on {size}", self.title, self.size_range));
        (self.sizes)().contains(&size).then_some(()).ok_or_else(refusal)
    }

    fn checked<'a>(&self, diagram: &'a Diagram) -> Result<&'a Diagram, Fault> {
        self.check_size(diagram.size)?;
        if diagram.pieces.len() != usize::from(diagram.size.cells()) {
            return Err(Fault::new("the position's cells do not fill its board"));
        }
        if self.layout != Layout::Draughts && diagram.pieces.iter().flatten().any(|piece| piece.king) {
            return Err(Fault::new(format!("{} has no kings", self.title)));
        }
        Ok(diagram)
    }
}

impl fmt::Debug for Kit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// Up to `PLIES` random moves, which leave the game unfinished.
pub fn random_opening<const PLIES: usize>(start: &Board, _pair: u64, random: &mut Random) -> Vec<String> {
    let mut board = start.clone();
    let next = || {
        let text = board.random_move(random)?;
        board = board.play(&text).ok().filter(|next| !matches!(next.turn(), Turn::Over(_)))?;
        Some(text)
    };
    std::iter::from_fn(next).take(PLIES).collect()
}
