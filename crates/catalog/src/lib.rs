//! Games and players by name. Dynamic dispatch stops here.

mod backgammon;
mod host;
mod spec;

pub use backgammon::{BackgammonPlayer, DEFAULT_JUDGE, GNUBG, PlayerInfo, STANDARD_NET, backgammon_players};
pub use host::Host;
pub use spec::PlayerSpec;

#[derive(Debug, thiserror::Error)]
pub enum CatalogError {
    #[error("there is no player called {name:?}, and no such file; the players are {known}")]
    UnknownPlayer { name: String, known: String },
    #[error("{setting:?} is not understood: {hint}")]
    Setting { setting: String, hint: &'static str },
    #[error("cannot use {name:?}: {cause}")]
    File { name: String, cause: String },
    #[error("{0} can only play in contests: it cannot give hints or judge")]
    NoOpinion(String),
}
