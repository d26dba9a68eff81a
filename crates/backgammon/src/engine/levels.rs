//! The shipped levels. All use one net; `docs/performance.md` says how their PR was measured.

use super::{Effort, Filter, Temperament};

#[derive(Clone, Copy, Debug)]
pub struct Level {
    pub name: &'static str,
    pub summary: &'static str,
    /// eXtreme Gammon's performance rating: lower is better.
    pub pr: f32,
    pub effort: Effort,
    pub temperament: Option<Temperament>,
}

const fn filter(keep: usize, within: f32) -> Filter {
    Filter { keep, within }
}

impl Effort {
    /// Depth 1, where the main net's time is all that there is to save.
    pub const GLANCE: Effort = Effort { filters: [filter(5, 0.09); 4], ..Effort::at_depth(1) };

    /// The default filters, at any depth.
    pub const fn at_depth(depth: u8) -> Effort {
        let filters = [filter(8, 0.16), filter(5, 0.06), filter(3, 0.025), filter(2, 0.01)];
        Effort { depth, filters, cube_margins: [0.6, 0.08, 0.05] }
    }

    /// A formula's scores say little about how close two plays are, so a fixed number go deeper.
    pub const fn for_formula(depth: u8) -> Effort {
        Effort { filters: [filter(8, 1.0), filter(8, 1.0), filter(3, 1.0), filter(2, 1.0)], ..Effort::at_depth(depth) }
    }
}

const WIDE: Effort = Effort {
    depth: 4,
    filters: [filter(16, 0.3), filter(8, 0.1), filter(4, 0.04), filter(2, 0.01)],
    cube_margins: [0.8, 0.2, 0.03],
};

const fn weak(name: &'static str, summary: &'static str, pr: f32, sloppiness: f32) -> Level {
    Level { name, summary, pr, effort: Effort::at_depth(1), temperament: Some(Temperament { sloppiness }) }
}

const fn strong(name: &'static str, summary: &'static str, pr: f32, effort: Effort) -> Level {
    Level { name, summary, pr, effort, temperament: None }
}

/// Weakest first.
pub const LEVELS: [Level; 7] = [
    weak("beginner", "Fears blots and misjudges the cube", 31.0, 0.29),
    weak("casual", "Knows the ideas, but plays too safe", 18.4, 0.155),
    weak("intermediate", "A steady club player", 11.0, 0.094),
    weak("advanced", "A strong tournament player", 5.8, 0.055),
    strong("expert", "The net, with no look-ahead", 1.0, Effort::GLANCE),
    strong("world-class", "Looks to depth 3 in close choices", 0.3, Effort::at_depth(3)),
    strong("grandmaster", "Looks wider, and to depth 4", 0.2, WIDE),
];
