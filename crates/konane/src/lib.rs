//! Konane, from Hawaii: two opening removals, then orthogonal jumps, which may go on in a straight line. Whoever cannot
//! jump loses.

mod engine;
mod plain;
mod rules;

use tavola_core::BySeat;
use tavola_strategy::{Kit, Layout, Persona, Positions, Size, Strength, levels, random_opening};

pub static KIT: Kit = Kit {
    name: "konane",
    title: "Konane",
    sides: BySeat { first: "Black", second: "White" },
    layout: Layout::RowOneAtBottom,
    sizes: || (4..=8).rev().map(Size::square).collect(),
    size_range: "square boards from 4x4 to 8x8",
    can_draw: false,
    unit: "logits",
    positions: Positions::of::<rules::Konane>(),
    opening: random_opening::<6>,
    formats: &[],
    levels: levels(
        [
            Strength::at_depth(1, 150.0),
            Strength::at_depth(2, 50.0),
            Strength::at_depth(3, 10.0),
            Strength::of_nodes(1_500),
            Strength::of_nodes(500_000),
        ],
        &["konane.safetensors"],
        |files| engine::load(files[0]),
    ),
    guests: &[Persona {
        name: "plain",
        summary: "A textbook alpha-beta that counts jumps",
        strength: Strength::at_depth(6, 0.0),
        files: &[],
        mind: |_| Ok(plain::mind()),
    }],
    learned: engine::load,
    course: &engine::COURSE,
};
