//! Errors and their statistics, for any game. A game's own judge makes the findings; this crate counts them.

mod career;
mod finding;
mod losses;
mod skill;

pub use career::{Appearance, Career, Failure, PlayerCareer, Reviewer, Worst};
pub use finding::{Choice, Counts, Finding, Findings, Kind, MatchReview, RollFinding};
pub use losses::{Difference, Losses, Rate};
pub use skill::{BLUNDER, ERROR, Figures, Results, Skill};
