//! Hex, by Piet Hein and John Nash. Black moves first and joins row 1 to the last row; White joins the sides.

mod engine;
mod rules;
mod sgf;

use tavola_core::BySeat;
use tavola_strategy::{Kit, Layout, Positions, Size, Strength, levels, random_opening};

pub use engine::plain_playouts;

pub static KIT: Kit = Kit {
    name: "hex",
    title: "Hex",
    sides: BySeat { first: "Black", second: "White" },
    layout: Layout::Hexagons,
    sizes: || [11].into_iter().chain(3..11).chain(12..=rules::MAX_SIDE as u8).map(Size::square).collect(),
    size_range: "square boards from 3x3 to 19x19",
    can_draw: false,
    unit: "expected points",
    positions: Positions::of::<rules::Hex>(),
    opening: random_opening::<1>,
    formats: &[sgf::FORMAT],
    levels: levels(
        [
            Strength::at_depth(1, 3.0),
            Strength::at_depth(1, 1.4),
            Strength::at_depth(1, 0.1),
            Strength::of_nodes(2_000),
            Strength::of_nodes(40_000),
        ],
        &["hex.safetensors"],
        |files| engine::load(files[0]),
    ),
    guests: &[],
    learned: engine::load,
    course: &engine::COURSE,
};
