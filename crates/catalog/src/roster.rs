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
    ("identity", "safetensors", -40, "Classic net: no activation"),
    ("origin", "formula", 0, "Formula: a first guess"),
    ("lambda-1", "safetensors", 54, "Classic net: λ = 1"),
    ("evolved-5", "formula", 109, "Formula: generation 375 from origin"),
    ("evolved-1", "formula", 110, "Formula: generation 25 from origin"),
    ("evolved-2", "formula", 113, "Formula: generation 50 from origin"),
    ("evolved-4", "formula", 113, "Formula: generation 325 from origin"),
    ("evolved-3", "formula", 117, "Formula: generation 175 from origin"),
    ("evolved-7", "formula", 133, "Formula: generation 600 from origin"),
    ("evolved-6", "formula", 134, "Formula: generation 475 from origin"),
    ("champion", "formula", 138, "Formula: the end of the evolution"),
    ("relu", "safetensors", 295, "Classic net: ReLU"),
    ("arctan", "safetensors", 307, "Classic net: arctan"),
    ("leaky-relu", "safetensors", 314, "Classic net: leaky ReLU"),
    ("tanh", "safetensors", 319, "Classic net: tanh"),
    ("three-layers", "safetensors", 339, "Classic net: three layers"),
    ("twice-the-games", "safetensors", 340, "Classic net: twice the games"),
    ("width-160", "safetensors", 349, "Classic net: width 160"),
    ("reference", "safetensors", 350, "Classic net: the reference: two layers of 80, sigmoid, λ = 0.7"),
];
