use crate::{Game, Seat};

/// Why a player could not answer. Only outside engines fail.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct PlayerError(pub String);

/// Something that takes decisions.
pub trait Player<G: Game>: Send {
    /// Called when it is `seat`'s decision. Any randomness must come from `seed`, the seat and the game alone.
    fn decide(&mut self, game: &G, seat: Seat, seed: u64) -> Result<G::Action, PlayerError>;
}

/// Makes a [`Player`] for each thread that needs one.
pub type Contestant<G> = Box<dyn Fn() -> Box<dyn Player<G>> + Send + Sync>;

/// Measures what dice are worth.
pub trait Luck<G: Game>: Send {
    /// What `dice` gave `seat`, less the mean over all dice, so that its expectation is exactly zero. The unit is the
    /// chance of winning the match, or points where there is no match. Any other action has no luck.
    fn luck(&mut self, game: &G, seat: Seat, dice: &G::Action) -> f32;
}
