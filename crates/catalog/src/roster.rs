//! The lab's shipped players. `docs/lab.md` says how each was made and measured.

pub struct Member {
    pub name: &'static str,
    /// Among the shipped files.
    pub file: &'static str,
    pub summary: &'static str,
    pub elo: i32,
}

macro_rules! roster {
    ($(($name:literal, $ending:literal, $elo:literal, $summary:literal),)*) => {
        &[$(Member { name: $name, file: concat!($name, ".", $ending), summary: $summary, elo: $elo }),*]
    };
}

/// Weakest first.
pub const ROSTER: &[Member] = roster![
    ("identity", "safetensors", -33, "Classic net: no activation"),
    ("origin", "formula", 0, "Formula: a first guess"),
    ("lambda-1", "safetensors", 58, "Classic net: λ = 1"),
    ("evolved-1", "formula", 113, "Formula: generation 25 from origin"),
    ("evolved-5", "formula", 116, "Formula: generation 375 from origin"),
    ("evolved-2", "formula", 119, "Formula: generation 50 from origin"),
    ("evolved-3", "formula", 121, "Formula: generation 175 from origin"),
    ("evolved-4", "formula", 123, "Formula: generation 325 from origin"),
    ("champion", "formula", 138, "Formula: the end of the evolution"),
    ("evolved-7", "formula", 139, "Formula: generation 600 from origin"),
    ("evolved-6", "formula", 139, "Formula: generation 475 from origin"),
    ("relu", "safetensors", 296, "Classic net: ReLU"),
    ("arctan", "safetensors", 306, "Classic net: arctan"),
    ("leaky-relu", "safetensors", 308, "Classic net: leaky ReLU"),
    ("tanh", "safetensors", 325, "Classic net: tanh"),
    ("three-layers", "safetensors", 349, "Classic net: three layers"),
    ("twice-the-games", "safetensors", 352, "Classic net: twice the games"),
    ("reference", "safetensors", 359, "Classic net: the reference: two layers of 80, sigmoid, λ = 0.7"),
    ("width-160", "safetensors", 361, "Classic net: width 160"),
];
