//! English draughts, by the World Checkers/Draughts Federation's rules, with three programs of its history.

mod ballots;
pub mod blondie;
pub mod book;
pub mod endgames;
mod engine;
mod notation;
mod pdn;
mod pieces;
mod rules;
pub mod samuel;
mod squares;

use tavola_core::BySeat;
use tavola_strategy::{Fault, Kit, Layout, Mind, Persona, Positions, Size, Strength, levels};

pub use pieces::Pieces;
pub use rules::Checkers;

use engine::{Chinook, Counter, Patterns, Program};

pub const WEIGHTS: &str = "checkers.safetensors";
pub const BOOK: &str = "checkers.book";
pub const ENDGAMES: &str = "checkers.endgames";
const FULL_STRENGTH: Strength = Strength::of_nodes(500_000);

pub static KIT: Kit = Kit {
    name: "checkers",
    title: "Checkers",
    sides: BySeat { first: "Black", second: "White" },
    layout: Layout::Draughts,
    sizes: || vec![Size::square(8)],
    size_range: "8x8",
    can_draw: true,
    unit: "men",
    positions: Positions::of::<Checkers>(),
    opening: ballots::opening,
    formats: &[pdn::FORMAT],
    levels: {
        let strengths = [
            Strength::at_depth(1, 90.0),
            Strength::at_depth(2, 40.0),
            Strength::at_depth(4, 15.0),
            Strength::of_nodes(8_000),
            FULL_STRENGTH,
        ];
        let mut levels = levels(strengths, &[WEIGHTS], |files| Ok(Program::plain(Patterns::read(files[0])?).mind()));
        levels[4].files = &[WEIGHTS, BOOK, ENDGAMES];
        levels[4].mind = |files| Ok(Program::equipped(Patterns::read(files[0])?, files[1], files[2])?.mind());
        levels
    },
    guests: &[
        Persona {
            name: "samuel",
            summary: "After Arthur Samuel's learner of 1959: sixteen named terms, weighted by self-play",
            strength: Strength::at_depth(6, 0.0),
            files: &["samuel.safetensors"],
            mind: |files| learned(files[0]),
        },
        Persona {
            name: "chinook",
            summary: "After the champion of 1994: a hand-set evaluation, a book and endgame databases",
            strength: FULL_STRENGTH,
            files: &[BOOK, ENDGAMES],
            mind: |files| Ok(Program::equipped(Chinook, files[0], files[1])?.mind()),
        },
        Persona {
            name: "blondie24",
            summary: "After Chellapilla and Fogel's net of 1999, evolved from nothing but wins and losses",
            strength: Strength::at_depth(6, 0.0),
            files: &["blondie24.safetensors"],
            mind: |files| learned(files[0]),
        },
        Persona {
            name: "counter",
            summary: "Counts pieces and nothing else",
            strength: Strength::at_depth(6, 0.0),
            files: &[],
            mind: |_| Ok(Program::plain(Counter).mind()),
        },
    ],
    learned,
    course: &engine::COURSE,
};

fn learned(bytes: &[u8]) -> Result<Mind, Fault> {
    if let Some(net) = blondie::Brain::read(bytes) {
        return Ok(Program::plain(net?).mind());
    }
    match samuel::Polynomial::read(bytes) {
        Some(polynomial) => Ok(Program::plain(polynomial?).mind()),
        None => Ok(Program::plain(Patterns::read(bytes)?).mind()),
    }
}
