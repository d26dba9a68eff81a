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
pub const ROSTER: &[Member] = roster![("origin", "formula", 0, "Formula: a first guess"),];
