//! Games and players by name. Dynamic dispatch stops here.

mod backgammon;
mod boards;
mod host;
mod roster;
mod spec;

pub use backgammon::{
    BackgammonPlayer, DEFAULT_JUDGE, ENGINE, GNUBG, PlayerInfo, STANDARD_NET, backgammon_players, load_weights,
};
pub use boards::{BoardPlayer, KITS, kit, read_board_record};
pub use host::{Files, Host};
pub use spec::PlayerSpec;

pub const RANDOM: &str = "random";

#[derive(Debug, thiserror::Error)]
pub enum CatalogError {
    #[error("there is no player called {0:?}, and no such file; `tavola players` lists them")]
    UnknownPlayer(String),
    #[error(
        "{game} has no player called {name:?}, and there is no such file; `tavola players --game {game}` lists them"
    )]
    UnknownBoardPlayer { name: String, game: &'static str },
    #[error("{setting:?} is not understood: {hint}")]
    Setting { setting: String, hint: &'static str },
    #[error("cannot use {name:?}: {cause}")]
    File { name: String, cause: String },
    #[error("{0} can only play in contests: it cannot give hints or judge")]
    NoOpinion(String),
    #[error("{0} is a formula player: it has scores rather than equities, so it cannot judge or roll out")]
    NoEquities(String),
}

impl CatalogError {
    fn unusable(name: &str, cause: impl ToString) -> CatalogError {
        CatalogError::File { name: name.into(), cause: cause.to_string() }
    }
}
