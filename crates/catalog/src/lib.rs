//! Games and players by name. Dynamic dispatch stops here.

mod backgammon;
mod host;
mod roster;
mod spec;

pub use backgammon::{
    BackgammonPlayer, DEFAULT_JUDGE, ENGINE, GNUBG, PlayerInfo, STANDARD_NET, backgammon_players, load_weights,
};
pub use host::{Files, Host};
pub use spec::PlayerSpec;

#[derive(Debug, thiserror::Error)]
pub enum CatalogError {
    #[error("there is no player called {0:?}, and no such file; `tavola players` lists them")]
    UnknownPlayer(String),
    #[error("{setting:?} is not understood: {hint}")]
    Setting { setting: String, hint: &'static str },
    #[error("cannot use {name:?}: {cause}")]
    File { name: String, cause: String },
    #[error("{0} can only play in contests: it cannot give hints or judge")]
    NoOpinion(String),
    #[error("{0} is a formula player: it has scores rather than equities, so it cannot judge or roll out")]
    NoEquities(String),
}
