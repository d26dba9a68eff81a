//! Othello on eight by eight, by the World Othello Federation's rules: empty squares go to the winner.

mod bits;
mod engine;
mod records;
mod rules;

use tavola_core::BySeat;
use tavola_strategy::{Kit, Layout, Positions, Strength, levels, random_opening};

pub static KIT: Kit = Kit {
    name: "othello",
    title: "Othello",
    sides: BySeat { first: "Black", second: "White" },
    layout: Layout::RowOneAtTop,
    sizes: || vec![rules::SIZE],
    size_range: "8x8",
    can_draw: true,
    unit: "discs",
    positions: Positions::of::<rules::Othello>(),
    opening: random_opening::<6>,
    formats: records::FORMATS,
    levels: levels(
        [
            Strength::at_depth(1, 900.0),
            Strength::at_depth(2, 300.0),
            Strength::at_depth(3, 80.0),
            Strength::of_nodes(10_000),
            Strength::of_nodes(500_000),
        ],
        &["othello.safetensors"],
        |files| engine::load(files[0]),
    ),
    guests: &[],
    learned: engine::load,
    course: &engine::COURSE,
};
