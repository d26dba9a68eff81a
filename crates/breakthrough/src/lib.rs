//! Breakthrough, as Dan Troyka made it in 2000: step straight or diagonally forward, capture diagonally, and reach the
//! far row.

mod engine;
mod rules;

use tavola_core::BySeat;
use tavola_strategy::{Kit, Layout, Positions, Size, Strength, levels, random_opening};

pub static KIT: Kit = Kit {
    name: "breakthrough",
    title: "Breakthrough",
    sides: BySeat { first: "White", second: "Black" },
    layout: Layout::RowOneAtBottom,
    sizes: || (5..=8).rev().flat_map(|rows| (2..=8).rev().map(move |columns| Size { rows, columns })).collect(),
    size_range: "5 to 8 rows by 2 to 8 columns",
    can_draw: false,
    unit: "logits",
    positions: Positions::of::<rules::Breakthrough>(),
    opening: random_opening::<4>,
    formats: &[],
    levels: levels(
        [
            Strength::at_depth(1, 150.0),
            Strength::at_depth(2, 50.0),
            Strength::at_depth(3, 10.0),
            Strength::of_nodes(20_000),
            Strength::of_nodes(500_000),
        ],
        &["breakthrough.safetensors"],
        |files| engine::load(files[0]),
    ),
    guests: &[],
    learned: engine::load,
    course: &engine::COURSE,
};
