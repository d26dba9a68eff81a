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
    ("origin", "formula", 0, "Formula: a first guess"),
    ("evolved-1", "formula", 139, "Formula: generation 25 from origin"),
    ("champion", "formula", 143, "Formula: the end of the evolution"),
    ("evolved-4", "formula", 144, "Formula: generation 325 from origin"),
    ("evolved-2", "formula", 145, "Formula: generation 50 from origin"),
    ("evolved-5", "formula", 150, "Formula: generation 375 from origin"),
    ("evolved-3", "formula", 155, "Formula: generation 175 from origin"),
    ("evolved-7", "formula", 158, "Formula: generation 600 from origin"),
    ("evolved-6", "formula", 159, "Formula: generation 475 from origin"),
    ("relu", "safetensors", 317, "Classic net: ReLU"),
    ("leaky-relu", "safetensors", 335, "Classic net: leaky ReLU"),
    ("reference", "safetensors", 376, "Classic net: the reference: two layers of 80, sigmoid, λ = 0.7"),
    ("twice-the-games", "safetensors", 379, "Classic net: twice the games"),
    ("width-160", "safetensors", 380, "Classic net: width 160"),
];
